// A maze as mutable bytes, for generators and solvers. A cell is an index. A frame of outside cells
// lies all round, so that no loop tests for the border; one column of it serves both left and right.
//
// A byte holds the four walls, OUTSIDE, SEEN, and in its top two bits a trail: the side by which a
// walk came in or went out. So a search needs no stack and no table of parents.

import { Cell, type Point } from '../core/cell.js';
import { fromBytes, opposite, OUTSIDE, PRINTABLE, WALLS, type Layout } from './codes.js';

/** Set on a cell that a walk has reached, and on every outside cell, so that none enters it. */
export const SEEN = 32;
export const TRAIL_SHIFT = 6;
export const WITHOUT_TRAIL = 63;
export const NO_CELL = -1;

/** Times this, a byte's mask works on four cells at once. */
const EACH_BYTE = 0x01010101;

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

  constructor({ width, height, codes }: Layout) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.offsets = Int32Array.of(-stride, 1, stride, -1);
    this.first = stride;
    this.end = stride * (height + 1);
    this.cells = new Uint8Array(4 * Math.ceil((this.end + stride) / 4));

    const { cells } = this;
    new TextEncoder().encodeInto(codes, cells);
    for (let y = height - 1; y >= 0; y--) {
      cells.copyWithin(this.indexAt(0, y), y * width, (y + 1) * width);
      cells[this.indexAt(width, y)] = OUTSIDE | WALLS;
    }
    cells.fill(OUTSIDE | WALLS, 0, this.first).fill(OUTSIDE | WALLS, this.end);
    this.forget();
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
    return this.sidesWithout(cell, SEEN) >> 5;
  }

  /** The sides that lead to another cell. A gap in the border is not one. */
  passages(cell: number): number {
    return ~this.cells[cell]! & this.insideSides(cell);
  }

  /** The neighbour that the cell's trail points to. */
  followTrail(cell: number): number {
    return cell + this.offsets[this.cells[cell]! >> TRAIL_SHIFT]!;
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
  openAll(): void {
    for (let cell = this.first; cell < this.end; cell++) {
      if (this.isInside(cell)) this.cells[cell]! &= ~this.insideSides(cell);
    }
  }

  /** Wipes the marks of a walk. */
  forget(): void {
    const words = new Int32Array(this.cells.buffer);
    for (let i = 0; i < words.length; i++) {
      const kept = words[i]! & ((OUTSIDE | WALLS) * EACH_BYTE);
      words[i] = kept | ((kept & (OUTSIDE * EACH_BYTE)) << 1);
    }
  }

  /** The cells as a Maze keeps them. This is done in place, and the grid is of no use afterwards. */
  intoLayout(): Layout {
    const { width, height, cells } = this;
    const words = new Int32Array(cells.buffer);
    for (let i = 0; i < words.length; i++) {
      words[i] = (words[i]! & ((OUTSIDE | WALLS) * EACH_BYTE)) | (PRINTABLE * EACH_BYTE);
    }
    for (let y = 0; y < height; y++) {
      cells.copyWithin(y * width, this.indexAt(0, y), this.indexAt(width, y));
    }
    return { width, height, codes: fromBytes(cells.subarray(0, width * height)) };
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
