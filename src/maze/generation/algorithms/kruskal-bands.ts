// The last stage of Kruskal's algorithm: the walls that their neighbours could not settle, in turn.
//
// A large grid goes a band of rows at a time, so that its regions stay in the processor's cache, which
// is 1.7 times as fast at four million cells. The maze is the same, since the first wall that leaves a
// region always opens. Only a region that touches the seam of two bands may have an earlier wall
// elsewhere. It is *pinned*, and the few walls between two pinned regions wait for a last round over
// the whole grid.

import { EAST, SOUTH } from '../../codes.js';
import type { Grid } from '../../grid.js';
import { inSlices, inSpans, SLICE, type Work } from '../../work.js';
import type { GridCarver } from '../carver.js';
import { grandparentOf, rootOf, uniteRoots, type RegionForest } from '../regions.js';

/** In place of a turn, for the border and the pattern's walls, which never open. */
export const NEVER = 255;
/** These mark a cell's walls that are known to stay closed. They are the bits of the unused trail. */
export const EAST_STAYS = 64;
export const SOUTH_STAYS = 128;
/** A shift by this turns those marks into the bits of their walls. */
const STAYS_TO_WALL = 5;

/** Added to a pinned root, it makes its region larger than any other, so that it stays the root. */
const PINNED = -(2 ** 30);
const BAND_CELLS = 2 ** 18;
const FEWEST_BAND_ROWS = 64;

export interface KruskalState {
  readonly carver: GridCarver;
  readonly regions: RegionForest;
  /** By wall. A cell's east wall has twice the cell's number, and its south wall the next number. */
  readonly turns: Uint8Array;
}

interface WallList {
  readonly walls: Int32Array;
  count: number;
}

export function* openUnsettled(state: KruskalState): Work {
  const { carver, regions } = state;
  const { grid } = carver;
  const { first, end, stride, width, height } = grid;
  // An animation shows the walls of a turn in one sweep.
  const rows = carver.isTraced
    ? height
    : Math.max(FEWEST_BAND_ROWS, Math.ceil(BAND_CELLS / stride));
  const band = Math.min(rows, height) * stride;
  const listed = newList(2 * band + 1);
  const waiting = newList(rows < height ? 2 * carver.grid.cellCount : 0);
  const sorted = new Int32Array(Math.max(listed.walls.length, waiting.walls.length));

  function* markSeams(isPinned: boolean): Work {
    for (let seam = first + band; seam < end; seam += band) {
      for (let cell = seam; cell < seam + width; cell++) setPin(regions, cell, isPinned);
      yield width;
    }
  }

  yield* markSeams(true);
  for (let top = first; top < end; top += band) {
    listed.count = 0;
    for (let row = top; row < Math.min(end, top + band); row += stride) {
      listUnsettled(grid, row, listed);
      yield width;
    }
    yield* openList(state, listed, sorted, waiting);
  }
  yield* markSeams(false);
  if (waiting.count > 0) yield* openList(state, waiting, sorted, newList(0));
}

function newList(room: number): WallList {
  return { walls: new Int32Array(room), count: 0 };
}

function setPin(regions: RegionForest, cell: number, isPinned: boolean): void {
  const root = rootOf(regions, cell);
  if (regions[root]! < PINNED !== isPinned) regions[root]! += isPinned ? PINNED : -PINNED;
}

/** Each wall is written, and the count moves past it only if it is closed, inner and not to stay. */
function listUnsettled(grid: Grid, row: number, list: WallList): void {
  const { walls } = list;
  let { count } = list;
  for (let cell = row; cell < row + grid.width; cell++) {
    if (!grid.isInside(cell)) continue;
    const bits = grid.cells[cell]!;
    const unsettled = bits & grid.insideSides(cell) & ~(bits >> STAYS_TO_WALL);
    walls[count] = 2 * cell;
    count += (unsettled >> EAST) & 1;
    walls[count] = 2 * cell + 1;
    count += (unsettled >> SOUTH) & 1;
  }
  list.count = count;
}

function* openList(
  state: KruskalState,
  list: WallList,
  sorted: Int32Array,
  waiting: WallList,
): Work {
  const { count } = list;
  yield* sortByTurn(list, state.turns, sorted);
  const ancestors = new Int32Array(2 * Math.min(count, SLICE));
  yield* inSlices(count, (from, to) => {
    openWalls(state, sorted.subarray(from, to), ancestors, waiting);
  });
}

/** A counting sort, which keeps the reading order within a turn. */
function* sortByTurn({ walls, count }: WallList, turns: Uint8Array, sorted: Int32Array): Work {
  const places = new Int32Array(NEVER + 1);
  yield* inSpans(count, (from, to) => {
    for (let i = from; i < to; i++) places[turns[walls[i]!]! + 1]!++;
  });
  for (let turn = 1; turn < NEVER; turn++) places[turn]! += places[turn - 1]!;
  yield* inSpans(count, (from, to) => {
    for (let i = from; i < to; i++) sorted[places[turns[walls[i]!]!]!++] = walls[i]!;
  });
}

function openWalls(
  { carver, regions }: KruskalState,
  walls: Int32Array,
  ancestors: Int32Array,
  waiting: WallList,
): void {
  const { offsets } = carver.grid;
  // Grandparents first. These loads wait for nothing, so their cache misses overlap: 15% faster.
  for (let i = 0; i < walls.length; i++) {
    const cell = walls[i]! >> 1;
    ancestors[2 * i] = grandparentOf(regions, cell);
    ancestors[2 * i + 1] = grandparentOf(regions, cell + offsets[EAST + (walls[i]! & 1)]!);
  }
  for (let i = 0; i < walls.length; i++) {
    const a = rootOf(regions, ancestors[2 * i]!);
    const b = rootOf(regions, ancestors[2 * i + 1]!);
    if (a === b) continue;
    if (regions[a]! < PINNED && regions[b]! < PINNED) {
      waiting.walls[waiting.count++] = walls[i]!;
    } else {
      uniteRoots(regions, a, b);
      carver.open(walls[i]! >> 1, EAST + (walls[i]! & 1));
    }
  }
}
