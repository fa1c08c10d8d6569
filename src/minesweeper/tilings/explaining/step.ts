// The evidence that a hint on a tiling gives. All of it is plain JSON.

import type { Rule } from '../../rules.js';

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
export interface TilingDeduction {
  /** The rule used. */
  readonly rule: Rule;
  /** The numbers that it reads. For `'pair'`, the first is the one that needs more mines. */
  readonly numbers: readonly TilingNumber[];
  /** The mines, deduced earlier, that it relies on. For `'count'`, that is all of them. */
  readonly knownMines: readonly number[];
  /** The cells that it proves safe. */
  readonly safe: readonly number[];
  /** The cells that it proves to be mines. */
  readonly mines: readonly number[];
}

/**
 * The proof that a cell of a tiling is safe.
 *
 * @group Explaining
 */
export interface TilingStep {
  /** The hardest rule in the proof. */
  readonly rule: Rule;
  /** The cell that is safe. The last deduction may prove others too. */
  readonly cell: number;
  /** Every number that the proof reads. */
  readonly numbers: readonly TilingNumber[];
  /** The mines deduced on the way. */
  readonly mines: readonly number[];
  /** The proof in order: deductions that find mines, then the one that finds `cell`. */
  readonly deductions: readonly TilingDeduction[];
}
