// The two cells that are farthest apart. Without loops, the cell farthest from any cell is one of
// them, so two floods do. With loops, each flood bounds every cell's greatest distance by the triangle
// inequality, until no cell can beat the best pair (the idea of Takes and Kosters' BoundingDiameters).
// Floods start by turns from the cell with the highest bound, and from a quarter of the way along that
// cell's longest path, which rules out its whole district. Halfway took several times as many floods.
//
// Seeds with `ends: 'farthest'` depend on how ties fall here, and on the order of a flood. So
// `PairBounds` only ends the search sooner, and has no say in where a flood starts.

import { NO_CELL } from '../grid.js';
import { inSpans, type Work } from '../work.js';
import type { Flood } from './flood.js';
import { survey } from './metrics.js';
import { PairBounds } from './pair-bounds.js';

/** Most mazes are done by then, and so never pay for the memory of `PairBounds`. */
const FLOODS_BEFORE_PAIRS = 32;

export type Pair = readonly [number, number];

/** A breadth-first search, on the square grid or on a tiling. */
export interface Flooding {
  /** Every cell's number is below this. */
  readonly end: number;
  /** The cells that were reached, nearest first. The first `visited` of them count. */
  readonly order: Int32Array;
  readonly visited: number;
  readonly farthest: number;
  spread(sources: readonly number[]): Work<unknown>;
  /** Writes the distance of each cell that was reached. */
  measure(distances: Int32Array): Work<Int32Array>;
  /** The cell before this one on a shortest path from the source. */
  stepBack(cell: number): number;
}

/** Among the cells that `start` leads to. The pair is in reading order. */
export function* farthestPair(flood: Flood, start: number): Work<Pair> {
  yield* flood.spread([start]);
  const hasLoops = (yield* survey(flood)).loops > 0;
  const remote = flood.farthest;
  yield* flood.spread([remote]);
  const [a, b] = hasLoops ? yield* narrowBounds(flood) : [remote, flood.farthest];
  return a < b ? [a, b] : [b, a];
}

/** Goes on from a finished flood. */
export function* narrowBounds(flood: Flooding): Work<Pair> {
  const { end } = flood;
  const distances = new Int32Array(end);
  const bounds = new Int32Array(end);
  yield* inSpans(end, (from, to) => bounds.fill(end, from, to));
  let pair: Pair = [NO_CELL, NO_CELL];
  let best = -1;
  let pairBounds: PairBounds | undefined;
  for (let floods = 1; ; floods++) {
    const isFromRemote = floods % 2 === 1;
    const reach = (yield* flood.measure(distances))[flood.farthest]!;
    if (reach > best) [best, pair] = [reach, [flood.order[0]!, flood.farthest]];
    const remote = yield* tighten(flood, distances, bounds);
    if (bounds[remote]! <= best) return pair;
    if (!isFromRemote && floods >= FLOODS_BEFORE_PAIRS) {
      pairBounds ??= new PairBounds(distances, bounds);
      const cells = flood.order.subarray(0, flood.visited);
      if ((yield* pairBounds.add(cells, distances)) <= best) return pair;
    }
    let next = isFromRemote ? flood.farthest : remote;
    while (isFromRemote && 4 * distances[next]! > reach) next = flood.stepBack(next);
    yield* flood.spread([next]);
  }
}

/** Bounds each cell's greatest distance by one more flood, and returns the cell with the highest. */
function* tighten(flood: Flooding, distances: Int32Array, bounds: Int32Array): Work<number> {
  const { order, visited } = flood;
  const reach = distances[flood.farthest]!;
  let remote = order[0]!;
  yield* inSpans(visited, (from, to) => {
    for (let i = from; i < to; i++) {
      const cell = order[i]!;
      bounds[cell] = Math.min(bounds[cell]!, reach + distances[cell]!);
      if (bounds[cell] > bounds[remote]!) remote = cell;
    }
  });
  return remote;
}
