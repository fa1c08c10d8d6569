// The evidence that a hint on a tiling gives. All of it is plain JSON.

import type { Deduction, Step } from '../../explaining/step.js';

/**
 * An open cell of a tiling, with its number.
 *
 * @group Explaining
 */
export interface TilingNumber {
  /** The cell. */
  readonly cell: number;
  /** The number that it shows. */
  readonly value: number;
}

/**
 * One use of one rule on a tiling.
 *
 * @group Explaining
 */
export type TilingDeduction = Deduction<number, TilingNumber>;

/**
 * The proof that a cell of a tiling is safe.
 *
 * @group Explaining
 */
export type TilingStep = Step<number, TilingNumber>;
