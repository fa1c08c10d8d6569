// Prim's algorithm as mazes use it: join a random cell of the frontier to the maze, by a random side.

import { SEEN } from '../../grid.js';
import type { Work } from '../../work.js';
import type { GridCarver } from '../carver.js';

/** Here SEEN is also set on the frontier. This bit, of the unused trail, marks the cells of the maze. */
const JOINED = 64;

export function* prim(carver: GridCarver): Work {
  const frontier = new Int32Array(carver.grid.cellCount);
  let size = join(carver, carver.pickFirstCell(), frontier, 0);
  do {
    size = grow(carver, frontier, size);
    yield carver.slice;
  } while (size > 0);
}

function grow(carver: GridCarver, frontier: Int32Array, startSize: number): number {
  const { grid, random, slice } = carver;
  let size = startSize;
  for (let step = 0; step < slice && size > 0; step++) {
    const chosen = random.below(size);
    const cell = frontier[chosen]!;
    frontier[chosen] = frontier[--size]!;
    const joinedSides = ~(grid.sidesWithout(cell, JOINED) >> 6) & 15;
    carver.open(cell, carver.pickSide(joinedSides));
    size = join(carver, cell, frontier, size);
  }
  return size;
}

/** Adds a cell to the maze, and its unseen neighbours to the frontier, whose size it returns. */
function join({ grid }: GridCarver, cell: number, frontier: Int32Array, startSize: number): number {
  const { cells, offsets } = grid;
  let size = startSize;
  cells[cell]! |= JOINED;
  for (let side = 0; side < 4; side++) {
    const next = cell + offsets[side]!;
    if (cells[next]! & SEEN) continue;
    cells[next]! |= SEEN;
    frontier[size++] = next;
  }
  return size;
}
