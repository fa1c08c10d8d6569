// Rules that hold only because the solution is unique. Each avoids a deadly pattern: open cells whose
// digits could be swapped with no house noticing, so that any solution would come with a twin.

import { countBits } from '../../../core/bits.js';
import { digitsOf, lowestDigit, maskOf } from '../../../digits/bits.js';
import { markOf, type Candidates } from '../../../digits/explaining/candidates.js';
import type { Finding, FindingStream } from '../../../digits/explaining/rule.js';
import { sizeOf } from './lines.js';

/** The corners that have only the two digits are the floor, and the others the roof. */
interface UniqueRectangle {
  readonly floor: readonly number[];
  readonly roof: readonly number[];
  readonly digits: number;
}

const MOST_PARTNERS = 3;

/** Four corners that all may hold the same two digits can't all be left with those alone. */
export function* findUniqueRectangles(state: Candidates): FindingStream {
  const rectangles = findRectangles(state);
  for (const conclude of [loneRoof, sharedExtra, lockedDigit, extrasInSubset]) {
    for (const rectangle of rectangles) {
      const { floor, roof, digits } = rectangle;
      for (const finding of conclude(state, rectangle)) {
        const { eliminations = [], houses = [], cells: partners } = finding;
        if (eliminations.length === 0) continue;
        const groups = partners ? [floor, roof, partners] : [floor, roof];
        const cells = groups.flat();
        yield { eliminations, houses, cells, digits, marks: state.marksIn(cells), groups };
      }
    }
  }
}

function findRectangles(state: Candidates): UniqueRectangle[] {
  const { masks, layout } = state;
  const size = sizeOf(state);
  const rectangles: UniqueRectangle[] = [];
  for (let start = 0; start < masks.length; start++) {
    const digits = masks[start]!;
    if (countBits(digits) !== 2) continue;
    const mayHoldBoth = (cell: number): boolean => cell !== start && (~masks[cell]! & digits) === 0;
    const [row, column] = layout.housesOf[start]!.map((house) => layout.houses[house]!);
    for (const beside of row!.filter(mayHoldBoth)) {
      for (const below of column!.filter(mayHoldBoth)) {
        const opposite = below - (start % size) + (beside % size);
        if (!mayHoldBoth(opposite)) continue;
        const corners = [start, beside, below, opposite].sort((a, b) => a - b);
        const floor = corners.filter((cell) => masks[cell] === digits);
        if (floor[0] !== start || floor.length === 4) continue;
        // A swap keeps a house whole if the house holds as many corners of each diagonal.
        const housesOf = (one: number, other: number): string =>
          [...layout.housesOf[one]!, ...layout.housesOf[other]!].sort().join();
        if (housesOf(start, opposite) !== housesOf(beside, below)) continue;
        rectangles.push({ floor, roof: corners.filter((cell) => !floor.includes(cell)), digits });
      }
    }
  }
  return rectangles;
}

/** Type 1: the only corner with other candidates must take one of them. */
function loneRoof(state: Candidates, { roof, digits }: UniqueRectangle): Finding[] {
  return roof.length === 1 ? [{ eliminations: state.marksIn(roof, digits) }] : [];
}

/** Types 2 and 5: the roof has one other candidate, which must go in one of its cells. */
function sharedExtra(state: Candidates, rectangle: UniqueRectangle): Finding[] {
  const extras = extrasOf(state, rectangle);
  if (rectangle.roof.length === 1 || countBits(extras) !== 1) return [];
  return [{ eliminations: state.marksSeeing(rectangle.roof, lowestDigit(extras)) }];
}

/** Type 4: a house needs one of the two digits in the roof, so the other can't be there too. */
function lockedDigit(state: Candidates, { roof, digits }: UniqueRectangle): Finding[] {
  return housesOfRoof(state, roof).flatMap((house) =>
    digitsOf(digits)
      .filter((digit) => countBits(state.placesOf(house, digit)) === 2)
      .map((digit) => ({
        eliminations: state.marksIn(roof, digits ^ maskOf(digit)),
        houses: [house],
      })),
  );
}

/** Type 3: the roof's other candidates act as one cell, in a naked subset with some partners. */
function extrasInSubset(state: Candidates, rectangle: UniqueRectangle): Finding[] {
  const { masks, layout } = state;
  const findings: Finding[] = [];
  for (const house of housesOfRoof(state, rectangle.roof)) {
    const others = layout.houses[house]!.filter(
      (cell) => masks[cell] !== 0 && !rectangle.roof.includes(cell),
    );
    const extend = (cells: number[], from: number, union: number): void => {
      if (countBits(union) > MOST_PARTNERS + 1) return;
      if (cells.length > 0 && countBits(union) === cells.length + 1) {
        const rest = others.filter((cell) => !cells.includes(cell));
        findings.push({ eliminations: state.marksIn(rest, union), houses: [house], cells });
      } else if (cells.length < MOST_PARTNERS) {
        for (let i = from; i < others.length; i++) {
          extend([...cells, others[i]!], i + 1, union | masks[others[i]!]!);
        }
      }
    };
    extend([], 0, extrasOf(state, rectangle));
  }
  return findings;
}

function extrasOf({ masks }: Candidates, { roof, digits }: UniqueRectangle): number {
  return roof.reduce((union, cell) => union | masks[cell]!, 0) & ~digits;
}

function housesOfRoof({ layout: { housesOf } }: Candidates, roof: readonly number[]): number[] {
  if (roof.length !== 2) return [];
  return housesOf[roof[0]!]!.filter((house) => housesOf[roof[1]!]!.includes(house));
}

/**
 * BUG+1. If every open cell had two candidates, and every digit two places in each house that lacks
 * it, the candidates that a solution leaves over would be a second one. So the one mark too many is true.
 */
export function* findBugPlusOne(state: Candidates): FindingStream {
  const { masks, layout } = state;
  const open = [...masks.keys()].filter((cell) => masks[cell] !== 0);
  const [cell, another] = open.filter((it) => countBits(masks[it]!) !== 2);
  if (cell === undefined || another !== undefined || countBits(masks[cell]!) !== 3) return;
  const houses = layout.housesOf[cell]!;
  const extra = digitsOf(masks[cell]!).find(
    (it) => countBits(state.placesOf(houses[0]!, it)) === 3,
  );
  if (extra === undefined) return;
  for (let house = 0; house < layout.houses.length; house++) {
    for (let digit = 1; digit <= sizeOf(state); digit++) {
      const count = countBits(state.placesOf(house, digit));
      if (count !== 0 && count !== (digit === extra && houses.includes(house) ? 3 : 2)) return;
    }
  }
  const marks = state.marksIn(open);
  yield { placements: [markOf(cell, extra)], houses, cells: [cell], digits: maskOf(extra), marks };
}
