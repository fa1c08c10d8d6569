// A swap moves some digits of a solution, and leaves every house valid. If it also keeps every sum, the
// killer has a second solution. Most cuts fail for that reason, and a swap shows it far sooner than the rules.

import type { Task } from '../../../core/driver.js';
import { maskOf } from '../../../digits/bits.js';
import type { Layout } from '../../../digits/layout.js';
import type { Cells } from '../../../digits/cells.js';
import type { Cages } from './cages.js';

export interface Swap {
  readonly cells: Cells;
  /** By how much each one's digit changes. */
  readonly changes: readonly number[];
}

/** The swaps of two digits, and those between two rows or two columns. */
export function* listSwaps(layout: Layout, digits: Uint8Array): Task<Swap[]> {
  const size = layout.houses[0]!.length;
  const places = layout.houses.map((house) => [...house].sort((a, b) => digits[a]! - digits[b]!));
  const swaps: Swap[] = [];
  for (let one = 0; one < size; one++) {
    for (let other = one + 1; other < size; other++) {
      swaps.push(
        ...swapsOfDigits(layout, digits, places, one, other),
        ...swapsOfLines(layout, digits, one, other),
        ...swapsOfLines(layout, digits, size + one, size + other),
      );
    }
    yield;
  }
  return swaps;
}

/** The swap that turns one solution into another. */
export function swapBetween(digits: Uint8Array, other: Uint8Array): Swap {
  const cells = [...digits.keys()].filter((cell) => digits[cell] !== other[cell]);
  return { cells, changes: cells.map((cell) => other[cell]! - digits[cell]!) };
}

/** The first swap that changes no sum. */
export function findUnseenSwap(swaps: readonly Swap[], cages: Cages): Swap | undefined {
  const cageAt: number[] = [];
  for (const [i, cage] of cages.entries()) for (const cell of cage) cageAt[cell] = i;
  return swaps.find(({ cells, changes }) =>
    cells.every((cell) => {
      let change = 0;
      for (let i = 0; i < cells.length; i++) {
        if (cageAt[cells[i]!] === cageAt[cell]) change += changes[i]!;
      }
      return change === 0;
    }),
  );
}

/** `places` has each house's cells by digit, and `low` and `high` count from 0. */
function swapsOfDigits(
  { housesOf }: Layout,
  digits: Uint8Array,
  places: readonly Cells[],
  low: number,
  high: number,
): Swap[] {
  const swaps: Swap[] = [];
  for (const row of places.slice(0, places[0]!.length)) {
    if (swaps.some(({ cells }) => cells.includes(row[low]!))) continue;
    const cells = [row[low]!];
    for (const cell of cells) {
      for (const house of housesOf[cell]!) {
        const partner = places[house]![digits[cell] === low + 1 ? high : low]!;
        if (!cells.includes(partner)) cells.push(partner);
      }
    }
    cells.sort((a, b) => a - b);
    swaps.push({
      cells,
      changes: cells.map((cell) => (digits[cell] === low + 1 ? high - low : low - high)),
    });
  }
  return swaps;
}

/** Cells that face each other in two parallel houses trade digits, where the boxes allow it. */
function swapsOfLines(
  { houses, housesOf }: Layout,
  digits: Uint8Array,
  first: number,
  second: number,
): Swap[] {
  const [one, other] = [houses[first]!, houses[second]!];
  const isDone = one.map(() => false);
  const swaps: Swap[] = [];
  for (let start = 0; start < one.length; start++) {
    const cycle: number[] = [];
    let at = start;
    while (!isDone[at]) {
      isDone[at] = true;
      cycle.push(at);
      const facing = digits[other[at]!];
      at = one.findIndex((cell) => digits[cell] === facing);
    }
    // Two pairs are a swap of two digits.
    if (cycle.length <= 2) continue;
    cycle.sort((a, b) => a - b);
    const toggled = houses.map(() => 0);
    for (const i of cycle) {
      const both = maskOf(digits[one[i]!]!) | maskOf(digits[other[i]!]!);
      toggled[housesOf[one[i]!]![2]!]! ^= both;
      toggled[housesOf[other[i]!]![2]!]! ^= both;
    }
    if (toggled.some((mask) => mask !== 0)) continue;
    const changes = cycle.map((i) => digits[other[i]!]! - digits[one[i]!]!);
    swaps.push({
      cells: [...cycle.map((i) => one[i]!), ...cycle.map((i) => other[i]!)],
      changes: [...changes, ...changes.map((change) => -change)],
    });
  }
  return swaps;
}
