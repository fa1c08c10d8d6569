// The rules that place a digit: it is the last of its cell, or of its house.

import { hasAtMostOne, lowestBit, lowestDigit } from '../../bits.js';
import { FULL_HOUSE, HIDDEN_SINGLE, markOf, type Candidates } from '../candidates.js';
import { level, type Finding, type FindingStream, type RuleEntry } from '../rule.js';

export function singles(): RuleEntry<'full-house' | 'hidden-single' | 'naked-single'>[] {
  return level('easy', [
    ['full-house', 1, findFullHouses],
    ['hidden-single', 1.2, findHiddenSingles],
    ['naked-single', 2.3, findNakedSingles],
  ]);
}

function placing(cell: number, digit: number, houses: number[]): Finding {
  const marks = [markOf(cell, digit)];
  return { placements: marks, marks, houses };
}

/** A house has one open cell. */
export function* findFullHouses(state: Candidates): FindingStream {
  const { layout, masks } = state;
  let house = state.nextUnsearched(FULL_HOUSE, 0);
  while (house < layout.houses.length) {
    let openCount = 0;
    let last = 0;
    for (const cell of layout.houses[house]!) {
      if (masks[cell] === 0) continue;
      openCount++;
      last = cell;
    }
    if (openCount === 1) yield placing(last, lowestDigit(masks[last]!), [house]);
    else state.setSearched(FULL_HOUSE, house);
    house = state.nextUnsearched(FULL_HOUSE, house + 1);
  }
}

/** A digit has one place in a house. */
export function findHiddenSingles(state: Candidates): FindingStream {
  return findHiddenSinglesIn(state, 0, state.layout.houses.length);
}

/** The same, in the houses from `first` up to `end`. */
export function* findHiddenSinglesIn(state: Candidates, first: number, end: number): FindingStream {
  let house = state.nextUnsearched(HIDDEN_SINGLE, first);
  while (house < end) {
    const cells = state.layout.houses[house]!;
    let hasFound = false;
    for (let digit = 1; digit <= cells.length; digit++) {
      const places = state.placesOf(house, digit);
      if (places === 0 || !hasAtMostOne(places)) continue;
      hasFound = true;
      yield placing(cells[lowestBit(places)]!, digit, [house]);
    }
    if (!hasFound) state.setSearched(HIDDEN_SINGLE, house);
    house = state.nextUnsearched(HIDDEN_SINGLE, house + 1);
  }
}

/** A cell has one candidate. */
export function* findNakedSingles({ masks }: Candidates): FindingStream {
  let cell = nextNakedSingle(masks, 0);
  while (cell < masks.length) {
    yield placing(cell, lowestDigit(masks[cell]!), []);
    cell = nextNakedSingle(masks, cell + 1);
  }
}

// The scan has a function of its own, because a loop inside a generator is slower.
function nextNakedSingle(masks: Int32Array, from: number): number {
  let cell = from;
  while (cell < masks.length && (masks[cell] === 0 || !hasAtMostOne(masks[cell]!))) cell++;
  return cell;
}
