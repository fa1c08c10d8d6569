// Rooms: finding places for them, and opening them in a carved maze.

import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { Area } from '../area.js';
import { OUTSIDE } from '../codes.js';
import { Grid } from '../grid.js';
import type { Maze } from '../maze.js';
import { copyInSpans, inSlices, type Work } from '../work.js';
import type { GridCarver } from './carver.js';
import type { RoomRequest } from './request.js';

const TRIES_FOR_A_ROOM = 200;

/**
 * Scatters the rooms with a corridor's width between them, making them smaller if need be. If even the
 * smallest don't fit that way, they are packed side by side. The list is in reading order.
 */
export function* placeRooms(
  blank: Maze,
  wanted: RoomRequest,
  random: Random,
): Work<readonly Area[]> {
  const { count, min } = wanted;
  const grid = yield* Grid.of(blank);
  let rooms: Area[] = [];
  if (min <= Math.min(grid.width, grid.height) && count * min * min <= grid.width * grid.height) {
    const longest = Math.min(wanted.max, Math.max(grid.width, grid.height));
    let spread = longest - min;
    rooms = yield* scatter(grid, { count, min, max: longest }, random);
    while (rooms.length < count && spread > 0) {
      spread >>= 1;
      rooms = yield* scatter(grid, { count, min, max: min + spread }, random);
    }
  }
  if (rooms.length < count) rooms = yield* pack(grid, min);
  if (rooms.length < count) {
    throw new GenerationError(
      `the rooms don't fit: ${count} were asked for, and ${rooms.length} of ${min}×${min} cells could be placed in the ${grid.width}×${grid.height} maze`,
    );
  }
  return yield* inReadingOrder(random.shuffle(rooms).slice(0, count), grid.height);
}

/** Row by row, since one sort of all the rooms could not pause. */
function* inReadingOrder(rooms: readonly Area[], height: number): Work<readonly Area[]> {
  const byRow = Array.from({ length: height }, (): Area[] => []);
  yield* inSlices(rooms.length, (from, to) => {
    for (const room of rooms.slice(from, to)) byRow[room.y]!.push(Object.freeze(room));
  });
  const sorted: Area[] = [];
  for (const row of byRow) {
    sorted.push(...row.sort((a, b) => a.x - b.x));
    yield row.length;
  }
  return Object.freeze(sorted);
}

/** Stops at the first room that finds no place. */
function* scatter(grid: Grid, { count, min, max }: RoomRequest, random: Random): Work<Area[]> {
  const taken = yield* copyInSpans(grid.cells, new Uint8Array(grid.cells.length));
  const rooms: Area[] = [];
  const sideUpTo = (limit: number): number => min + random.below(Math.min(max, limit) - min + 1);
  let triesLeft = TRIES_FOR_A_ROOM;
  while (rooms.length < count && triesLeft > 0) {
    triesLeft--;
    const [width, height] = [sideUpTo(grid.width), sideUpTo(grid.height)];
    const x = random.below(grid.width - width + 1);
    const y = random.below(grid.height - height + 1);
    let isFree = true;
    for (let row = y; row < y + height && isFree; row++) {
      const start = grid.indexAt(x, row);
      isFree = !taken.subarray(start, start + width).some((bits) => bits & OUTSIDE);
      yield width;
    }
    if (!isFree) continue;
    for (let row = y - 1; row <= y + height; row++) {
      const start = grid.indexAt(x, row);
      taken.fill(OUTSIDE, Math.max(0, start - 1), start + width + 1);
      yield width;
    }
    rooms.push({ x, y, width, height });
    triesLeft = TRIES_FOR_A_ROOM;
  }
  return rooms;
}

/** Every square that fits, each as early in reading order as it can be. */
function* pack(grid: Grid, side: number): Work<Area[]> {
  const rooms: Area[] = [];
  // By column, how many free cells there are from this row upwards.
  const depths = new Int32Array(grid.width);
  for (let y = 0; y < grid.height; y++) {
    let deepColumns = 0;
    for (let x = 0; x < grid.width; x++) {
      depths[x] = grid.isInside(grid.indexAt(x, y)) ? depths[x]! + 1 : 0;
      deepColumns = depths[x]! >= side ? deepColumns + 1 : 0;
      if (deepColumns < side) continue;
      rooms.push({ x: x - side + 1, y: y - side + 1, width: side, height: side });
      depths.fill(0, x - side + 1, x + 1);
      deepColumns = 0;
    }
    yield grid.width;
  }
  return rooms;
}

/** Opens every wall within each room. With `shut`, it also closes every wall around it. */
export function* clearRooms(
  carver: GridCarver,
  rooms: readonly Area[],
  { shut }: { shut: boolean },
): Work {
  const { grid } = carver;
  for (const { x, y, width, height } of rooms) {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const cell = grid.indexAt(x + column, y + row);
        const isInner = [row > 0, column < width - 1, row < height - 1, column > 0];
        for (let side = 0; side < 4; side++) {
          const isClosed = (grid.cells[cell]! & (1 << side)) !== 0;
          if (isInner[side] && isClosed) carver.open(cell, side);
          else if (shut && !isInner[side] && !isClosed) carver.close(cell, side);
        }
      }
      yield width;
    }
  }
}

/** By cell, the number of its room, from 1, or 0 in a corridor. */
export function* numberRooms(grid: Grid, rooms: readonly Area[]): Work<Int32Array> {
  const numbers = new Int32Array(grid.end);
  for (const [index, { x, y, width, height }] of rooms.entries()) {
    for (let row = y; row < y + height; row++) {
      numbers.fill(index + 1, grid.indexAt(x, row), grid.indexAt(x + width, row));
      yield width;
    }
  }
  return numbers;
}
