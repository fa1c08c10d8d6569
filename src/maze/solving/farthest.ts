// The two cells that are farthest apart. Without loops, the cell farthest from any cell is one of
// them, so two floods do. With loops, each flood bounds every cell's greatest distance by the triangle
// inequality, until no cell can beat the best pair (the idea of Takes and Kosters' BoundingDiameters).
// Floods start by turns from the cell with the highest bound, and from a quarter of the way along that
// cell's longest path, which rules out the cells around it. Halfway took several times as many floods.
//
// Seeds with `ends: 'farthest'` depend on how ties fall here, and on the order of a flood. So
// `PairBounds` only ends the search sooner, and has no say in where a flood starts.

import { NO_CELL } from '../grid.js';
import { fillInSpans, inSpans, type Work } from '../work.js';
import type { Flood } from './flood.js';
import { metricsOf } from './metrics.js';
import { PairBounds } from './pair-bounds.js';

/** Most mazes are done by then, and so never pay for the memory of `PairBounds`. */
const FLOODS_BEFORE_PAIRS = 32;

export type CellPair = readonly [number, number];

export type GivenEnds = readonly [entry: number | undefined, exit: number | undefined];

/** Finds the other end of a maze, for one that is fixed. */
export type PartnerOf = (cell: number) => Work<number>;

/** Among the cells that `start` leads to. The lower number comes first. */
export function* farthestPair(flood: Flood, start: number): Work<CellPair> {
  yield* flood.spread([start]);
  const hasLoops = (yield* metricsOf(flood)).loops > 0;
  const remote = flood.farthest;
  yield* flood.spread([remote]);
  return sorted(hasLoops ? yield* narrowBounds(flood) : [remote, flood.farthest]);
}

/** The entry and the exit, as far apart as they can be if at most one of them is given. */
export function farthestEnds(flood: Flood, given: GivenEnds, start: number): Work<CellPair> {
  if (given.every((cell) => cell === undefined)) return farthestPair(flood, start);
  return completeEnds(given, start, function* (cell) {
    yield* flood.spread([cell]);
    return flood.farthest;
  });
}

/** The entry and the exit, of which at most one is given. With neither, the search begins at `start`. */
export function* completeEnds(
  [entry, exit]: GivenEnds,
  start: number,
  partnerOf: PartnerOf,
): Work<CellPair> {
  if (entry !== undefined) return [entry, yield* partnerOf(entry)];
  if (exit !== undefined) return [yield* partnerOf(exit), exit];
  const remote = yield* partnerOf(start);
  return sorted([remote, yield* partnerOf(remote)]);
}

function sorted([a, b]: CellPair): CellPair {
  return a < b ? [a, b] : [b, a];
}

/** Goes on from a finished flood. */
function* narrowBounds(flood: Flood): Work<CellPair> {
  const { end } = flood;
  const distances = new Int32Array(end);
  const bounds = new Int32Array(end);
  yield* fillInSpans(bounds, end);
  let pair: CellPair = [NO_CELL, NO_CELL];
  let best = -1;
  let pairBounds: PairBounds | undefined;
  for (let floods = 1; ; floods++) {
    const isFromRemote = floods % 2 === 1;
    const reach = (yield* flood.measure(distances))[flood.farthest]!;
    if (reach > best) {
      best = reach;
      pair = [flood.order[0]!, flood.farthest];
    }
    const remote = yield* tighten(flood, distances, bounds);
    if (bounds[remote]! <= best) return pair;
    if (!isFromRemote && floods >= FLOODS_BEFORE_PAIRS) {
      pairBounds ??= yield* PairBounds.from(distances, bounds);
      const cells = flood.order.subarray(0, flood.visited);
      if ((yield* pairBounds.add(cells, distances)) <= best) return pair;
    }
    yield* flood.spread([isFromRemote ? yield* quarterWay(flood, reach) : remote]);
  }
}

/** The cell a quarter of the way from the source to the farthest cell, which is `reach` moves away. */
function* quarterWay(flood: Flood, reach: number): Work<number> {
  let cell = flood.farthest;
  yield* inSpans(reach - (reach >> 2), (from, to) => {
    for (let move = from; move < to; move++) cell = flood.stepBack(cell);
  });
  return cell;
}

/** Bounds each cell's greatest distance by one more flood, and returns the cell with the highest. */
function* tighten(flood: Flood, distances: Int32Array, bounds: Int32Array): Work<number> {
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
