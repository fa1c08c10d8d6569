// The evidence that hints and explanations give. All of it is plain JSON.

import type { Point } from '../../core/cell.js';
import type { Rule } from '../rules.js';

/**
 * An open cell with its number.
 *
 * @group Explaining
 */
export interface OpenNumber extends Point {
  /** The number that it shows. */
  readonly value: number;
}

/**
 * One use of one rule.
 *
 * @typeParam Place - A cell, which on a tiling is a number.
 * @typeParam Shown - An open cell with its number.
 * @group Explaining
 */
export interface Deduction<Place = Point, Shown = OpenNumber> {
  /** The rule used. */
  readonly rule: Rule;
  /** The numbers that it reads. For `'pair'`, the first is the one that needs more mines. */
  readonly numbers: readonly Shown[];
  /** The mines, deduced earlier, that it counts on. For `'count'`, all of them. */
  readonly knownMines: readonly Place[];
  /** The cells that it proves safe. */
  readonly safe: readonly Place[];
  /** The cells that it proves to be mines. */
  readonly mines: readonly Place[];
  /** Only on a tiling that has rows: the cells in one, by which `describe` names a cell. */
  readonly rowLength?: number;
}

/**
 * The proof that a cell is safe.
 *
 * @typeParam Place - A cell, which on a tiling is a number.
 * @typeParam Shown - An open cell with its number.
 * @group Explaining
 */
export interface Step<Place = Point, Shown = OpenNumber> {
  /** The hardest rule in the proof. */
  readonly rule: Rule;
  /** The cell that is safe. The last deduction may prove others too. */
  readonly cell: Place;
  /** Every number that the proof reads. */
  readonly numbers: readonly Shown[];
  /** The mines deduced on the way. */
  readonly mines: readonly Place[];
  /** The proof in order: deductions that find mines, then the one that finds `cell`. */
  readonly deductions: readonly Deduction<Place, Shown>[];
  /** Only on a tiling that has rows: the cells in one, by which `describe` names a cell. */
  readonly rowLength?: number;
}
