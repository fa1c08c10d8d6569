// Conjugate pairs: the only two places of a digit in a house, of which exactly one is true.

import { countBits } from '../../../core/bits.js';
import { lowestBit } from '../../../digits/bits.js';
import type { Candidates } from '../../../digits/explaining/candidates.js';

export interface ConjugatePair {
  readonly house: number;
  readonly near: number;
  readonly far: number;
}

/** The pairs in the houses from `first` up to `end`, each both ways round. */
export function pairsOf(
  state: Candidates,
  digit: number,
  first: number,
  end: number,
): ConjugatePair[] {
  const pairs: ConjugatePair[] = [];
  for (let house = first; house < end; house++) {
    const places = state.placesOf(house, digit);
    if (countBits(places) !== 2) continue;
    const cells = state.layout.houses[house]!;
    const one = cells[lowestBit(places)]!;
    const other = cells[lowestBit(places & (places - 1))]!;
    pairs.push({ house, near: one, far: other }, { house, near: other, far: one });
  }
  return pairs;
}
