// Kruskal's algorithm: take the walls in a random order, and open each that parts two regions. The
// same joins up the pieces that a mask leaves of a maze carved by rows or by division.
//
// A plain shuffle jumps all over memory. Two changes make it four times as fast at a million cells:
// - Each wall draws one of 255 turns, and the walls of a turn go in reading order, as a sweep.
// - Three walls in four are settled beforehand, by their neighbours alone: the first wall of a cell
//   always opens, and the last of the four around a post never does.

import { EAST, EAST_WALL, SOUTH, SOUTH_WALL } from '../../codes.js';
import type { Grid } from '../../grid.js';
import { SLICE, type Work } from '../../work.js';
import type { Carver } from '../carver.js';
import { grandparentOf, rootOf, separateRegions, unite, type Regions } from '../regions.js';

/** The turn of the border and of the pattern's walls. */
const NEVER = 255;
/** No trail is needed, so its bits mark a cell's east wall, or twice this its south wall, to stay. */
const EAST_STAYS = 64;
const STAYS_TO_WALL = 5;

interface Plan {
  readonly carver: Carver;
  readonly regions: Regions;
  /** By wall, which is twice its cell, plus 1 for the south side. */
  readonly turns: Uint8Array;
}

export function kruskal(carver: Carver): Work {
  return openInTurn(carver, [settleRow]);
}

/** Makes one perfect maze of pieces that have no loop. */
export function joinPieces(carver: Carver): Work {
  return openInTurn(carver, [uniteRow, keepWallsWithinPieces]);
}

function* openInTurn(carver: Carver, passes: readonly ((plan: Plan, row: number) => void)[]): Work {
  const { grid, logLength } = carver;
  const turns = new Uint8Array(2 * grid.cells.length).fill(NEVER);
  const plan = { carver, turns, regions: separateRegions(grid.end) };
  for (const pass of [drawTurns, ...passes]) {
    yield* carver.eachRow((row) => {
      pass(plan, row);
    });
  }

  const unsettled = new Int32Array(2 * carver.cellCount + 1);
  let count = 0;
  yield* carver.eachRow((row) => (count = listUnsettled(grid, row, unsettled, count)));
  const walls = sortByTurn(unsettled.subarray(0, count), turns);
  const ancestors = new Int32Array(2 * Math.min(count, SLICE));
  for (let start = 0; start < count; start += SLICE) {
    yield openWalls(plan, walls.subarray(start, start + SLICE), ancestors);
  }
  carver.sortLog(logLength, (cell, side) => turns[wallOf(grid, cell, side)]!);
}

function wallOf({ offsets }: Grid, cell: number, side: number): number {
  const isOwn = side === EAST || side === SOUTH;
  return 2 * (isOwn ? cell : cell + offsets[side]!) + 1 - (side & 1);
}

function drawTurns({ carver, turns }: Plan, row: number): void {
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
function settleRow({ carver, regions, turns }: Plan, row: number): void {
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

function uniteRow({ carver, regions }: Plan, row: number): void {
  const { cells, stride, width } = carver.grid;
  for (let cell = row; cell < row + width; cell++) {
    if (!(cells[cell]! & EAST_WALL)) unite(regions, cell, cell + 1);
    if (!(cells[cell]! & SOUTH_WALL)) unite(regions, cell, cell + stride);
  }
}

function keepWallsWithinPieces({ carver, regions }: Plan, row: number): void {
  const { cells, stride, width, end } = carver.grid;
  for (let cell = row; cell < row + width; cell++) {
    const root = rootOf(regions, cell);
    if (root === rootOf(regions, cell + 1)) cells[cell]! |= EAST_STAYS;
    if (cell + stride < end && root === rootOf(regions, cell + stride)) {
      cells[cell]! |= 2 * EAST_STAYS;
    }
  }
}

/** Each wall is written, and the count moves past it only if it is closed, inner and not to stay. */
function listUnsettled(grid: Grid, row: number, walls: Int32Array, listed: number): number {
  let count = listed;
  for (let cell = row; cell < row + grid.width; cell++) {
    if (!grid.isInside(cell)) continue;
    const bits = grid.cells[cell]!;
    const unsettled = bits & grid.insideSides(cell) & ~(bits >> STAYS_TO_WALL);
    walls[count] = 2 * cell;
    count += (unsettled >> EAST) & 1;
    walls[count] = 2 * cell + 1;
    count += (unsettled >> SOUTH) & 1;
  }
  return count;
}

/** A counting sort, which keeps the reading order within a turn. */
function sortByTurn(walls: Int32Array, turns: Uint8Array): Int32Array {
  const places = new Int32Array(NEVER + 1);
  for (let i = 0; i < walls.length; i++) places[turns[walls[i]!]! + 1]!++;
  for (let turn = 1; turn < NEVER; turn++) places[turn]! += places[turn - 1]!;
  const sorted = new Int32Array(walls.length);
  for (let i = 0; i < walls.length; i++) sorted[places[turns[walls[i]!]!]!++] = walls[i]!;
  return sorted;
}

function openWalls({ carver, regions }: Plan, walls: Int32Array, ancestors: Int32Array): number {
  const { offsets } = carver.grid;
  // Grandparents first. These loads wait for nothing, so their cache misses overlap: 15% faster.
  for (let i = 0; i < walls.length; i++) {
    const cell = walls[i]! >> 1;
    ancestors[2 * i] = grandparentOf(regions, cell);
    ancestors[2 * i + 1] = grandparentOf(regions, cell + offsets[EAST + (walls[i]! & 1)]!);
  }
  for (let i = 0; i < walls.length; i++) {
    if (unite(regions, ancestors[2 * i]!, ancestors[2 * i + 1]!)) {
      carver.open(walls[i]! >> 1, EAST + (walls[i]! & 1));
    }
  }
  return walls.length;
}
