// Three short patterns on one digit. In a Skyscraper and a 2-String Kite, two conjugate pairs have
// ends that see each other, so one of their far ends is true. In an Empty Rectangle, a region whose
// places lie on a cross stands for one of the pairs.

import { lowestBit, maskOf } from '../../../digits/bits.js';
import { markOf, type Candidates } from '../../../digits/explaining/candidates.js';
import { alternate, type Finding, type FindingStream } from '../../../digits/explaining/rule.js';
import { orientationsOf, lineOf, sizeOf, type Orientation } from './lines.js';
import { pairsOf, type ConjugatePair } from './pairs.js';

/** The pairs are parallel, and meet on a crossing line. */
export function* findSkyscrapers(state: Candidates): FindingStream {
  const size = sizeOf(state);
  for (const { along, across } of orientationsOf(size)) {
    for (let digit = 1; digit <= size; digit++) {
      const pairs = pairsOf(state, digit, along, along + size);
      for (const one of pairs) {
        const floor = lineOf(one.near, across, size);
        for (const other of pairs) {
          if (other.house <= one.house || lineOf(other.near, across, size) !== floor) continue;
          const finding = joinPairs(state, digit, one, other, across + floor);
          if (finding) yield finding;
        }
      }
    }
  }
}

/** One pair is in a row and one in a column, and they meet in a region. */
export function* findKites(state: Candidates): FindingStream {
  const size = sizeOf(state);
  for (let digit = 1; digit <= size; digit++) {
    const inColumns = pairsOf(state, digit, size, 2 * size);
    for (const one of pairsOf(state, digit, 0, size)) {
      const region = regionHouseOf(state, one.near);
      for (const other of inColumns) {
        if (regionHouseOf(state, other.near) !== region) continue;
        const finding = joinPairs(state, digit, one, other, region);
        if (finding) yield finding;
      }
    }
  }
}

export function* findEmptyRectangles(state: Candidates): FindingStream {
  const size = sizeOf(state);
  for (const orientation of orientationsOf(size)) {
    for (let digit = 1; digit <= size; digit++) {
      for (const pair of pairsOf(state, digit, orientation.along, orientation.along + size)) {
        for (let region = 2 * size; region < 3 * size; region++) {
          const finding = emptyRectangleIn(state, orientation, digit, pair, region);
          if (finding) yield finding;
        }
      }
    }
  }
}

function regionHouseOf({ layout }: Candidates, cell: number): number {
  return layout.housesOf[cell]![2]!;
}

function joinPairs(
  state: Candidates,
  digit: number,
  one: ConjugatePair,
  other: ConjugatePair,
  meeting: number,
): Finding | undefined {
  const eliminations = state.marksSeeing([one.far, other.far], digit);
  const cells = [one.far, one.near, other.near, other.far];
  if (eliminations.length === 0 || new Set(cells).size < 4) return undefined;
  const marks = cells.map((cell) => markOf(cell, digit));
  return {
    eliminations,
    houses: [one.house, other.house, meeting],
    marks,
    links: alternate(marks),
  };
}

/**
 * If the pair's near end is true, the region loses its places on that crossing line. When the rest lie
 * on one line, the cell of that line which faces the far end is false either way.
 */
function emptyRectangleIn(
  state: Candidates,
  { along, across }: Orientation,
  digit: number,
  { house, near, far }: ConjugatePair,
  region: number,
): Finding | undefined {
  const size = sizeOf(state);
  const places = state.placesOf(region, digit);
  const members = state.layout.houses[region]!;
  const entry = lineOf(near, across, size);
  let isEntered = false;
  let exit = -1;
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    const cell = members[lowestBit(rest)]!;
    if (lineOf(cell, across, size) === entry) isEntered = true;
    else if (exit < 0) exit = lineOf(cell, along, size);
    else if (exit !== lineOf(cell, along, size)) return undefined;
  }
  if (!isEntered || exit < 0 || regionHouseOf(state, near) === region) return undefined;
  const target = state.layout.houses[along + exit]![lineOf(far, across, size)]!;
  const mark = markOf(target, digit);
  if (target === far || !state.has(mark)) return undefined;
  if (regionHouseOf(state, target) === region) return undefined;
  const cross = state.cellsAt(region, places);
  return {
    eliminations: [mark],
    houses: [region, house, across + entry, along + exit],
    cells: [far, near, ...cross],
    digits: maskOf(digit),
    links: alternate([markOf(far, digit), markOf(near, digit)]),
    groups: [[far, near], cross],
  };
}
