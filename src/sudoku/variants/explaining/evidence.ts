// What the step of a variant holds besides the fields of Sudoku's. All of it is plain JSON.

import type { Point } from '../../../core/cell.js';
import type { Constraint } from '../constraint.js';

/**
 * Cells whose digits, each times a weight, add up to a total.
 *
 * @group Explaining
 */
export interface Sum {
  /** One for each cell. */
  readonly terms: readonly {
    /** The cell. */
    readonly cell: Point;
    /** 1 in a cage. It is -1 for a cell that is subtracted, such as an outie or an arrow's circle. */
    readonly weight: number;
    /** The digit that the cell has already, or null. */
    readonly digit: number | null;
  }[];
  /** What the terms make. */
  readonly total: number;
  /** If the 45 rule gives this sum, what the step's houses add up to. Else null. */
  readonly housesTotal: number | null;
}

/**
 * How low, or how high, the candidates let a {@link Sum} go.
 *
 * @group Explaining
 */
export interface Bounds {
  /** Which of the two. */
  readonly side: 'least' | 'most';
  /** What the cells that are added then make. */
  readonly added: number;
  /** What the cells that are subtracted then make. */
  readonly subtracted: number;
}

/**
 * The part that the constraints play in a step.
 *
 * @group Explaining
 */
export interface Evidence {
  /** The constraints that the step rests on, by their places in the variant's list. */
  readonly constraints: readonly number[];
  /** Those same constraints, so that a step can be described without its puzzle. */
  readonly grounds: readonly Constraint[];
  /** The sum that the step reads: that of a constraint, or one that the 45 rule gives. Else null. */
  readonly sum: Sum | null;
  /**
   * The sets of digits that `cells` may hold, or for `'combination-clash'` those that they may not. If
   * the rule tries each way to fill the cells, it lists up to four, with a digit for each cell in turn.
   */
  readonly combinations: readonly (readonly number[])[];
  /** For `'sum-bounds'`. Else null. */
  readonly bounds: Bounds | null;
}
