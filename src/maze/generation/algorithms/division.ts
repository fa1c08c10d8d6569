// Recursive division: start with no wall, cut a room across its longer side by a wall with one door,
// and do the same to both halves, down to corridors. A list of waiting rooms stands for the recursion.

import { EAST, SOUTH } from '../../codes.js';
import type { Work } from '../../work.js';
import type { Carver } from '../carver.js';

/** Three numbers a room: its top left cell, its width and its height. */
type Rooms = number[];

/** The grid comes with its inner walls open. */
export function* division(carver: Carver): Work {
  const { first, width, height } = carver.grid;
  const rooms = [first, width, height];
  while (rooms.length > 0) yield divideRooms(carver, rooms);
}

function divideRooms(carver: Carver, rooms: Rooms): number {
  const { random, slice } = carver;
  const { stride } = carver.grid;
  let steps = 0;
  for (; steps < slice && rooms.length > 0; steps++) {
    const height = rooms.pop()!;
    const width = rooms.pop()!;
    const corner = rooms.pop()!;
    if (width === 1 || height === 1) continue;
    if (width > height || (width === height && random.next() & 1)) {
      const left = 1 + random.below(width - 1);
      buildWall(carver, corner + left - 1, stride, height, EAST);
      rooms.push(corner + left, width - left, height, corner, left, height);
      steps += height;
    } else {
      const upper = 1 + random.below(height - 1);
      buildWall(carver, corner + (upper - 1) * stride, 1, width, SOUTH);
      rooms.push(corner + upper * stride, width, height - upper, corner, width, upper);
      steps += width;
    }
  }
  return steps;
}

/** Closes one side of `length` cells that are `offset` apart, but for a door. */
function buildWall(
  carver: Carver,
  start: number,
  offset: number,
  length: number,
  side: number,
): void {
  const door = carver.random.below(length);
  for (let i = 0, cell = start; i < length; i++, cell += offset) {
    if (i !== door && carver.isInner(cell, side)) carver.close(cell, side);
  }
}
