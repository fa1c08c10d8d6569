// Cutting a full grid into the cages of a killer, and cutting a part of it anew.

import type { Constraint } from '../constraint.js';
import type { Cells } from '../solving/parts.js';
import type { Canvas } from './canvas.js';
import { pointsOf, total } from './drawers.js';

/** Each is connected and repeats no digit. Together they cover the grid. */
export type Cages = readonly Cells[];

/** A new cage grows to one of these lengths, if it has the room. */
const LENGTHS = [2, 2, 2, 2, 2, 3, 3, 4, 4, 5];
const LONGEST = 7;
const LEAST_AVERAGE = 2.7;
/** Cages of that average would leave every 4×4 with several solutions. */
const LEAST_AVERAGE_OF_4X4 = 2;
/** A cage of one cell is a given digit in disguise. */
const CELLS_FOR_EACH_SINGLE = 60;

export function cutCages(canvas: Canvas): Cages {
  for (;;) {
    const cages = cut(canvas, [], canvas.allCells());
    if (looksSet(canvas, cages)) return cages;
  }
}

/** Cuts the cage of `cell` and two of its neighbours anew. It may give the same cages again. */
export function recut(canvas: Canvas, cages: Cages, cell: number): Cages {
  let area = cageOf(cages, cell);
  for (let i = 0; i < 2; i++) area = [...area, ...cageOf(cages, canvas.pick(canvas.around(area)))];
  const kept = cages.filter(([first]) => !area.includes(first!));
  const next = cut(canvas, kept, area);
  return looksSet(canvas, next) ? next : cages;
}

/** Joins the cage of `cell` to a neighbour. Undefined if it fits none. */
export function merge(canvas: Canvas, cages: Cages, cell: number): Cages | undefined {
  const own = cageOf(cages, cell);
  return join(
    canvas,
    cages.filter((cage) => cage !== own),
    own,
  );
}

/** In reading order. */
export function asConstraints(canvas: Canvas, cages: Cages): Constraint[] {
  return cages
    .map((cage) => [...cage].sort((a, b) => a - b))
    .sort((a, b) => a[0]! - b[0]!)
    .map((cells) => ({
      kind: 'cage',
      cells: pointsOf(canvas, cells),
      sum: total(canvas.digitsIn(cells)),
    }));
}

function cut(canvas: Canvas, kept: Cages, area: Cells): Cages {
  let cages = kept;
  const free = new Set(canvas.random.shuffle([...area]));
  const freeAround = (cells: Cells): number[] =>
    canvas.around(cells).filter((cell) => free.has(cell));
  while (free.size > 0) {
    // Beginning in a dead end leaves fewer cells on their own.
    const cage = [[...free].find((cell) => freeAround([cell]).length <= 1) ?? [...free][0]!];
    for (const length = canvas.pick(LENGTHS); cage.length < length;) {
      const options = freeAround(cage).filter((cell) => isCage(canvas, [...cage, cell]));
      if (options.length === 0) break;
      cage.push(canvas.pick(options));
    }
    for (const cell of cage) free.delete(cell);
    cages = (cage.length === 1 && join(canvas, cages, cage)) || [...cages, cage];
  }
  return cages;
}

/** Adds some cells to the shortest cage that can take them. */
function join(canvas: Canvas, cages: Cages, cells: Cells): Cages | undefined {
  const around = canvas.around(cells);
  const [host] = cages
    .filter(
      (cage) => cage.some((cell) => around.includes(cell)) && isCage(canvas, [...cage, ...cells]),
    )
    .sort((a, b) => a.length - b.length);
  return host && cages.map((cage) => (cage === host ? [...cage, ...cells] : cage));
}

function isCage(canvas: Canvas, cells: Cells): boolean {
  const longest = Math.min(LONGEST, canvas.size - 1);
  return cells.length <= longest && new Set(canvas.digitsIn(cells)).size === cells.length;
}

function looksSet({ size }: Canvas, cages: Cages): boolean {
  const singles = cages.filter(({ length }) => length === 1).length;
  const least = size === 4 ? LEAST_AVERAGE_OF_4X4 : LEAST_AVERAGE;
  return size ** 2 >= least * cages.length && size ** 2 >= CELLS_FOR_EACH_SINGLE * singles;
}

function cageOf(cages: Cages, cell: number): Cells {
  return cages.find((cage) => cage.includes(cell))!;
}
