// What each kind of tiling works out from its few parameters: who touches whom, and where cells lie.

import type { Point } from '../../core/cell.js';
import type { Side } from './side.js';

/** These stand in place of a cell: the plane beyond the outer edge, or a hole that `keep` has cut. */
export const EXTERIOR = -1;
export const HOLE = -2;

export const MAX_CELLS = 4_000_000;

/**
 * A rectangle, in the units of a tiling.
 *
 * @group Values
 */
export interface Bounds {
  /** The least `x`. */
  readonly left: number;
  /** The least `y`. */
  readonly top: number;
  /** The distance from there to the greatest `x`. */
  readonly width: number;
  /** The distance from there to the greatest `y`. */
  readonly height: number;
}

/**
 * The lists of cells come from integer arithmetic alone, since seeds depend on them. They may hold
 * `EXTERIOR` and `HOLE`, and on a tiny wrapped grid a cell twice or the cell itself.
 */
export interface TilingShape {
  readonly cellCount: number;
  /** True if that is known without a search. */
  readonly isOnePiece: boolean;
  readonly wraps: boolean;
  /** Where the cells come in rows that repeat every second row, the length of one. */
  readonly rowLength: number | null;
  /** The cell across each side, in the order of `sidesOf`. */
  across(cell: number): number[];
  /** The cells that share a side or a corner. */
  around(cell: number): number[];
  /** Clockwise. */
  sidesOf(cell: number): Side[];
  centerOf(cell: number): Point;
  /** A negative number where there is no cell. */
  cellAt(point: Point): number;
  bounds(): Bounds;
}

/** The true neighbours among `listed`, each once, in increasing order. */
export function distinctNeighbors(cell: number, listed: readonly number[]): number[] {
  const sorted = listed.filter((other) => other >= 0 && other !== cell).sort((a, b) => a - b);
  return sorted.filter((other, i) => other !== sorted[i - 1]);
}

export function boundsOf(points: Iterable<Point>): Bounds {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left, height: bottom - top };
}
