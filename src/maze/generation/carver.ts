// What every algorithm carves with: the grid, the random stream, and a log if a trace is wanted.
// Seeds depend on each draw that is made here and in the algorithms.

import type { Random } from '../../core/random.js';
import { opposite, OUTSIDE, WALLS } from '../codes.js';
import { SEEN, TRAIL_SHIFT, type Grid } from '../grid.js';
import { SLICE, type Work } from '../work.js';

/** A log entry is a cell, then a bit that is set for a wall that closes, then two for the side. */
export const LOG_CELL_SHIFT = 3;
export const LOG_CLOSES = 4;

// V8 compiles a file's private constants in, but reads an import each time.
const CLOSED = WALLS;
const SEEN_BIT = SEEN;
const TRAIL_BITS_AT = TRAIL_SHIFT;

/** A side is picked by a number below this, which one, two, three and four sides all divide evenly. */
export const DRAW_RANGE = 12;
const DRAW_COUNT = DRAW_RANGE;
let sideByDraw: Uint8Array | undefined;

/** For each set of sides, the side that each number picks. */
function tabulateDraws(): Uint8Array {
  return Uint8Array.from({ length: 16 * DRAW_RANGE }, (_, i) => {
    const sides = [0, 1, 2, 3].filter((side) => Math.floor(i / DRAW_RANGE) & (1 << side));
    return sides[(i % DRAW_RANGE) % sides.length] ?? 0;
  });
}

export class GridCarver {
  /** The steps of one slice of work, which a small maze must not be charged in full. */
  readonly slice: number;
  readonly sideByDraw: Uint8Array;

  constructor(
    readonly grid: Grid,
    readonly random: Random,
    readonly log: number[] | null,
  ) {
    this.slice = Math.min(SLICE, grid.cellCount);
    this.sideByDraw = sideByDraw ??= tabulateDraws();
  }

  /** One of a set of sides, which is not empty, with no branch and no division. */
  pickSide(sides: number): number {
    const draw = ((this.random.next() >>> 8) * DRAW_COUNT) >>> 24;
    return this.sideByDraw[sides * DRAW_COUNT + draw]!;
  }

  /** A random cell to grow from, marked as seen. */
  pickFirstCell(): number {
    const { cells, first, end } = this.grid;
    let cell = first + this.random.below(end - first);
    while (cells[cell]! & OUTSIDE) cell = cell + 1 < end ? cell + 1 : first;
    cells[cell]! |= SEEN;
    return cell;
  }

  /** Opens the way into a closed, unseen neighbour, leaves a trail back there, and returns it. */
  enter(cell: number, side: number): number {
    const { cells, offsets } = this.grid;
    const next = cell + offsets[side]!;
    const back = opposite(side);
    cells[cell]! &= ~(1 << side);
    cells[next] = (CLOSED ^ (1 << back)) | SEEN_BIT | (back << TRAIL_BITS_AT);
    this.log?.push((cell << LOG_CELL_SHIFT) | side);
    return next;
  }

  open(cell: number, side: number): void {
    this.grid.open(cell, side);
    this.log?.push((cell << LOG_CELL_SHIFT) | side);
  }

  close(cell: number, side: number): void {
    this.grid.close(cell, side);
    this.log?.push((cell << LOG_CELL_SHIFT) | LOG_CLOSES | side);
  }

  /** Calls `visit` with the first cell of each row, as work. */
  *eachRow(visit: (row: number) => unknown): Work {
    const { first, end, stride, width } = this.grid;
    for (let row = first; row < end; row += stride) {
      visit(row);
      yield width;
    }
  }

  get isTraced(): boolean {
    return this.log !== null;
  }

  get logLength(): number {
    return this.log?.length ?? 0;
  }

  /** Puts the walls logged from `start` on in the order of their ranks. */
  sortLog(start: number, rankOf: (cell: number, side: number) => number): void {
    const { log } = this;
    if (!log) return;
    const rank = (entry: number): number => rankOf(entry >> LOG_CELL_SHIFT, entry & 3);
    for (const entry of log.splice(start).sort((a, b) => rank(a) - rank(b))) log.push(entry);
  }

  /** Whether a wall has a cell of the maze on both sides. */
  isInner(cell: number, side: number): boolean {
    const { cells, offsets } = this.grid;
    return ((cells[cell]! | cells[cell + offsets[side]!]!) & OUTSIDE) === 0;
  }
}
