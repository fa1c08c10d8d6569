// The rules that place a digit: it is the last of its cell, or of its house.

import { hasAtMostOne, lowestBit, lowestDigit } from '../../bits.js';
import { markOf, type Candidates } from '../candidates.js';
import type { Finding, Findings } from '../rule.js';

function placing(cell: number, digit: number, houses: number[]): Finding {
  const marks = [markOf(cell, digit)];
  return { placements: marks, marks, houses };
}

/** A house has one open cell. */
export function* findFullHouses({ layout, masks }: Candidates): Findings {
  for (let house = 0; house < layout.houses.length; house++) {
    let openCount = 0;
    let last = 0;
    for (const cell of layout.houses[house]!) {
      if (masks[cell] === 0) continue;
      openCount++;
      last = cell;
    }
    if (openCount === 1) yield placing(last, lowestDigit(masks[last]!), [house]);
  }
}

/** A digit has one place in a house. */
export function findHiddenSingles(state: Candidates): Findings {
  return findHiddenSinglesIn(state, 0, state.layout.houses.length);
}

/** The same, in the houses from `first` up to `end`. */
export function* findHiddenSinglesIn(state: Candidates, first: number, end: number): Findings {
  for (let house = first; house < end; house++) {
    const cells = state.layout.houses[house]!;
    for (let digit = 1; digit <= cells.length; digit++) {
      const places = state.placesOf(house, digit);
      if (places === 0 || !hasAtMostOne(places)) continue;
      yield placing(cells[lowestBit(places)]!, digit, [house]);
    }
  }
}

/** A cell has one candidate. */
export function* findNakedSingles({ masks }: Candidates): Findings {
  for (let cell = 0; cell < masks.length; cell++) {
    const mask = masks[cell]!;
    if (mask !== 0 && hasAtMostOne(mask)) yield placing(cell, lowestDigit(mask), []);
  }
}
