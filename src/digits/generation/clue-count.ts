// A puzzle with a chosen number of clues, which are spread evenly over its houses.

import type { Budget } from '../../core/budget.js';
import { checkInteger, checkRange } from '../../core/check.js';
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

export interface ClueRange {
  readonly min: number;
  readonly max: number;
}

const STEPS_PER_CLUE = 20;

export function resolveRange(clues: unknown, cellCount: number): ClueRange {
  if (typeof clues !== 'object' || clues === null) {
    const count = checkInteger('clues', clues, 0);
    return { min: count, max: count };
  }
  const { min, max } = checkRange('clues', clues);
  return { min, max: Math.max(min, Math.min(max, cellCount)) };
}

/** The same shares of another number of cells as a range has of 81. */
export function scaleRange({ min, max }: ClueRange, cellCount: number): ClueRange {
  const least = Math.ceil((min * cellCount) / 81);
  return { min: least, max: Math.max(least, Math.floor((max * cellCount) / 81)) };
}

export function countClues(clues: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < clues.length; cell++) if (clues[cell] !== 0) count++;
  return count;
}

/**
 * Clues with which the singles finish: the fewest of the range, and one more wherever they stop. That
 * takes one pass of the singles, where removing clues takes one for each.
 */
export function* easyClues(
  full: FullGrid,
  orbits: readonly Orbit[],
  { min, max }: ClueRange,
  budget: Budget,
): Task<Uint8Array> {
  const { layout, solution } = full;
  const clues = new Uint8Array(solution.length);
  yield* addClues(full, clues, orbits, min, undefined, budget);
  const state = new Candidates(layout).load(clues);
  state.fillSingles();
  if (state.openCount === 0) return clues;
  const spread = new EvenSpread(layout, clues, orbits);
  for (let orbit; state.openCount > 0 && (orbit = spread.next());) {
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
  for (let orbit; missing > 0 && !budget.isExhausted && (orbit = spread.next());) {
    if (budget.spend(STEPS_PER_CLUE)) yield;
    // Under a symmetry, nothing but pairs comes after the last lone cell.
    const spoilsParity = orbit.length === 1 && spread.loneCells === 0 && missing % 2 === 0;
    if (spoilsParity || orbit.length > missing) continue;
    if (easier && !(yield* easier.survives(orbit))) continue;
    spread.give(orbit, solution);
    missing -= orbit.length;
  }
}
