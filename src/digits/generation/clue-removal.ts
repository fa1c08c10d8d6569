// From a full grid to a puzzle: take the clues away one orbit at a time, and put back those that are
// needed. Each test states a fact about the puzzle, so the result does not depend on a solver's order.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { maskOf } from '../bits.js';
import { allowedByClues } from '../contents.js';
import type { Layout } from '../layout.js';
import { Search } from '../solving/search.js';
import { findNext } from '../solving/solve.js';

/** One or two cells that a symmetry maps onto each other. Either all of them are clues, or none is. */
export type Orbit = readonly number[];

/** By cell. A blank is 0. */
export interface CluesAndSolution {
  readonly clues: Uint8Array;
  readonly solution: Uint8Array;
}

/**
 * Whether a puzzle that passed this test still passes it with `removed` blank (0) in `clues`. The
 * answer means nothing once the budget is exhausted.
 */
export type ClueTest = (clues: Uint8Array, removed: Orbit, solution: Uint8Array) => Task<boolean>;

/** The digits in the cells of some orbits, and 0 in the others. */
export function cluesAt(orbits: readonly Orbit[], digits: Uint8Array): Uint8Array {
  const clues = new Uint8Array(digits.length);
  for (const orbit of orbits) for (const cell of orbit) clues[cell] = digits[cell]!;
  return clues;
}

/** Tries each orbit once, in the order given. Returns the clues, or null if the budget runs out. */
export function* removeClues(
  solution: Uint8Array,
  orbits: readonly Orbit[],
  isStillGood: ClueTest,
  budget: Budget,
): Task<Uint8Array | null> {
  const clues = solution.slice();
  for (const orbit of orbits) {
    for (const cell of orbit) clues[cell] = 0;
    const isSpare = yield* isStillGood(clues, orbit, solution);
    if (budget.isExhausted) return null;
    if (!isSpare) for (const cell of orbit) clues[cell] = solution[cell]!;
  }
  return clues;
}

/** The puzzle had one solution, so any other one differs from it in a removed cell. */
export function uniqueByGeneralSearch(layout: Layout, budget: Budget): ClueTest {
  const search = new Search(layout);
  return function* (clues, removed, solution) {
    const masks = allowedByClues(clues);
    for (const cell of removed) {
      masks[cell] = ~maskOf(solution[cell]!);
      if ((yield* findNext(search.start(masks), budget)) !== 'finished') return false;
      masks[cell] = maskOf(solution[cell]!);
    }
    return true;
  };
}
