// The two algorithms that make every perfect maze equally likely. Both walk at random, two bits a
// step; a step towards an outside cell is spent standing still, which favours no maze.

import { OUTSIDE } from '../../codes.js';
import { SEEN, TRAIL_SHIFT, WITHOUT_TRAIL } from '../../grid.js';
import type { Work } from '../../work.js';
import type { GridCarver } from '../carver.js';

const STEPS_PER_DRAW = 16;

interface RandomWalk {
  cell: number;
  /** The cells that are not in the maze yet. */
  cellsLeft: number;
}

/** Aldous and Broder: wander, and open the way into each cell that is met for the first time. */
export function* aldousBroder(carver: GridCarver): Work {
  const walker = { cell: carver.pickFirstCell(), cellsLeft: carver.grid.cellCount - 1 };
  do {
    yield wander(carver, walker);
  } while (walker.cellsLeft > 0);
}

function wander(carver: GridCarver, walker: RandomWalk): number {
  const { random, slice } = carver;
  const { cells, offsets } = carver.grid;
  let { cell } = walker;
  let steps = 0;
  while (steps < slice && walker.cellsLeft > 0) {
    steps += STEPS_PER_DRAW;
    const bits = random.next();
    for (let i = 0; i < STEPS_PER_DRAW; i++) {
      const side = (bits >> (2 * i)) & 3;
      const next = cell + offsets[side]!;
      const met = cells[next]!;
      if (met & OUTSIDE) continue;
      if (!(met & SEEN)) {
        carver.enter(cell, side);
        walker.cellsLeft--;
      }
      cell = next;
    }
  }
  walker.cell = cell;
  return steps;
}

/**
 * Wilson: from each cell outside the maze, wander until the maze is met, and carve that walk without
 * its loops. A cell's trail is the side by which the walk last left it, which erases them.
 */
export function* wilson(carver: GridCarver): Work {
  const { cells, first, end } = carver.grid;
  const walker = { cell: first, start: first };
  carver.pickFirstCell();
  while (walker.start < end) {
    if (cells[walker.start]! & SEEN) walker.cell = ++walker.start;
    else yield addWalks(carver, walker);
  }
}

function addWalks(carver: GridCarver, walker: { cell: number; start: number }): number {
  const { random, slice } = carver;
  const { cells, offsets, end } = carver.grid;
  let { cell, start } = walker;
  let steps = 0;
  while (steps < slice && start < end) {
    const bits = random.next();
    for (let i = 0; i < STEPS_PER_DRAW; i++) {
      const side = (bits >> (2 * i)) & 3;
      const next = cell + offsets[side]!;
      const met = cells[next]!;
      steps++;
      if (met & OUTSIDE) continue;
      cells[cell] = (cells[cell]! & WITHOUT_TRAIL) | (side << TRAIL_SHIFT);
      cell = next;
      if (!(met & SEEN)) continue;
      carveTrail(carver, start);
      while (start < end && cells[start]! & SEEN) start++;
      cell = start;
      break;
    }
  }
  walker.cell = cell;
  walker.start = start;
  return steps;
}

function carveTrail(carver: GridCarver, start: number): void {
  const { grid } = carver;
  let cell = start;
  while (!(grid.cells[cell]! & SEEN)) {
    grid.cells[cell]! |= SEEN;
    carver.open(cell, grid.cells[cell]! >> TRAIL_SHIFT);
    cell = grid.followTrail(cell);
  }
}
