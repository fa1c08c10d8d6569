// The two algorithms that remember nothing from row to row. Each leaves a corridor along the top.

import { EAST, EAST_WALL, NORTH, NORTH_WALL } from '../../codes.js';
import type { Work } from '../../work.js';
import type { GridCarver } from '../carver.js';

/** Binary tree: each cell opens north or east. */
export function binaryTree(carver: GridCarver): Work {
  const { grid } = carver;
  return carver.eachRow((row) => {
    for (let cell = row; cell < row + grid.width; cell++) {
      const sides = grid.insideSides(cell) & (NORTH_WALL | EAST_WALL);
      if (sides !== 0 && grid.isInside(cell)) carver.open(cell, carver.pickSide(sides));
    }
  });
}

/** Sidewinder: a run of cells grows east until a coin toss ends it, and one of its cells opens north. */
export function sidewinder(carver: GridCarver): Work {
  const { grid, random } = carver;
  return carver.eachRow((row) => {
    let runStart = row;
    for (let cell = row; cell < row + grid.width; cell++) {
      if (carver.isInner(cell, EAST) && (!carver.isInner(cell, NORTH) || random.next() & 1)) {
        carver.open(cell, EAST);
        continue;
      }
      const door = runStart + random.below(cell - runStart + 1);
      if (carver.isInner(door, NORTH)) carver.open(door, NORTH);
      runStart = cell + 1;
    }
  });
}
