// What three numbers prove, where one of them, the middle one, shares a cell with both others.
//
// Their undecided cells fall into seven regions, by which of the numbers touch them. The cells of a
// region are alike, so it is enough to try each count of mines in the four shared regions.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { OPEN } from './cell-word.js';
import { constraintOf, type NumberConstraint } from './components.js';
import type { Knowledge } from './knowledge.js';

// A region is a set of these bits, one for each number. A is the middle one.
const A = 1;
const B = 2;
const C = 4;
const REGIONS = 8;

const STEPS_PER_TRIPLE = 2;

/** The cells in each region of the triple that is being looked at. It is never used across a pause. */
const sizes = /* @__PURE__ */ new Int32Array(REGIONS);

/**
 * The cells that are settled by the triples with one of the `changed` numbers. Call when `pair` has
 * nothing left.
 */
export function* settledByTriples(
  knowledge: Knowledge,
  changed: readonly number[],
  budget: Budget,
): Task<number[]> {
  // The region of each cell, by the numbers that are being looked at. Otherwise 0.
  const regions = new Uint8Array(knowledge.grid.length);
  const middles = new Set(changed.flatMap((number) => [number, ...partnersOf(knowledge, number)]));
  const settled: number[] = [];
  for (const number of middles) {
    const middle = constraintOf(knowledge, number);
    const partners = partnersOf(knowledge, number).map((it) => constraintOf(knowledge, it));
    while (partners.length > 1) {
      const partner = partners.pop()!;
      settle(regions, middle, partner, partners, settled);
      if (budget.spend(STEPS_PER_TRIPLE * partners.length)) yield;
    }
  }
  return settled;
}

/** Adds to `settled` what `middle` proves with `partner` and any one of `others`. */
function settle(
  regions: Uint8Array,
  middle: NumberConstraint,
  partner: NumberConstraint,
  others: readonly NumberConstraint[],
  settled: number[],
): void {
  flip(regions, middle, A);
  flip(regions, partner, B);
  let shared = 0;
  for (const cell of partner.cells) shared += regions[cell]! & A;
  for (const third of others) {
    for (let region = C; region < 2 * C; region++) sizes[region] = 0;
    for (const cell of third.cells) sizes[regions[cell]! | C]!++;
    sizes[A | B] = shared - sizes[A | B | C]!;
    sizes[A] = middle.cells.length - shared - sizes[A | C]!;
    sizes[B] = partner.cells.length - shared - sizes[B | C]!;
    // A number that shares just one cell with the two others fits whatever that cell holds.
    if (partner.cells.length - sizes[B] < 2 || third.cells.length - sizes[C]! < 2) continue;
    const certain = certainRegions(middle.need, partner.need, third.need);
    if (certain === 0) continue;
    flip(regions, third, C);
    for (const cell of [...middle.cells, ...partner.cells, ...third.cells]) {
      if ((certain >> regions[cell]!) & 1) settled.push(cell);
    }
    flip(regions, third, C);
  }
  flip(regions, middle, A);
  flip(regions, partner, B);
}

function flip(regions: Uint8Array, { cells }: NumberConstraint, bit: number): void {
  for (const cell of cells) regions[cell]! ^= bit;
}

/** A bit for each region that has cells, and is all mines or all safe in every arrangement. */
function certainRegions(needA: number, needB: number, needC: number): number {
  let outcomes = 0;
  for (let abc = 0; abc <= sizes[A | B | C]!; abc++) {
    for (let ab = 0; ab <= sizes[A | B]!; ab++) {
      for (let ac = 0; ac <= sizes[A | C]!; ac++) {
        const a = needA - abc - ab - ac;
        if (a < 0 || a > sizes[A]!) continue;
        // B and C each leave a range for the mines that they share with each other alone.
        const restB = needB - abc - ab;
        const restC = needC - abc - ac;
        const fewest = Math.max(0, restB - sizes[B]!, restC - sizes[C]!);
        const most = Math.min(sizes[B | C]!, restB, restC);
        for (let bc = fewest; bc <= most; bc++) {
          outcomes |=
            outcomeOf(A, a) |
            outcomeOf(B, restB - bc) |
            outcomeOf(C, restC - bc) |
            outcomeOf(A | B, ab) |
            outcomeOf(A | C, ac) |
            outcomeOf(B | C, bc) |
            outcomeOf(A | B | C, abc);
        }
      }
    }
  }
  return (outcomes ^ (outcomes >> REGIONS)) & ((1 << REGIONS) - 1);
}

/** The region's bit if it then has a mine, and the same bit of the next byte if it has a safe cell. */
function outcomeOf(region: number, mines: number): number {
  return (Number(mines > 0) | (Number(mines < sizes[region]!) << REGIONS)) << region;
}

/** The other numbers that share an undecided cell with `number`. */
function partnersOf(knowledge: Knowledge, number: number): number[] {
  const { words, grid } = knowledge;
  const partners: number[] = [];
  for (const cell of knowledge.listUndecidedAround(number)) {
    for (const offset of grid.offsetsAt(cell)) {
      const other = cell + offset;
      if (!(words[other]! & OPEN) || other === number || partners.includes(other)) continue;
      partners.push(other);
    }
  }
  return partners;
}
