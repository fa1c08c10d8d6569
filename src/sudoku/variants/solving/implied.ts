// The sums that houses imply. Some houses together have a known total, and taking away the sums
// that lie mostly within them leaves a few cells inside ("innies") and a few outside ("outies").
// These only speed the search: they change no answer.

import { layoutOf } from '../../houses.js';
import type { Model } from './model.js';
import type { Cells } from '../cells.js';
import type { Equation } from './parts.js';
import type { Work } from './work.js';

/** A longer sum seldom strikes a candidate, unless its cells are all in one house. */
const MOST_CELLS = 6;

/** Which sums to take away from an area: those within it, those that touch it, or those that help. */
type Choice = 'within' | 'touching' | 'shortening';
const CHOICES: readonly Choice[] = ['within', 'touching', 'shortening'];

/** Passes on each sum, some of them more than once. */
export function* impliedSums(model: Model, onFound: (sum: Equation) => void): Work {
  const { size } = model.shape;
  const sums = model.parts.flat().filter((part) => part.type === 'sum');
  if (sums.length === 0) return;
  const weights = new Int32Array(size * size);
  for (const area of areasOf(model)) {
    for (const choice of CHOICES) {
      const rest = restOf(area, sums, choice, weights);
      const most = area.length === size && choice === 'within' ? size : MOST_CELLS;
      if (!rest || rest.cells.length > most) continue;
      const total = (area.length * (size + 1)) / 2 - rest.taken;
      onFound({ cells: rest.cells, weights: rest.cells.map((cell) => weights[cell]!), total });
      yield 16 * size;
    }
    yield 2 * sums.length + size;
  }
}

/** Takes sums away from an area, and leaves what remains in `weights`. Undefined if it takes none. */
function restOf(
  area: Cells,
  sums: readonly Equation[],
  choice: Choice,
  weights: Int32Array,
): { cells: Cells; taken: number } | undefined {
  weights.fill(0);
  for (const cell of area) weights[cell] = 1;
  let taken = 0;
  let hasTaken = false;
  for (const sum of sums) {
    const times = timesToSubtract(sum, weights, choice);
    if (times === 0) continue;
    hasTaken = true;
    for (let i = 0; i < sum.cells.length; i++) weights[sum.cells[i]!]! -= times * sum.weights[i]!;
    taken += times * sum.total;
  }
  if (!hasTaken) return undefined;
  const cells: number[] = [];
  for (let cell = 0; cell < weights.length; cell++) if (weights[cell] !== 0) cells.push(cell);
  return { cells, taken };
}

function timesToSubtract({ cells, weights }: Equation, area: Int32Array, choice: Choice): number {
  let inside = 0;
  let gainBySubtracting = 0;
  let gainByAdding = 0;
  for (let i = 0; i < cells.length; i++) {
    const weight = area[cells[i]!]!;
    gainBySubtracting += Math.abs(weight) - Math.abs(weight - weights[i]!);
    gainByAdding += Math.abs(weight) - Math.abs(weight + weights[i]!);
    if (weight === weights[i]) inside++;
  }
  if (choice === 'within') return Number(inside === cells.length);
  if (choice === 'touching') return Number(inside > 0);
  return gainBySubtracting > 0 ? 1 : -Number(gainByAdding > 0);
}

/** Each house, each run of rows or of columns, and each two regions. */
function areasOf({ shape, peers }: Model): Cells[] {
  const { size } = shape;
  const { houses } = layoutOf(shape);
  const areas = [...peers.houses];
  for (const first of [0, size]) {
    for (let from = first; from < first + size; from++) {
      let run = houses[from]!;
      for (let last = from + 1; last < first + size; last++) {
        areas.push((run = run.concat(houses[last]!)));
      }
    }
  }
  const regions = houses.slice(2 * size, 3 * size);
  regions.forEach((region, i) => {
    for (const other of regions.slice(0, i)) areas.push(region.concat(other));
  });
  return areas;
}
