// A puzzle with a chosen number of clues, which are spread evenly over its houses.

import type { Budget } from '../../core/budget.js';
import type { Range } from '../../core/check.js';
import type { Task } from '../../core/driver.js';
import { Candidates } from '../explaining/candidates.js';
import { singles } from '../explaining/rules/singles.js';
import type { Orbit } from './clue-removal.js';
import { EvenSpread } from './even-spread.js';
import { isOpen, neededClues, reveal, type FullGrid } from './needed-clues.js';
import type { StuckPosition } from './stuck-position.js';

/**
 * How many clues a puzzle has: exactly so many, or any number in a range, both ends included.
 *
 * @group Generating
 */
export type ClueCount =
  | number
  | {
      /** The fewest. */
      readonly min?: number | undefined;
      /** The most. */
      readonly max?: number | undefined;
    };

const STEPS_PER_CLUE = 20;

export function countClues(clues: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < clues.length; cell++) if (clues[cell] !== 0) count++;
  return count;
}

/**
 * Clues with which the singles finish the puzzle. It gives the fewest of the range, and then one more
 * each time that the singles stop. That takes one pass of them, where removing clues takes one for each.
 */
export function* easyClues(
  full: FullGrid,
  orbits: readonly Orbit[],
  { min, max }: Range,
  budget: Budget,
): Task<Uint8Array> {
  const { layout, solution } = full;
  const clues = new Uint8Array(solution.length);
  yield* addClues(full, clues, orbits, min, undefined, budget);
  const state = new Candidates(layout).load(clues);
  state.fillSingles();
  if (state.openCount === 0) return clues;
  const spread = new EvenSpread(layout, clues, orbits);
  while (state.openCount > 0) {
    const orbit = spread.next();
    if (!orbit) break;
    if (budget.spend(STEPS_PER_CLUE)) yield;
    if (!isOpen(state, orbit)) continue;
    spread.give(orbit, solution);
    reveal(state, orbit, solution);
    state.fillSingles();
  }
  if (min > 0 && countClues(clues) <= max) return clues;
  const given = orbits.filter((orbit) => clues[orbit[0]!] !== 0);
  return yield* neededClues(full, given, singles(), budget);
}

/** Adds up to `wanted` clues from `orbits`, but none that would let the easier rules finish. */
export function* addClues(
  { layout, solution }: FullGrid,
  clues: Uint8Array,
  orbits: readonly Orbit[],
  wanted: number,
  easier: StuckPosition | undefined,
  budget: Budget,
): Task<void> {
  if (wanted <= 0) return;
  const spread = new EvenSpread(layout, clues, orbits);
  let missing = wanted;
  while (missing > 0 && !budget.isExhausted) {
    const orbit = spread.next();
    if (!orbit) break;
    if (budget.spend(STEPS_PER_CLUE)) yield;
    // Under a symmetry, only pairs come after the last lone cell, so it must leave an even number.
    const spoilsParity = orbit.length === 1 && spread.loneCells === 0 && missing % 2 === 0;
    if (spoilsParity || orbit.length > missing) continue;
    if (easier && !(yield* easier.tryToAdd(orbit))) continue;
    spread.give(orbit, solution);
    missing -= orbit.length;
  }
}
