// The two algorithms that remember nothing from row to row. Each leaves a corridor along the top.

import { EAST, EAST_WALL, NORTH, NORTH_WALL } from '../../codes.js';
import type { Work } from '../../work.js';
import type { Carver } from '../carver.js';

/** Binary tree: each cell opens north or east. */
export function binaryTree(carver: Carver): Work {
  return carver.eachRow((row) => {
    binaryTreeRow(carver, row);
  });
}

/** Sidewinder: a run of cells grows east until a coin ends it, and one of its cells opens north. */
export function sidewinder(carver: Carver): Work {
  return carver.eachRow((row) => {
    sidewinderRow(carver, row);
  });
}

function binaryTreeRow(carver: Carver, row: number): void {
  const { grid } = carver;
  for (let cell = row; cell < row + grid.width; cell++) {
    const sides = grid.insideSides(cell) & (NORTH_WALL | EAST_WALL);
    if (sides !== 0 && grid.isInside(cell)) carver.open(cell, carver.pickSide(sides));
  }
}

function sidewinderRow(carver: Carver, row: number): void {
  const { grid, random } = carver;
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
}
