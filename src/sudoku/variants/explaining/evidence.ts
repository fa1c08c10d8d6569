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
 * How low, or how high, the candidates let a {@link Sum} go, apart from the cell that the step strikes.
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
  /** The digit that each term then counts for, or null for the cell that is struck. */
  readonly digits: readonly (number | null)[];
}

/**
 * How near some cells of a {@link Sum} can come to the amount that it needs from them.
 *
 * @group Explaining
 */
export interface Miss {
  /**
   * The digits that fail alike in the cell that is struck, of which the other empty cells must make the
   * rest. For `'required-digit'`, the digit that all the empty cells try to do without.
   */
  readonly digits: readonly number[];
  /** The nearest that those cells make below that amount, each times its weight. Null if nothing. */
  readonly below: number | null;
  /** The nearest above it. */
  readonly above: number | null;
}

/**
 * What a step takes from the candidates of some cells.
 *
 * @group Explaining
 */
export interface Premise {
  /** It holds for each of these. */
  readonly cells: readonly Point[];
  /** How the cell's digit stands to `digits`, of which a bound has one. */
  readonly relation: 'among' | 'not-among' | 'at-least' | 'at-most';
  /** In rising order. */
  readonly digits: readonly number[];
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
   * the rule tries each way to fill the cells, it lists up to six, with a digit for each cell in turn.
   * For a sandwich or an X-sum, they are the sets that can still make its sum.
   */
  readonly combinations: readonly (readonly number[])[];
  /** For `'combination-clash'`, the sets that remain. */
  readonly combinationsLeft: readonly (readonly number[])[];
  /** For a sum that can be filled in too many ways to list, why the step's digits fail. */
  readonly misses: readonly Miss[];
  /** For a rule that reads a whole line or circle, what it needs to know of the cells there. */
  readonly premises: readonly Premise[];
  /** For `'sum-bounds'`. Else null. */
  readonly bounds: Bounds | null;
}
