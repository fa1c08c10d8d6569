// Kruskal's algorithm: take the walls in a random order, and open each that parts two regions. The
// same joins up the pieces that a mask leaves of a maze carved by rows or by division.
//
// A plain shuffle jumps all over memory. Two changes make it four times as fast at a million cells:
// - Each wall draws one of 255 turns, and the walls of a turn go in reading order, as a sweep.
// - Three walls in four are settled beforehand, by their neighbours alone: the first wall of a cell
//   always opens, and the last of the four around a post never does.

import { EAST, EAST_WALL, SOUTH, SOUTH_WALL } from '../../codes.js';
import type { Grid } from '../../grid.js';
import { fillInSpans, type Work } from '../../work.js';
import type { GridCarver } from '../carver.js';
import { ALONE, rootOf, unite } from '../regions.js';
import {
  EAST_STAYS,
  NEVER,
  openUnsettled,
  SOUTH_STAYS,
  type KruskalState,
} from './kruskal-bands.js';

export function kruskal(carver: GridCarver): Work {
  return openInTurn(carver, [settleRow]);
}

/** Makes one perfect maze of pieces that have no loop. */
export function joinPieces(carver: GridCarver): Work {
  return openInTurn(carver, [uniteRow, keepWallsWithinPieces]);
}

function* openInTurn(
  carver: GridCarver,
  passes: readonly ((state: KruskalState, row: number) => void)[],
): Work {
  const { grid, logLength } = carver;
  const turns = new Uint8Array(2 * grid.cells.length);
  const regions = new Int32Array(grid.end);
  yield* fillInSpans(turns, NEVER);
  yield* fillInSpans(regions, ALONE);
  const state = { carver, turns, regions };
  for (const pass of [drawTurns, ...passes]) {
    yield* carver.eachRow((row) => {
      pass(state, row);
    });
  }
  yield* openUnsettled(state);
  carver.sortLog(logLength, (cell, side) => turns[wallOf(grid, cell, side)]!);
}

function wallOf({ offsets }: Grid, cell: number, side: number): number {
  const isOwn = side === EAST || side === SOUTH;
  return 2 * (isOwn ? cell : cell + offsets[side]!) + 1 - (side & 1);
}

function drawTurns({ carver, turns }: KruskalState, row: number): void {
  const { random, grid } = carver;
  for (let cell = row; cell < row + grid.width; cell++) {
    const bits = random.next();
    if (carver.isInner(cell, EAST)) turns[2 * cell] = ((bits >>> 16) * NEVER) >>> 16;
    if (carver.isInner(cell, SOUTH)) turns[2 * cell + 1] = ((bits & 0xffff) * NEVER) >>> 16;
  }
}

// With no branch, since each would be a coin toss that the processor can't predict.
const earlier = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));
const later = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

/** The sides of a cell in the reading order of their walls, two bits each: north, west, east, south. */
const SIDES_IN_ORDER = 0b10_01_11_00;

/** A wall's key is four times its turn, plus its place in reading order among the four compared. */
function settleRow({ carver, regions, turns }: KruskalState, row: number): void {
  const { cells, offsets, stride, width } = carver.grid;
  for (let cell = row; cell < row + width; cell++) {
    const east = 4 * turns[2 * cell]!;
    const south = 4 * turns[2 * cell + 1]!;
    const last = later(
      later(east, south + 1),
      later(4 * turns[2 * cell + 3]! + 2, 4 * turns[2 * (cell + stride)]! + 3),
    );
    // The four walls at the cell's south-east post: its own two, then the south wall of its east
    // neighbour, then the east wall of its south neighbour.
    const place = last & 3;
    const owner = cell + (place >> 1) * (1 + (place & 1) * (stride - 1));
    cells[owner]! |= EAST_STAYS << ((place ^ (place >> 1)) & 1);

    const first = earlier(
      earlier(4 * turns[2 * (cell - stride) + 1]!, 4 * turns[2 * cell - 2]! + 1),
      earlier(east + 2, south + 3),
    );
    if (first >= 4 * NEVER) continue;
    const side = (SIDES_IN_ORDER >> (2 * (first & 3))) & 3;
    const next = cell + offsets[side]!;
    // When two cells choose the same wall, the second stays the root of their region.
    if (regions[next] === cell) continue;
    regions[cell] = next;
    carver.open(cell, side);
  }
}

function uniteRow({ carver, regions }: KruskalState, row: number): void {
  const { cells, stride, width } = carver.grid;
  for (let cell = row; cell < row + width; cell++) {
    if (!(cells[cell]! & EAST_WALL)) unite(regions, cell, cell + 1);
    if (!(cells[cell]! & SOUTH_WALL)) unite(regions, cell, cell + stride);
  }
}

function keepWallsWithinPieces({ carver, regions }: KruskalState, row: number): void {
  const { cells, stride, width, end } = carver.grid;
  for (let cell = row; cell < row + width; cell++) {
    const root = rootOf(regions, cell);
    if (root === rootOf(regions, cell + 1)) cells[cell]! |= EAST_STAYS;
    if (cell + stride < end && root === rootOf(regions, cell + stride)) {
      cells[cell]! |= SOUTH_STAYS;
    }
  }
}
