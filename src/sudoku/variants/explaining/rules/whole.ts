// The rules that read a whole constraint at once, and strike what the solver's handlers do: those of
// parity, thermometers, sandwiches and the like. Seeds thus rest on what they prove.

import { maskOf } from '../../../../digits/bits.js';
import { cellOf, digitOf, type Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import { layoutOf } from '../../../houses.js';
import type { Kind } from '../../constraint.js';
import { TrialMarks } from '../../solving/handlers/handler.js';
import { handlerOf } from '../../solving/model.js';
import type { Cells } from '../../cells.js';
import type { Board } from '../board.js';
import { reasonsFor, type Narrow } from './premises.js';
import {
  eliminationsBy,
  lazy,
  lookAtEach,
  marksOutside,
  optionsIn,
  Watch,
  type VariantFinding,
} from './search.js';

interface Reading {
  readonly owner: number;
  readonly cells: Cells;
  readonly narrow: Narrow;
  /** What each of the cells may still hold. */
  readonly kept: Watch<number[]>;
}

/** The kinds in which cells that lose the same digits lose them for the same reason. */
const UNORDERED: readonly Kind[] = ['odd', 'even', 'one-of', 'quadruple', 'sandwich'];
const MOST_CELLS_IN_A_STEP = 4;

export function wholeConstraints(board: Board, ...kinds: Kind[]): Finder {
  return lookAtEach(
    () => readingsOf(board, kinds),
    (reading, state) => strike(reading, state, -1),
    (finding, reading) => pointsOf(finding, reading, board),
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
  const split = (finding: VariantFinding, reading: Reading): VariantFinding[] =>
    pointsOf(finding, reading, board);
  return {
    crusts: lookAtEach(readings, (it, state) => look(it, state, crusts), split),
    filling: lookAtEach(
      readings,
      (it, state) => (hasCrusts(it, state) ? look(it, state, ~crusts) : undefined),
      split,
    ),
    anyFilling: lookAtEach(readings, (it, state) => look(it, state, ~crusts), split),
  };
}

function pointsOf(finding: VariantFinding, reading: Reading, board: Board): VariantFinding[] {
  const { owner, cells, narrow } = reading;
  const constraint = board.constraints[owner]!;
  const counts = new Map<string, number>();
  const keys = new Map<number, string>();
  const most = UNORDERED.includes(constraint.kind) ? MOST_CELLS_IN_A_STEP : 1;
  for (const marks of eliminationsBy(finding)) {
    const digits = marks.map(digitOf).join();
    const earlier = counts.get(digits) ?? 0;
    counts.set(digits, earlier + 1);
    keys.set(cellOf(marks[0]!), `${digits} ${Math.floor(earlier / most)}`);
  }
  return eliminationsBy(finding, (cell) => keys.get(cell)!).map((eliminations) => ({
    ...finding,
    eliminations,
    effort: -eliminations.length,
    reasons: (state) => {
      const options = cells.map((cell) => optionsIn(state, cell));
      return reasonsFor(eliminations, options, {
        constraint,
        size: board.shape.size,
        cells,
        narrow,
      });
    },
  }));
}

function strike(
  { owner, cells, kept }: Reading,
  state: Candidates,
  digits: number,
): VariantFinding | undefined {
  const masks = kept.at(state);
  const eliminations = marksOutside(state, cells, (i) => masks[i]! | ~digits);
  return eliminations && { eliminations, cells, constraints: [owner] };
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
    const narrow: Narrow = (options) => {
      cells.forEach((cell, i) => (masks[cell] = options[i]!));
      const canHold = pass.every((handler) => handler.narrow(marks));
      return cells.map((cell) => (canHold ? masks[cell]! : 0));
    };
    const kept = new Watch(cells, (state) => narrow(cells.map((cell) => optionsIn(state, cell))));
    return [{ owner, cells, narrow, kept }];
  });
}
