// The solver's coordinates on squares. A cell is an index into a flat array with a margin of two cells
// all round, so that neither a neighbour nor a neighbour's neighbour needs a bounds check.

import type { Point } from '../../core/cell.js';
import { CELLS_SCANNED_PER_STEP, type SolverGrid } from './grid.js';

const MARGIN = 2;

export class SquareGrid implements SolverGrid {
  readonly cellCount: number;
  readonly scanSteps: number;
  readonly maxDegree = 8;
  /** The distance from a cell to the one below. One margin serves the rows on both its sides. */
  readonly stride: number;
  /** The length of an array with an entry for each cell and for the margin. */
  readonly length: number;
  /** The distances from a cell to its eight neighbours, in reading order. */
  readonly around: readonly number[];
  /** 1 on the board, 0 in the margin. */
  readonly isInside: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const stride = width + MARGIN;
    this.cellCount = width * height;
    this.stride = stride;
    this.length = stride * (height + 2 * MARGIN) + MARGIN;
    this.scanSteps = Math.ceil(this.length / CELLS_SCANNED_PER_STEP);
    this.around = [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1];
    this.isInside = new Uint8Array(this.length);
    for (let y = 0; y < height; y++)
      this.isInside.fill(1, this.cellAt(0, y), this.cellAt(width, y));
  }

  cellAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  has(cell: number): boolean {
    return this.isInside[cell] === 1;
  }

  cellOfRank(rank: number): number {
    return this.cellAt(0, 0) + rank + MARGIN * ((rank / this.width) | 0);
  }

  offsetsAt(): readonly number[] {
    return this.around;
  }

  addAround(entries: Uint8Array, cell: number, change: number): void {
    const { stride } = this;
    for (let middle = cell - stride; middle <= cell + stride; middle += stride) {
      entries[middle - 1]! += change;
      entries[middle]! += change;
      entries[middle + 1]! += change;
    }
    entries[cell]! -= change;
  }

  pointOf(cell: number): Point {
    return { x: (cell % this.stride) - MARGIN, y: Math.floor(cell / this.stride) - MARGIN };
  }
}
