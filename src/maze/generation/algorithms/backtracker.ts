// The recursive backtracker: walk to a random unseen neighbour, and go back when there is none.
//
// This is the default algorithm, so its loop is tuned. It works on local variables instead of calling
// the carver, and its stack holds only the cells that had another way to go when the walk left them.
// Together these save about a third of the time.

import { WALLS } from '../../codes.js';
import { SEEN } from '../../grid.js';
import { inSlices, type Work } from '../../work.js';
import { LOG_CELL_SHIFT, DRAW_RANGE, type GridCarver } from '../carver.js';

// V8 compiles a file's private constants in, but reads an import each time.
const SEEN_BIT = SEEN;
const CLOSED_AND_SEEN = WALLS | SEEN;
const DRAW_COUNT = DRAW_RANGE;

export interface Walker {
  cell: number;
  /** The cells to come back to. */
  readonly forks: Int32Array;
  forkCount: number;
}

export function backtracker(carver: GridCarver): Work {
  const { cellCount } = carver.grid;
  const walker = { cell: carver.pickFirstCell(), forks: new Int32Array(cellCount), forkCount: 0 };
  return inSlices(cellCount - 1, (from, to) => {
    addCells(carver, walker, to - from);
  });
}

/** Each new cell is `carver.enter(cell, carver.pickSide(sides))`, written out. */
function addCells(
  { grid, random, sideByDraw, log }: GridCarver,
  walker: Walker,
  count: number,
): void {
  const { cells, offsets, stride } = grid;
  const { forks } = walker;
  let cell = walker.cell | 0;
  let forkCount = walker.forkCount | 0;
  for (let added = 0; added < count; added++) {
    const draw = ((random.next() >>> 8) * DRAW_COUNT) >>> 24;
    let sides = unseenSides(cells, cell, stride);
    while (sides === 0) {
      cell = forks[--forkCount]!;
      sides = unseenSides(cells, cell, stride);
    }
    // The cell is always written, and kept only if it has a second side. A branch here can't be predicted.
    forks[forkCount] = cell;
    forkCount += ((sides & (sides - 1)) + 15) >> 4;

    const side = sideByDraw[sides * DRAW_COUNT + draw]!;
    if (log !== null) log.push((cell << LOG_CELL_SHIFT) | side);
    cells[cell]! &= ~(1 << side);
    cell = (cell + offsets[side]!) | 0;
    cells[cell] = CLOSED_AND_SEEN ^ (1 << (side ^ 2));
  }
  walker.cell = cell;
  walker.forkCount = forkCount;
}

/** `Grid.unseenSides`, on local variables. Each `| 0` spares a check for overflow. */
const unseenSides = (cells: Uint8Array, cell: number, stride: number): number =>
  15 ^
  (((cells[(cell - stride) | 0]! & SEEN_BIT) >> 5) |
    ((cells[(cell + 1) | 0]! & SEEN_BIT) >> 4) |
    ((cells[(cell + stride) | 0]! & SEEN_BIT) >> 3) |
    ((cells[(cell - 1) | 0]! & SEEN_BIT) >> 2));
