// Locked candidates: all the places of a digit in one house lie in a second, so the rest of the second
// loses it. Pointing starts from a region, and claiming from a row, a column or a diagonal.

import { maskOf } from '../../../digits/bits.js';
import { cellOf, type Candidates } from '../../../digits/explaining/candidates.js';
import { marksSeeingPlaces } from '../../../digits/explaining/rules/common-peer.js';
import type { FindingStream } from '../../../digits/explaining/rule.js';
import { sizeOf } from './lines.js';

export function findPointing(state: Candidates): FindingStream {
  return findLocked(state, true);
}

export function findClaiming(state: Candidates): FindingStream {
  return findLocked(state, false);
}

function* findLocked(state: Candidates, fromRegions: boolean): FindingStream {
  const { houses, housesOf } = state.layout;
  const size = sizeOf(state);
  for (let house = 0; house < houses.length; house++) {
    if ((house >= 2 * size && house < 3 * size) !== fromRegions) continue;
    for (let digit = 1; digit <= size; digit++) {
      const targets = marksSeeingPlaces(state, house, digit);
      if (!targets) continue;
      const cells = state.cellsAt(house, state.placesOf(house, digit));
      for (const second of housesOf[cells[0]!]!) {
        const isInSecond = (cell: number): boolean => housesOf[cell]!.includes(second);
        if (second === house || !cells.every(isInSecond)) continue;
        const eliminations = targets.filter((mark) => isInSecond(cellOf(mark)));
        if (eliminations.length === 0) continue;
        yield { eliminations, houses: [house, second], cells, digits: maskOf(digit) };
      }
    }
  }
}
