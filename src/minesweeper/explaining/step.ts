// The evidence that hints and explanations give. All of it is plain JSON.

import { checkCell, type Point } from '../../core/cell.js';
import { checkInteger } from '../../core/check.js';
import { MAX_SIDE } from '../rows.js';
import type { Rule } from '../rules.js';
import type { Grid } from '../solving/grid.js';
import type { Naming, ProofChecks } from './proof.js';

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
 * @group Explaining
 */
export interface Deduction {
  /** The rule used. */
  readonly rule: Rule;
  /** The numbers that it reads. For `'pair'`, the first is the one that needs more mines. */
  readonly numbers: readonly OpenNumber[];
  /** The mines, deduced earlier, that it counts on. For `'count'`, all of them. */
  readonly knownMines: readonly Point[];
  /** The cells that it proves safe. */
  readonly safe: readonly Point[];
  /** The cells that it proves to be mines. */
  readonly mines: readonly Point[];
}

/**
 * The proof that a cell is safe.
 *
 * @group Explaining
 */
export interface Step {
  /** The hardest rule in the proof. */
  readonly rule: Rule;
  /** The cell that is safe. The last deduction may prove others too. */
  readonly cell: Point;
  /** Every number that the proof reads. */
  readonly numbers: readonly OpenNumber[];
  /** The mines deduced on the way. */
  readonly mines: readonly Point[];
  /** The proof in order: deductions that find mines, then the one that finds `cell`. */
  readonly deductions: readonly Deduction[];
}

export function namingOn(
  grid: Grid,
  numberAt: (point: Point) => number,
): Naming<Point, OpenNumber> {
  return {
    place: (cell) => grid.pointOf(cell),
    number: (cell) => {
      const point = grid.pointOf(cell);
      return { x: point.x, y: point.y, value: numberAt(point) };
    },
  };
}

export const SQUARE_CHECKS: ProofChecks = {
  place: (name, cell) => checkCell(name, cell, MAX_SIDE, MAX_SIDE),
  number: (name, number) => {
    checkCell(name, number, MAX_SIDE, MAX_SIDE);
    checkInteger("a number's value", (number as OpenNumber).value, 0, 8);
  },
};
