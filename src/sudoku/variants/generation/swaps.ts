// Two digits that could change places in some cells, with every house and every sum as before. That is
// why most drafts of a killer have a second solution, and it is found far sooner than by deduction.

import type { Layout } from '../../../digits/layout.js';
import type { Cells } from '../solving/parts.js';
import type { Cages } from './cages.js';

/** Each set of cells in which two digits can be swapped, as far as the houses go. */
export function listSwaps({ houses, housesOf }: Layout, digits: Uint8Array): Cells[] {
  const size = houses[0]!.length;
  const places = houses.map((house) => [...house].sort((a, b) => digits[a]! - digits[b]!));
  const swaps: Cells[] = [];
  for (let low = 0; low < size; low++) {
    for (let high = low + 1; high < size; high++) {
      const seen = new Set<number>();
      for (const row of places.slice(0, size)) {
        if (seen.has(row[low]!)) continue;
        const cells = new Set([row[low]!]);
        for (const cell of cells) {
          seen.add(cell);
          for (const house of housesOf[cell]!)
            cells.add(places[house]![low]!).add(places[house]![high]!);
        }
        swaps.push([...cells].sort((a, b) => a - b));
      }
    }
  }
  return swaps;
}

/** A swap that changes no sum, since each of its cages has both digits. */
export function findUnseenSwap(swaps: readonly Cells[], cages: Cages): Cells | undefined {
  const cageAt: number[] = [];
  for (const [i, cage] of cages.entries()) for (const cell of cage) cageAt[cell] = i;
  return swaps.find((cells) =>
    cells.every((cell) => cells.some((other) => other !== cell && cageAt[other] === cageAt[cell])),
  );
}
