// All that the solver asks of a board's geometry. The square grid and a tiling each provide it.

import type { Point } from '../../core/cell.js';

export const CELLS_SCANNED_PER_STEP = 16;

/** A cell is an index into flat arrays, which may have entries that are not on the board. */
export interface SolverGrid {
  /** The cells on the board. */
  readonly cellCount: number;
  /** The length of an array with an entry for each cell. */
  readonly length: number;
  /** What one pass over such an array costs the budget. */
  readonly scanSteps: number;
  /** The most neighbours that a cell has. */
  readonly maxDegree: number;
  /** Whether the entry is a cell of the board. */
  has(cell: number): boolean;
  /** The cell whose rank, or place in reading order from 0, is `rank`. */
  cellOfRank(rank: number): number;
  /** The distances from a cell to its neighbours, in reading order. */
  offsetsAt(cell: number): readonly number[];
  /** Adds `change` to the entry of each of the cell's neighbours. */
  addAround(entries: Uint8Array, cell: number, change: number): void;
  pointOf(cell: number): Point;
}

/** In reading order. */
export function neighboursOf(grid: SolverGrid, cell: number): number[] {
  const around = grid.offsetsAt(cell).map((offset) => cell + offset);
  return around.filter((neighbour) => grid.has(neighbour));
}
