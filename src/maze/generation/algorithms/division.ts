// Recursive division: start with no wall, cut an area across its longer side by a wall with one door,
// and do the same to both halves, down to corridors. A list of waiting areas stands for the recursion.

import { EAST, SOUTH } from '../../codes.js';
import type { Work } from '../../work.js';
import type { GridCarver } from '../carver.js';

/** Three numbers an area: its top left cell, its width and its height. */
type WaitingAreas = number[];

/** The grid comes with its inner walls open. */
export function* division(carver: GridCarver): Work {
  const { first, width, height } = carver.grid;
  const areas = [first, width, height];
  while (areas.length > 0) yield divideAreas(carver, areas);
}

function divideAreas(carver: GridCarver, areas: WaitingAreas): number {
  const { random, slice } = carver;
  const { stride } = carver.grid;
  let steps = 0;
  while (steps < slice && areas.length > 0) {
    steps++;
    const height = areas.pop()!;
    const width = areas.pop()!;
    const corner = areas.pop()!;
    if (width === 1 || height === 1) continue;
    if (width > height || (width === height && random.next() & 1)) {
      const left = 1 + random.below(width - 1);
      buildWall(carver, corner + left - 1, stride, height, EAST);
      areas.push(corner + left, width - left, height, corner, left, height);
      steps += height;
    } else {
      const upper = 1 + random.below(height - 1);
      buildWall(carver, corner + (upper - 1) * stride, 1, width, SOUTH);
      areas.push(corner + upper * stride, width, height - upper, corner, width, upper);
      steps += width;
    }
  }
  return steps;
}

/** Closes one side of `length` cells that are `offset` apart, but for a door. */
function buildWall(
  carver: GridCarver,
  start: number,
  offset: number,
  length: number,
  side: number,
): void {
  const door = carver.random.below(length);
  for (let i = 0; i < length; i++) {
    const cell = start + i * offset;
    if (i !== door && carver.isInner(cell, side)) carver.close(cell, side);
  }
}
