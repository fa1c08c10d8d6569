// A maze as mutable bytes, for generators and solvers. A cell is an index. A frame of outside cells
// lies all round, so that no loop tests for the border; one column of it serves both left and right.
//
// A byte holds the four walls, OUTSIDE, SEEN, and in its top two bits a trail: the side by which a
// walk came in or went out. So a search needs no stack and no table of parents.

import { Cell, type Point } from '../core/cell.js';
import { opposite, OUTSIDE, PRINTABLE, WALLS, type BareMaze, type Size } from './codes.js';
import { inSpans, SPAN, type Work } from './work.js';

/** Set on a cell that a walk has reached, and on every outside cell, so that none enters it. */
export const SEEN = 32;
export const TRAIL_SHIFT = 6;
export const WITHOUT_TRAIL = 63;
export const NO_CELL = -1;

// V8 compiles a file's private constants in, but reads an export each time.
const SEEN_BIT = SEEN;
const TRAIL_BITS_AT = TRAIL_SHIFT;
const PRINTABLE_BIT = PRINTABLE;

/** A byte's mask, multiplied by this, works on four cells at once. */
const EACH_BYTE = 0x01010101;
const EACH_OUTSIDE = OUTSIDE * EACH_BYTE;
const UNMARKED = OUTSIDE | WALLS;
const EACH_UNMARKED = UNMARKED * EACH_BYTE;
const FRAME = UNMARKED | SEEN;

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
  /** How many cells the maze has, without those of the pattern. */
  cellCount = 0;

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
    const { cells, stride } = grid;
    cells.fill(FRAME, 0, grid.first).fill(FRAME, grid.end);
    let cellsInRow = 0;
    yield* grid.eachRow((y, start) => {
      // Before a maze is carved, most of its rows are alike.
      if (y > 0 && codes[y] === codes[y - 1]) cells.copyWithin(start, start - stride, start);
      else cellsInRow = readRow(codes[y]!, cells, start);
      cells[start + width] = FRAME;
      grid.cellCount += cellsInRow;
    });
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

  /** Clears `SEEN` and the trails. */
  clearMarks(): Work {
    const words = new Int32Array(this.cells.buffer);
    return inSpans(words.length, (from, to) => {
      for (let i = from; i < to; i++) {
        const kept = words[i]! & EACH_UNMARKED;
        words[i] = kept | ((kept & EACH_OUTSIDE) << 1);
      }
    });
  }

  /** The cells as a Maze keeps them. */
  *toMaze(): Work<BareMaze> {
    const { width, height, cells } = this;
    const row = new Array<number>(width).fill(0);
    const codes: string[] = [];
    yield* this.eachRow((_, start) => codes.push(writeRow(cells, start, row)));
    return { width, height, codes };
  }

  /** Calls `visit` with each row and its first cell. This costs no steps. */
  private eachRow(visit: (y: number, start: number) => unknown): Work {
    const visitRows = (top: number, bottom: number): void => {
      for (let y = top; y < bottom; y++) visit(y, this.indexAt(0, y));
    };
    return inSpans(this.height, visitRows, Math.ceil(SPAN / this.stride));
  }

  /** The sides whose neighbour lacks `flag`, as wall bits multiplied by `flag`. It has no branch. */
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

/** Copies a row of codes into the cells, and returns how many of them are not in the pattern. */
function readRow(row: string, cells: Uint8Array, start: number): number {
  let outside = 0;
  for (let x = 0; x < row.length; x++) {
    const bits = row.charCodeAt(x) & UNMARKED;
    const isOutside = bits >> 4;
    cells[start + x] = bits | (isOutside * SEEN_BIT);
    outside += isOutside;
  }
  return row.length - outside;
}

/** The codes of a row of cells. `buffer` has the length of a row. */
function writeRow(cells: Uint8Array, start: number, buffer: number[]): string {
  for (let x = 0; x < buffer.length; x++) {
    buffer[x] = (cells[start + x]! & UNMARKED) | PRINTABLE_BIT;
  }
  return String.fromCharCode.apply(null, buffer);
}
