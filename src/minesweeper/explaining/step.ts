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
 * A pattern that players know, by the mines that its numbers still need. The longer two are a 1-2 that
 * goes on in a straight line.
 *
 * @group Explaining
 */
export type NumberPattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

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
  /** For `'pair'`, the pattern that its numbers are part of, if they are. Otherwise null. */
  readonly pattern: NumberPattern | null;
  /** The numbers that it reads. For `'pair'`, the first is the one that needs more mines. */
  readonly numbers: readonly Shown[];
  /** The mines that it counts on, deduced earlier or rightly flagged. For `'count'`, all of them. */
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
  /** Every number that the proof reads. With `rule`, none can be left out. */
  readonly numbers: readonly Shown[];
  /** The mines deduced on the way. A flag that is provably right is not among them. */
  readonly mines: readonly Place[];
  /** The proof in order: deductions that find mines, then the one that finds `cell`. */
  readonly deductions: readonly Deduction<Place, Shown>[];
  /** Only on a tiling that has rows: the cells in one, by which `describe` names a cell. */
  readonly rowLength?: number;
}
