// The sums that houses imply. Some houses together have a known total, and taking away the sums
// that lie mostly within them leaves a few cells inside ("innies") and a few outside ("outies").
// The search uses them only for speed. Hints use `subtractSums` too, so seeds rest on what it gives.

import { MAX_DIGIT } from '../../../digits/bits.js';
import type { Layout } from '../../../digits/layout.js';
import { layoutOf } from '../../houses.js';
import type { Cells } from '../../../digits/cells.js';
import { partsOfType, type Model } from './model.js';
import type { Equation } from './parts.js';
import type { WorkInPieces } from './work.js';

/** A longer sum seldom strikes a candidate, unless its cells are all in one house. */
const MOST_CELLS = 6;

/** Which sums to take away from an area: those within it, those that touch it, or those that shorten it. */
export type Subtraction = 'within' | 'touching' | 'shortening';
const SUBTRACTIONS: readonly Subtraction[] = ['within', 'touching', 'shortening'];

/** Passes on each sum, some of them more than once. */
export function* impliedSums(model: Model, onFound: (sum: Equation) => void): WorkInPieces {
  const { size } = model.shape;
  const sums = partsOfType(model, 'sum');
  if (sums.length === 0) return;
  for (const area of areasOf(model)) {
    for (const subtraction of SUBTRACTIONS) {
      const most = area.length === size && subtraction === 'within' ? size : MOST_CELLS;
      const found = subtractSums(area, sums, subtraction, size, most);
      if (!found) continue;
      onFound(found.rest);
      yield 16 * size;
    }
    yield 2 * sums.length + size;
  }
}

/** By cell. All calls share it, since making one each time is slow. */
const sharedWeights = new Int32Array(MAX_DIGIT ** 2);

/**
 * Takes sums away from an area that is made of houses, and gives the sum that remains, with its cells
 * in reading order. Undefined if it takes none, or if more than `mostCells` remain.
 */
export function subtractSums<Sum extends Equation>(
  area: Cells,
  sums: readonly Sum[],
  subtraction: Subtraction,
  size: number,
  mostCells: number,
): { rest: Equation; taken: Sum[] } | undefined {
  const weights = sharedWeights.fill(0, 0, size * size);
  for (const cell of area) weights[cell] = 1;
  let total = (area.length * (size + 1)) / 2;
  const taken: Sum[] = [];
  for (const sum of sums) {
    const times = timesToSubtract(sum, weights, subtraction);
    if (times === 0) continue;
    for (let i = 0; i < sum.cells.length; i++) weights[sum.cells[i]!]! -= times * sum.weights[i]!;
    total -= times * sum.total;
    taken.push(sum);
  }
  if (taken.length === 0) return undefined;
  const cells: number[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    if (weights[cell] !== 0 && cells.push(cell) > mostCells) return undefined;
  }
  return { rest: { cells, weights: cells.map((cell) => weights[cell]!), total }, taken };
}

function timesToSubtract(
  { cells, weights }: Equation,
  area: Int32Array,
  subtraction: Subtraction,
): number {
  let inside = 0;
  let gainBySubtracting = 0;
  let gainByAdding = 0;
  for (let i = 0; i < cells.length; i++) {
    const weight = area[cells[i]!]!;
    gainBySubtracting += Math.abs(weight) - Math.abs(weight - weights[i]!);
    gainByAdding += Math.abs(weight) - Math.abs(weight + weights[i]!);
    if (weight === weights[i]) inside++;
  }
  if (subtraction === 'within') return Number(inside === cells.length);
  if (subtraction === 'touching') return Number(inside > 0);
  return gainBySubtracting > 0 ? 1 : -Number(gainByAdding > 0);
}

/** Each run of two or more adjacent rows, or of columns, as the numbers of its houses. */
export function runsOfLines(size: number): number[][] {
  const runs: number[][] = [];
  for (const first of [0, size]) {
    for (let from = first; from < first + size; from++) {
      let run = [from];
      for (let last = from + 1; last < first + size; last++) runs.push((run = [...run, last]));
    }
  }
  return runs;
}

export function cellsOfHouses({ houses }: Layout, numbers: readonly number[]): Cells {
  return ([] as number[]).concat(...numbers.map((house) => houses[house]!));
}

/** Each house, each run of rows or of columns, and each two regions. */
function areasOf({ shape, peers }: Model): Cells[] {
  const { size } = shape;
  const several = runsOfLines(size);
  for (let region = 2 * size; region < 3 * size; region++) {
    for (let other = 2 * size; other < region; other++) several.push([region, other]);
  }
  const layout = layoutOf(shape);
  return [...peers.houses, ...several.map((houses) => cellsOfHouses(layout, houses))];
}
