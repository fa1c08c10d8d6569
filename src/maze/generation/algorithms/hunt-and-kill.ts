// Hunt-and-kill: walk to random unseen neighbours until stuck, then hunt, in reading order, for an
// unseen cell beside the maze, and walk on from there. The hunt never starts over, which would take
// quadratic time: cells that it had to pass, behind a mask, are noted once the maze comes near them.

import { NO_CELL, SEEN } from '../../grid.js';
import type { Work } from '../../work.js';
import type { GridCarver } from '../carver.js';

interface Hunter {
  cell: number;
  /** The hunt has passed every cell before this one. */
  cursor: number;
  readonly passed: number[];
}

export function* huntAndKill(carver: GridCarver): Work {
  const { cells, first } = carver.grid;
  let start = first;
  while (cells[start]! & SEEN) start++;
  cells[start]! |= SEEN;
  const hunter = { cell: start, cursor: start, passed: [] };
  while (hunter.cell !== NO_CELL) {
    walk(carver, hunter);
    yield carver.slice;
  }
}

function walk(carver: GridCarver, hunter: Hunter): void {
  const { grid, slice } = carver;
  let { cell } = hunter;
  for (let step = 0; step < slice && cell !== NO_CELL; step++) {
    const sides = grid.unseenSides(cell);
    if (cell - grid.stride < hunter.cursor) {
      for (let side = 0; side < 4; side++) {
        const next = cell + grid.offsets[side]!;
        if (sides & (1 << side) && next < hunter.cursor) hunter.passed.push(next);
      }
    }
    cell = sides === 0 ? hunt(carver, hunter) : carver.enter(cell, carver.pickSide(sides));
  }
  hunter.cell = cell;
}

/** Joins the next cell to the maze, and returns it. */
function hunt(carver: GridCarver, hunter: Hunter): number {
  const { grid } = carver;
  while (hunter.passed.length > 0 || hunter.cursor < grid.end) {
    const cell = hunter.passed.length > 0 ? hunter.passed.pop()! : hunter.cursor++;
    if (grid.cells[cell]! & SEEN) continue;
    const sides = grid.insideSides(cell) & ~grid.unseenSides(cell);
    if (sides === 0) continue;
    carver.open(cell, carver.pickSide(sides));
    grid.cells[cell]! |= SEEN;
    return cell;
  }
  return NO_CELL;
}
