// The two cells that are farthest apart. Without loops, the cell farthest from any cell is one of
// them, so two floods do. With loops, each flood bounds every cell's greatest distance by the triangle
// inequality, and floods go on from the cells that could still beat the best pair, by turns the most
// remote and the most central (the idea of Takes and Kosters' BoundingDiameters).
//
// Seeds with `ends: 'farthest'` depend on how ties fall here, and on the order of a flood.

import { NO_CELL } from '../grid.js';
import type { Work } from '../work.js';
import type { Flood } from './flood.js';
import { survey } from './metrics.js';

type Pair = readonly [number, number];

/** Among the cells that `start` leads to. The pair is in reading order. */
export function* farthestPair(flood: Flood, start: number): Work<Pair> {
  yield* flood.spread([start]);
  const hasLoops = survey(flood).loops > 0;
  const remote = flood.farthest;
  yield* flood.spread([remote]);
  const [a, b] = hasLoops ? yield* narrowBounds(flood) : [remote, flood.farthest];
  return a < b ? [a, b] : [b, a];
}

/** Goes on from a finished flood. */
function* narrowBounds(flood: Flood): Work<Pair> {
  const { end } = flood.grid;
  const distances = new Int32Array(end);
  const bounds = { lower: new Int32Array(end), upper: new Int32Array(end).fill(end) };
  let pair: Pair = [NO_CELL, NO_CELL];
  let best = -1;
  for (let wantsCentre = true; ; wantsCentre = !wantsCentre) {
    const reach = flood.measure(distances)[flood.farthest]!;
    if (reach > best) [best, pair] = [reach, [flood.order[0]!, flood.farthest]];
    const { remote, central } = tighten(flood, distances, bounds);
    if (bounds.upper[remote]! <= best) return pair;
    yield* flood.spread([wantsCentre && central !== NO_CELL ? central : remote]);
  }
}

/** Bounds each cell's greatest distance by one more flood, and says where the next could start. */
function tighten(
  { order, visited, farthest }: Flood,
  distances: Int32Array,
  { lower, upper }: { readonly lower: Int32Array; readonly upper: Int32Array },
): { remote: number; central: number } {
  const reach = distances[farthest]!;
  let remote = order[0]!;
  let central = NO_CELL;
  for (let i = 0; i < visited; i++) {
    const cell = order[i]!;
    const distance = distances[cell]!;
    const least = (lower[cell] = Math.max(lower[cell]!, distance, reach - distance));
    const most = (upper[cell] = Math.min(upper[cell]!, reach + distance));
    if (most > upper[remote]!) remote = cell;
    if (least < most && (central === NO_CELL || least < lower[central]!)) central = cell;
  }
  return { remote, central };
}
