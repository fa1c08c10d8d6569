// Where the entry and the exit of a carved maze go.

import { exteriorOf } from '../exterior.js';
import type { Grid } from '../grid.js';
import { farthestPair, type Pair } from '../solving/farthest.js';
import { Flood } from '../solving/flood.js';
import { inSpans, type Work } from '../work.js';
import type { GenerateRequest } from './request.js';

/** The entry, and then the exit. */
export function* placeEnds(grid: Grid, request: GenerateRequest): Work<Pair> {
  const { blank, ends, isFree } = request;
  const entry = grid.indexOf(blank.entry);
  const exit = grid.indexOf(blank.exit);
  if (!isFree.entry && !isFree.exit) return [entry, exit];
  yield* grid.forget();
  const flood = new Flood(grid);
  if (ends === 'farthest' && isFree.entry && isFree.exit) return yield* farthestPair(flood, entry);

  const border = ends === 'border' ? yield* borderOf(grid) : undefined;
  function* partnerOf(cell: number): Work<number> {
    yield* flood.spread([cell]);
    if (!border) return flood.farthest;
    return yield* partnerOnBorder(flood, border, request.pathLength?.max ?? Infinity);
  }
  if (!isFree.entry) return [entry, yield* partnerOf(entry)];
  if (!isFree.exit) return [yield* partnerOf(exit), exit];
  // The first cell of a shape is on its border, so it will do as a start.
  const one = yield* partnerOf(entry);
  const other = yield* partnerOf(one);
  return one < other ? [one, other] : [other, one];
}

interface Border {
  /** The cells that have the exterior on a side, in reading order. */
  readonly cells: readonly number[];
  /** Half the longer side of the shape. Any cell has a cell of the border at least this far away. */
  readonly radius: number;
}

function* borderOf(grid: Grid): Work<Border> {
  const { stride, offsets } = grid;
  const exterior = yield* exteriorOf(grid);
  const cells: number[] = [];
  let [left, right] = [stride, 0];
  yield* inSpans(grid.end, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      if (!grid.isInside(cell) || grid.insideSides(cell) === 15) continue;
      if (!offsets.some((offset) => exterior[cell + offset] === 1)) continue;
      cells.push(cell);
      left = Math.min(left, cell % stride);
      right = Math.max(right, cell % stride);
    }
  });
  const height = grid.cellAt(cells.at(-1)!).y - grid.cellAt(cells[0]!).y;
  return { cells, radius: Math.max(right - left, height) / 2 };
}

/**
 * Among the cells of the border that are well away from the flood's source on the page, the one with
 * the longest path of at most `maxMoves`. If every path is longer, it is the one with the shortest.
 */
function* partnerOnBorder(flood: Flood, { cells, radius }: Border, maxMoves: number): Work<number> {
  const { grid } = flood;
  const moves = yield* flood.measure();
  const source = grid.cellAt(flood.order[0]!);
  let partner = cells[0]!;
  let bestScore = -Infinity;
  yield* inSpans(cells.length, (from, to) => {
    for (const cell of cells.slice(from, to)) {
      const { x, y } = grid.cellAt(cell);
      const [dx, dy] = [x - source.x, y - source.y];
      if (dx * dx + dy * dy < radius * radius) continue;
      const score = moves[cell]! <= maxMoves ? moves[cell]! : -moves[cell]!;
      if (score > bestScore) [partner, bestScore] = [cell, score];
    }
  });
  return partner;
}
