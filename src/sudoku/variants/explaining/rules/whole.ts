// The rules that read a whole constraint at once, and strike what the solver's handlers do: those of
// parity, thermometers, sandwiches and the like. Seeds thus rest on what they prove.

import { maskOf } from '../../../../digits/bits.js';
import { cellOf, digitOf, type Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import type { Kind } from '../../constraint.js';
import { TrialMarks } from '../../solving/handlers/handler.js';
import type { CompiledVariant } from '../compiled.js';
import { reasonsFor } from './premises.js';
import {
  eliminationsBy,
  lazy,
  lookAtEach,
  marksOutside,
  optionsIn,
  type VariantFinding,
} from './finder.js';
import { WholeConstraint } from './whole-constraint.js';

/** The kinds in which cells that lose the same digits lose them for the same reason. */
const UNORDERED: readonly Kind[] = ['odd', 'even', 'one-of', 'quadruple', 'sandwich'];
const MOST_CELLS_IN_A_STEP = 4;

export function wholeConstraints(compiled: CompiledVariant, ...kinds: Kind[]): Finder {
  return lookAtEach(
    () => listConstraints(compiled, kinds),
    (whole, state) => strike(whole, state, -1),
    intoSteps,
    'each item',
  );
}

/**
 * The "crusts" of a sandwich are the 1 and the largest digit. The finders strike those; then the other
 * digits, once both crusts are placed; then the other digits in any case.
 */
export function sandwiches(
  compiled: CompiledVariant,
): Record<'crusts' | 'filling' | 'anyFilling', Finder> {
  const all = lazy(() => listConstraints(compiled, ['sandwich']));
  const crusts = maskOf(1) | maskOf(compiled.shape.size);
  const finderOf = (digits: number, needsCrusts = false): Finder =>
    lookAtEach(
      all,
      (sandwich, state) => {
        const { cells } = sandwich;
        if (needsCrusts && cells.some((cell) => state.masks[cell]! & crusts)) return undefined;
        const finding = strike(sandwich, state, digits);
        if (!finding) return undefined;
        const isRow = Math.abs(cells[1]! - cells[0]!) === 1;
        const houses = [compiled.layout.housesOf[cells[0]!]![isRow ? 0 : 1]!];
        const ends = cells.filter((cell) => (optionsIn(state, cell) & crusts) !== 0);
        const marks = state.marksIn(cells, digits);
        return { ...finding, houses, digits: crusts, marks, groups: [ends] };
      },
      intoSteps,
      'each item',
    );
  return {
    crusts: finderOf(crusts),
    filling: finderOf(~crusts, true),
    anyFilling: finderOf(~crusts),
  };
}

function listConstraints(compiled: CompiledVariant, kinds: readonly Kind[]): WholeConstraint[] {
  // These ignore a digit that the cells must hold, which has a rule of its own.
  const marks = new TrialMarks(compiled.layout.cellCount);
  return compiled.constraints.flatMap(({ kind }, owner) =>
    kinds.includes(kind) ? new WholeConstraint(compiled, owner, marks) : [],
  );
}

/** The candidates among `digits` that the constraint rules out. */
function strike(
  whole: WholeConstraint,
  state: Candidates,
  digits: number,
): VariantFinding | undefined {
  const { owner, cells } = whole;
  const kept = whole.keptIn(state);
  const eliminations = marksOutside(state, cells, (i) => kept[i]! | ~digits);
  return eliminations && { eliminations, cells, constraints: [owner] };
}

/** A step strikes from one cell, or the same digits from a few. */
function intoSteps(finding: VariantFinding, whole: WholeConstraint): VariantFinding[] {
  const counts = new Map<string, number>();
  const keys = new Map<number, string>();
  const most = UNORDERED.includes(whole.constraint.kind) ? MOST_CELLS_IN_A_STEP : 1;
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
    reasons: (state) => reasonsFor(eliminations, state, whole),
  }));
}
