// The rules that read one group: a cage, an arrow, a renban line, or a sum that houses imply.

import { digitsOf, fullMask, lowestDigit } from '../../../../digits/bits.js';
import {
  cellOf,
  digitOf,
  markOf,
  type Candidates,
} from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import { MOST_SAMPLES, type CellGroup } from './group.js';
import { missesInCell } from './misses.js';
import { eliminationsBy, lookAtEach, marksOutside, type VariantFinding } from './finder.js';

/** Undefined while they are still being listed. */
export type Groups = () => readonly CellGroup[] | undefined;

/** A sum has one open cell. */
export function lastCells(groups: Groups): Finder {
  return lookAtEach(groups, (group, state, budget) => {
    const { source } = group;
    const open = source.sum && group.open(state, 1);
    const digits = open?.fillings(budget).used[0];
    if (!open || !digits) return undefined;
    const marks = [markOf(open.cells[0]!, lowestDigit(digits))];
    return { ...source, placements: marks, marks, effort: source.constraints?.length ?? 0 };
  });
}

/** A digit is in none of the sets that a group may hold. */
export function combinations(groups: Groups): Finder {
  return lookAtEach(groups, (group, state) => {
    const open = group.open(state);
    if (!open?.sets) return undefined;
    const { cells, sets } = open;
    const digits = sets.reduce((union, set) => union | set, 0);
    const eliminations = marksOutside(state, cells, () => digits);
    if (!eliminations) return undefined;
    const effort = sets.length * cells.length;
    return { ...group.source, eliminations, cells, combinations: sets.map(digitsOf), effort };
  });
}

/** No way to fill the few open cells of a sum has a digit in a certain cell. */
export function permutations(groups: Groups, mostOpen: number): Finder {
  return lookAtEach(
    groups,
    (group, state, budget) => {
      const open = group.source.sum && group.open(state, mostOpen);
      if (!open) return undefined;
      const { cells } = open;
      const { count, samples, used } = open.fillings(budget);
      const eliminations = marksOutside(state, cells, (i) => used[i]!);
      if (!eliminations) return undefined;
      const listed = count <= MOST_SAMPLES ? samples : [];
      const effort = count * cells.length;
      return { ...group.source, eliminations, cells, combinations: listed, effort };
    },
    cellByCell,
  );
}

function cellByCell(
  finding: VariantFinding,
  group: CellGroup,
  state: Candidates,
): VariantFinding[] {
  if (finding.combinations!.length > 0) {
    return eliminationsBy(finding).map((eliminations) => ({ ...finding, eliminations }));
  }
  // A digit that is too small and one that is too large fail for different reasons.
  const keptBelow = (cell: number, digit: number): number =>
    state.marksIn([cell], fullMask(digit)).filter((mark) => !finding.eliminations!.includes(mark))
      .length;
  const open = group.open(state)!;
  return eliminationsBy(finding, (cell, digit) => `${cell} ${keptBelow(cell, digit)}`).map(
    (eliminations) => ({
      ...finding,
      eliminations,
      *reasons() {
        const cell = cellOf(eliminations[0]!);
        return { misses: yield* missesInCell(open, cell, eliminations.map(digitOf)) };
      },
    }),
  );
}
