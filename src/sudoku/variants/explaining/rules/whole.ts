// The rules that read a whole constraint at once, and strike what the solver's handlers do: those of
// parity, thermometers, sandwiches and the like. Seeds thus rest on what they prove.

import { maskOf } from '../../../../digits/bits.js';
import type { Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import { layoutOf } from '../../../houses.js';
import type { Kind } from '../../constraint.js';
import { TrialMarks } from '../../solving/handlers/handler.js';
import { handlerOf } from '../../solving/model.js';
import type { Cells } from '../../solving/parts.js';
import type { Board } from '../board.js';
import { lazy, lookAtEach, marksOutside, optionsIn, Watch, type VariantFinding } from './search.js';

interface Reading {
  readonly owner: number;
  readonly cells: Cells;
  /** What each of the cells may still hold. */
  readonly kept: Watch<number[]>;
}

export function wholeConstraints(board: Board, ...kinds: Kind[]): Finder {
  return lookAtEach(
    () => readingsOf(board, kinds),
    (reading, state) => strike(reading, state, -1),
  );
}

/**
 * The "crusts" of a sandwich are the 1 and the largest digit. The finders strike those; then the other
 * digits, once both crusts are placed; then the other digits in any case.
 */
export function sandwiches(board: Board): Record<'crusts' | 'filling' | 'anyFilling', Finder> {
  const { size } = board.shape;
  const readings = lazy(() => readingsOf(board, ['sandwich']));
  const crusts = maskOf(1) | maskOf(size);
  const look = (
    reading: Reading,
    state: Candidates,
    digits: number,
  ): VariantFinding | undefined => {
    const finding = strike(reading, state, digits);
    if (!finding) return undefined;
    const { cells } = reading;
    const isRow = Math.abs(cells[1]! - cells[0]!) === 1;
    const houses = [layoutOf(board.shape).housesOf[cells[0]!]![isRow ? 0 : 1]!];
    const ends = cells.filter((cell) => (optionsIn(state, cell) & crusts) !== 0);
    const marks = state.marksIn(cells, digits);
    return { ...finding, houses, digits: crusts, marks, groups: [ends] };
  };
  const hasCrusts = ({ cells }: Reading, { masks }: Candidates): boolean =>
    cells.every((cell) => (masks[cell]! & crusts) === 0);
  return {
    crusts: lookAtEach(readings, (it, state) => look(it, state, crusts)),
    filling: lookAtEach(readings, (it, state) =>
      hasCrusts(it, state) ? look(it, state, ~crusts) : undefined,
    ),
    anyFilling: lookAtEach(readings, (it, state) => look(it, state, ~crusts)),
  };
}

function strike(
  { owner, cells, kept }: Reading,
  state: Candidates,
  digits: number,
): VariantFinding | undefined {
  const masks = kept.at(state);
  const eliminations = marksOutside(state, cells, (i) => masks[i]! | ~digits);
  return (
    eliminations && { eliminations, cells, constraints: [owner], effort: -eliminations.length }
  );
}

function readingsOf(board: Board, kinds: readonly Kind[]): Reading[] {
  // These ignore a digit that the cells must hold, which has a rule of its own.
  const marks = new TrialMarks(board.layout.cellCount);
  const { masks } = marks;
  return board.constraints.flatMap(({ kind }, owner) => {
    if (!kinds.includes(kind)) return [];
    const parts = board.parts[owner]!.filter(({ type }) => type !== 'distinct');
    const cells = [...new Set(parts.flatMap((part) => part.cells))];
    const handlers = parts.map((part) => handlerOf(part, board)!);
    // Along the line and back, so that each end's bound reaches the other.
    const pass = [...handlers, ...handlers.slice(0, -1).reverse()];
    const kept = new Watch(cells, (state) => {
      for (const cell of cells) masks[cell] = optionsIn(state, cell);
      pass.every((handler) => handler.narrow(marks));
      return cells.map((cell) => masks[cell]!);
    });
    return [{ owner, cells, kept }];
  });
}
