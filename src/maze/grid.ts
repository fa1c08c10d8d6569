// A maze as mutable bytes, for generators and solvers. A cell is an index. A frame of outside cells
// lies all round, so that no loop tests for the border; one column of it serves both left and right.
//
// A byte holds the four walls, OUTSIDE, SEEN, and in its top two bits a trail: the side by which a
// walk came in or went out. So a search needs no stack and no table of parents.

import { Cell, type Point } from '../core/cell.js';
import {
  fromBytes,
  opposite,
  OUTSIDE,
  PRINTABLE,
  WALLS,
  type BareMaze,
  type Size,
} from './codes.js';
import { inSpans, SPAN, type Work } from './work.js';

/** Set on a cell that a walk has reached, and on every outside cell, so that none enters it. */
export const SEEN = 32;
export const TRAIL_SHIFT = 6;
export const WITHOUT_TRAIL = 63;
export const NO_CELL = -1;

// V8 compiles a file's private constants in, but reads an export each time.
const SEEN_BIT = SEEN;
const TRAIL_BITS_AT = TRAIL_SHIFT;

/** Times this, a byte's mask works on four cells at once. */
const EACH_BYTE = 0x01010101;
const EACH_OUTSIDE = OUTSIDE * EACH_BYTE;
const EACH_UNMARKED = (OUTSIDE | WALLS) * EACH_BYTE;
const EACH_PRINTABLE = PRINTABLE * EACH_BYTE;

export class Grid {
  readonly width: number;
  readonly height: number;
  /** From a cell to the one below it. */
  readonly stride: number;
  /** From a cell to its neighbour on each side. */
  readonly offsets: Int32Array;
  readonly cells: Uint8Array;
  /** The cells of the maze are from `first` up to, but without, `end`. */
  readonly first: number;
  readonly end: number;

  private constructor({ width, height }: Size) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.offsets = Int32Array.of(-stride, 1, stride, -1);
    this.first = stride;
    this.end = stride * (height + 1);
    this.cells = new Uint8Array(4 * Math.ceil((this.end + stride) / 4));
  }

  /** The grid of a maze, with no mark on it. */
  static *of(maze: BareMaze): Work<Grid> {
    const { width, codes } = maze;
    const grid = new Grid(maze);
    const { cells } = grid;
    yield* grid.inBands((top, bottom) => {
      for (let y = top; y < bottom; y++) {
        const start = grid.indexAt(0, y);
        for (let x = 0; x < width; x++) cells[start + x] = codes.charCodeAt(y * width + x);
        cells[grid.indexAt(width, y)] = OUTSIDE | WALLS;
      }
    });
    cells.fill(OUTSIDE | WALLS, 0, grid.first).fill(OUTSIDE | WALLS, grid.end);
    yield* grid.forget();
    return grid;
  }

  indexAt(x: number, y: number): number {
    return (y + 1) * this.stride + x;
  }

  indexOf({ x, y }: Point): number {
    return this.indexAt(x, y);
  }

  cellAt(index: number): Cell {
    return new Cell(index % this.stride, Math.floor(index / this.stride) - 1);
  }

  isInside(cell: number): boolean {
    return (this.cells[cell]! & OUTSIDE) === 0;
  }

  /** The sides, as wall bits, on which the neighbour is a cell of the maze. */
  insideSides(cell: number): number {
    return this.sidesWithout(cell, OUTSIDE) >> 4;
  }

  /** The sides on which the neighbour is a cell of the maze that no walk has reached. */
  unseenSides(cell: number): number {
    return this.sidesWithout(cell, SEEN_BIT) >> 5;
  }

  /** The sides that lead to another cell. A gap in the border is not one. */
  passages(cell: number): number {
    return ~this.cells[cell]! & this.insideSides(cell);
  }

  /** The neighbour that the cell's trail points to. */
  followTrail(cell: number): number {
    return cell + this.offsets[this.cells[cell]! >> TRAIL_BITS_AT]!;
  }

  open(cell: number, side: number): void {
    this.cells[cell]! &= ~(1 << side);
    this.cells[cell + this.offsets[side]!]! &= ~(1 << opposite(side));
  }

  close(cell: number, side: number): void {
    this.cells[cell]! |= 1 << side;
    this.cells[cell + this.offsets[side]!]! |= 1 << opposite(side);
  }

  /** Opens every wall between two cells of the maze. */
  openAll(): Work {
    return inSpans(this.end, (from, to) => {
      for (let cell = from; cell < to; cell++) {
        if (this.isInside(cell)) this.cells[cell]! &= ~this.insideSides(cell);
      }
    });
  }

  /** Wipes the marks of a walk. */
  forget(): Work {
    const words = new Int32Array(this.cells.buffer);
    return inSpans(words.length, (from, to) => {
      for (let i = from; i < to; i++) {
        const kept = words[i]! & EACH_UNMARKED;
        words[i] = kept | ((kept & EACH_OUTSIDE) << 1);
      }
    });
  }

  /** The cells as a Maze keeps them. This is done in place, and the grid is of no use afterwards. */
  *intoMaze(): Work<BareMaze> {
    const { width, height, cells } = this;
    const words = new Int32Array(cells.buffer);
    yield* inSpans(words.length, (from, to) => {
      for (let i = from; i < to; i++) {
        words[i] = (words[i]! & EACH_UNMARKED) | EACH_PRINTABLE;
      }
    });
    yield* this.inBands((top, bottom) => {
      for (let y = top; y < bottom; y++) {
        cells.copyWithin(y * width, this.indexAt(0, y), this.indexAt(width, y));
      }
    });
    return { width, height, codes: fromBytes(cells.subarray(0, width * height)) };
  }

  private inBands(pass: (top: number, bottom: number) => void): Work {
    return inSpans(this.height, pass, Math.ceil(SPAN / this.stride));
  }

  /** `flag` times the wall bits of the sides whose neighbour lacks it, with no branch. */
  sidesWithout(cell: number, flag: number): number {
    const { cells, stride } = this;
    return (
      (~cells[cell - stride]! & flag) |
      ((~cells[cell + 1]! & flag) << 1) |
      ((~cells[cell + stride]! & flag) << 2) |
      ((~cells[cell - 1]! & flag) << 3)
    );
  }
}
