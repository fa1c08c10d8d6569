// The recursive backtracker: walk to a random unseen neighbour, and step back when there is none.
// The way back is the trail in the cells, so there is no recursion and no stack.

import { NO_CELL } from '../../grid.js';
import type { Work } from '../../work.js';
import type { Carver } from '../carver.js';

export function* backtracker(carver: Carver): Work {
  const start = carver.plant();
  for (let cell = start; cell !== NO_CELL; yield carver.slice) cell = dig(carver, cell, start);
}

function dig(carver: Carver, from: number, start: number): number {
  const { grid, slice } = carver;
  let cell = from;
  for (let step = 0; step < slice; step++) {
    const sides = grid.unseenSides(cell);
    if (sides !== 0) cell = carver.enter(cell, carver.pickSide(sides));
    else if (cell === start) return NO_CELL;
    else cell = grid.followTrail(cell);
  }
  return cell;
}
