// A puzzle with a chosen number of clues: spare ones are added where the grid is barest.

import type { Budget } from '../../core/budget.js';
import { checkFields, checkInteger } from '../../core/check.js';
import type { Task } from '../../core/driver.js';
import type { Layout } from '../layout.js';
import type { Orbit } from './clue-removal.js';
import type { FullGrid } from './needed-clues.js';
import type { Standstill } from './standstill.js';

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

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The barest place is sought among this many, so that a large grid costs no more for each clue. */
const RIVALS = 100;

export function resolveRange(clues: unknown, cellCount: number): Range {
  if (typeof clues !== 'object' || clues === null) {
    const count = checkInteger('clues', clues, 0, Number.MAX_SAFE_INTEGER);
    return { min: count, max: count };
  }
  const { min: least = 0, max: most } = checkFields('clues', clues, ['min', 'max']);
  const min = checkInteger('clues.min', least, 0, Number.MAX_SAFE_INTEGER);
  const max = checkInteger(
    'clues.max',
    most ?? Math.max(min, cellCount),
    min,
    Number.MAX_SAFE_INTEGER,
  );
  return { min, max };
}

export function countClues(clues: Uint8Array): number {
  return clues.reduce((count, clue) => count + Number(clue !== 0), 0);
}

/** Adds up to `wanted` clues from `orbits`, but none that would let the easier rules finish. */
export function* addClues(
  { layout, solution }: FullGrid,
  clues: Uint8Array,
  orbits: readonly Orbit[],
  wanted: number,
  easier: Standstill | undefined,
  budget: Budget,
): Task<void> {
  const isSymmetric = orbits.length < clues.length;
  let missing = wanted;
  const spare = orbits.filter(([cell]) => clues[cell!] === 0);
  while (missing > 0 && spare.length > 0 && !budget.isExhausted) {
    const scores = spare.slice(-RIVALS).map((orbit) => {
      const crowding = crowdingAt(layout, clues, orbit[0]!);
      // Under a symmetry, only a cell that is its own image can make up an odd number.
      return orbit.length === 1 && missing % 2 === 1 && isSymmetric ? crowding - 2 : crowding;
    });
    const [orbit] = spare.splice(scores.indexOf(Math.min(...scores)) - scores.length, 1) as [Orbit];
    if (budget.spend(20 * scores.length)) yield;
    if (orbit.length > missing || (easier && !(yield* easier.survives(orbit)))) continue;
    for (const cell of orbit) clues[cell] = solution[cell]!;
    missing -= orbit.length;
  }
}

function crowdingAt({ peers, houses, housesOf }: Layout, clues: Uint8Array, cell: number): number {
  const shareIn = (cells: readonly number[]): number =>
    cells.filter((other) => clues[other] !== 0).length / Math.max(1, cells.length);
  const shares = housesOf[cell]!.map((house) => shareIn(houses[house]!));
  return shareIn(peers[cell]!) + Math.max(...shares);
}
