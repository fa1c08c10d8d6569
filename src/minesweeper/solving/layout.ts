// All that the solver asks of a board's geometry. The square grid and a tiling each provide it.

import type { Point } from '../../core/cell.js';

export const CELLS_SCANNED_PER_STEP = 16;

/** A cell is an index into flat arrays, which may have entries that are not on the board. */
export interface Layout {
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
  /** The cell that comes `rank` cells after the first, in reading order. */
  cellOfRank(rank: number): number;
  /** The distances from a cell to its neighbours, in reading order. */
  offsetsAt(cell: number): readonly number[];
  pointOf(cell: number): Point;
}

/** The mines of a board, in the solver's coordinates. */
export interface Field {
  readonly grid: Layout;
  /** 1 on a mine, else 0. */
  readonly mines: Uint8Array;
  /** For each cell, the mines that touch it. */
  readonly numbers: Uint8Array;
  clear(): void;
  /** Lays a mine on a safe cell, or lifts the one that is there. Returns 1 or -1 accordingly. */
  toggle(cell: number): number;
}
