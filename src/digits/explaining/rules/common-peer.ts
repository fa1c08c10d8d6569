// A cell that sees every place of a digit in a house can't hold that digit.

import { countBits } from '../../../core/bits.js';
import { lowestBit, maskOf } from '../../bits.js';
import { markOf, type Candidates, type Mark } from '../candidates.js';
import type { Findings } from '../rule.js';

export function* findCommonPeers(state: Candidates): Findings {
  const { houses } = state.layout;
  for (let house = 0; house < houses.length; house++) {
    for (let digit = 1; digit <= houses[house]!.length; digit++) {
      const eliminations = marksSeeingPlaces(state, house, digit);
      if (!eliminations) continue;
      const cells = state.cellsAt(house, state.placesOf(house, digit));
      yield { eliminations, houses: [house], cells, digits: maskOf(digit) };
    }
  }
}

/** The candidates that see all of a digit's two or more places in a house, if there is any. */
export function marksSeeingPlaces(
  { wiring, bases, places, masks }: Candidates,
  house: number,
  digit: number,
): Mark[] | undefined {
  const { sights, groups, reach } = wiring;
  const base = bases[house]!;
  const left = places[base + digit - 1]!;
  const count = countBits(left);
  if (count < 2 || count > reach[base]!) return undefined;
  const seat = base + lowestBit(left);
  let marks: Mark[] | undefined;
  for (let i = sights.starts[seat]!, end = sights.starts[seat + 1]!; i < end; i += 2) {
    if ((left & ~sights.items[i]!) !== 0) continue;
    const group = sights.items[i + 1]!;
    for (let j = groups.starts[group]!, last = groups.starts[group + 1]!; j < last; j++) {
      const cell = groups.items[j]!;
      if (masks[cell]! & maskOf(digit)) (marks ??= []).push(markOf(cell, digit));
    }
  }
  return marks;
}
