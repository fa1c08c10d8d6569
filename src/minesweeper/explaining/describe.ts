// Steps and guesses as sentences, with cells named by row and column.

import { checkCell, type Point } from '../../core/cell.js';
import { checkInteger } from '../../core/check.js';
import { MAX_SIDE } from '../rows.js';
import type { BestGuessResult } from '../solving/guessing/best-guess.js';
import {
  inWords,
  nameByRow,
  type CellNames,
  type MinesweeperDescribeOptions,
} from './sentences.js';
import type { Deduction, OpenNumber, Step } from './step.js';

const NAMES: CellNames<Point, OpenNumber> = {
  checkPlace: (name, cell) => checkCell(name, cell, MAX_SIDE, MAX_SIDE),
  checkNumber: (name, number) => {
    checkCell(name, number, MAX_SIDE, MAX_SIDE);
    checkInteger("a number's value", (number as OpenNumber).value, 0, 8);
  },
  nameOf: nameByRow,
  placeOf: (number) => number,
};

/**
 * Puts a step, one of its deductions or the result of {@link bestGuess} into words that a player can
 * follow. Cells are named by row and column from 1: `{ x: 2, y: 0 }` is R1C3, and L1C3 in French. A long
 * proof is shortened to its hardest and its last deduction. The time grows with the proof.
 *
 * @throws `TypeError` or `RangeError` for anything else, a result with no cell, or a wrong option.
 * @example
 * ```ts
 * import { describe, hint, parsePosition } from 'puzzle-engines/minesweeper';
 *
 * const result = hint(parsePosition('0..', { mines: 1 }));
 * if (result.status === 'solved') {
 *   describe(result.step); // → 'The 0 at R1C1 touches no mine, so R1C2 is safe.'
 *   describe(result.step, { detail: 'where' }); // → 'Look at the 0 at R1C1.'
 * }
 * ```
 * @group Explaining
 */
export function describe(
  step: Step | Deduction | BestGuessResult,
  options: MinesweeperDescribeOptions = {},
): string {
  return inWords(step, options, NAMES);
}
