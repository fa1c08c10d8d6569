// A cell that sees every place of a digit in a house can't hold that digit.

import { countBits } from '../../../core/bits.js';
import { lowestBit, maskOf } from '../../bits.js';
import { COMMON_PEER, markOf, type Candidates, type Mark } from '../candidates.js';
import type { FindingStream } from '../rule.js';

export function* findCommonPeers(state: Candidates): FindingStream {
  const { houses } = state.layout;
  let house = state.nextUnsearched(COMMON_PEER, 0);
  while (house < houses.length) {
    let hasFound = false;
    for (let digit = 1; digit <= houses[house]!.length; digit++) {
      const eliminations = marksSeeingPlaces(state, house, digit);
      if (!eliminations) continue;
      hasFound = true;
      const cells = state.cellsAt(house, state.placesOf(house, digit));
      yield { eliminations, houses: [house], cells, digits: maskOf(digit) };
    }
    // Changes outside the house only take candidates away, so they can't make a finding here.
    if (!hasFound) state.setSearched(COMMON_PEER, house);
    house = state.nextUnsearched(COMMON_PEER, house + 1);
  }
}

/** The candidates that see all of a digit's two or more places in a house, if there is any. */
export function marksSeeingPlaces(
  { flat, bases, places, masks }: Candidates,
  house: number,
  digit: number,
): Mark[] | undefined {
  const { commonPeers, groups, mostSeen } = flat;
  const base = bases[house]!;
  const left = places[base + digit - 1]!;
  const count = countBits(left);
  if (count < 2 || count > mostSeen[base]!) return undefined;
  const member = base + lowestBit(left);
  let marks: Mark[] | undefined;
  const end = commonPeers.starts[member + 1]!;
  for (let i = commonPeers.starts[member]!; i < end; i += 2) {
    if ((left & ~commonPeers.items[i]!) !== 0) continue;
    const group = commonPeers.items[i + 1]!;
    for (let j = groups.starts[group]!, last = groups.starts[group + 1]!; j < last; j++) {
      const cell = groups.items[j]!;
      if (masks[cell]! & maskOf(digit)) (marks ??= []).push(markOf(cell, digit));
    }
  }
  return marks;
}
