// Where the entry and the exit of a carved maze go.

import { exteriorOf } from '../exterior.js';
import type { Grid } from '../grid.js';
import { completeEnds, farthestEnds, type CellPair, type GivenEnds } from '../solving/farthest.js';
import { GridFlood } from '../solving/flood.js';
import { inSpans, type Work } from '../work.js';
import type { MazeRequest } from './request.js';

/** The entry, and then the exit. */
export function* placeEnds(grid: Grid, request: MazeRequest): Work<CellPair> {
  const { blank, ends, isFree } = request;
  const entry = grid.indexOf(blank.entry);
  const exit = grid.indexOf(blank.exit);
  if (!isFree.entry && !isFree.exit) return [entry, exit];
  yield* grid.clearMarks();
  const flood = new GridFlood(grid);
  const given: GivenEnds = [isFree.entry ? undefined : entry, isFree.exit ? undefined : exit];
  if (ends === 'farthest') return yield* farthestEnds(flood, given, entry);
  const border = yield* borderOf(grid);
  const maxMoves = request.pathLength?.max ?? Infinity;
  // The first cell of a shape is on its border, so it will do as a start.
  return yield* completeEnds(given, entry, (cell) =>
    partnerOnBorder(flood, cell, border, maxMoves),
  );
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
 * Among the cells of the border that are well away from `start` on the page, the one with
 * the longest path of at most `maxMoves`. If every path is longer, it is the one with the shortest.
 */
function* partnerOnBorder(
  flood: GridFlood,
  start: number,
  { cells, radius }: Border,
  maxMoves: number,
): Work<number> {
  const { grid } = flood;
  yield* flood.spread([start]);
  const moves = yield* flood.measure();
  const source = grid.cellAt(start);
  let partner = cells[0]!;
  let bestScore = -Infinity;
  yield* inSpans(cells.length, (from, to) => {
    for (const cell of cells.slice(from, to)) {
      const { x, y } = grid.cellAt(cell);
      const [dx, dy] = [x - source.x, y - source.y];
      if (dx * dx + dy * dy < radius * radius) continue;
      const score = moves[cell]! <= maxMoves ? moves[cell]! : -moves[cell]!;
      if (score <= bestScore) continue;
      partner = cell;
      bestScore = score;
    }
  });
  return partner;
}
