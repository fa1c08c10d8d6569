// Steps and guesses on a tiling as sentences.

import { pointAt } from '../../../core/cell.js';
import { checkInteger, checkObject, checkString, mismatch } from '../../../core/check.js';
import type { Locale } from '../../../core/locale.js';
import { checkOptions } from '../../../core/options.js';
import { MAX_CELLS } from '../../../tilings/shapes/shape.js';
import { inWords, nameByRow, type MinesweeperDescribeOptions } from '../../explaining/sentences.js';
import { MAX_TOUCHING } from '../limits.js';
import type { TilingBestGuessResult } from '../solving/best-guess.js';
import type { TilingDeduction, TilingStep } from './step.js';

/**
 * The options of {@link describe}.
 *
 * @group Explaining
 */
export interface TilingDescribeOptions extends MinesweeperDescribeOptions {
  /**
   * What to call a cell, such as a country on a map. The default is its row and column, as in R2C3.
   * Rings, graphs and tilings that were cut have none, and get `#12`.
   */
  readonly nameCell?: ((cell: number) => string) | undefined;
}

/**
 * Puts a step, one of its deductions or the result of {@link bestGuess} into words that a player can
 * follow. A long proof is shortened to its hardest and its last deduction.
 *
 * @throws `TypeError` or `RangeError` for anything else, a result with no cell, or a wrong option.
 * @example
 * ```ts
 * import { describe, hint, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 3, height: 1 });
 * const result = hint(new TilingPosition(tiling, 1, [0, 'covered', 'covered']));
 * if (result.status === 'solved') {
 *   describe(result.step); // → 'The 0 at R1C1 touches no mine, so R1C2 is safe.'
 *   describe(result.step, { nameCell: (cell) => 'ABC'.charAt(cell) }); // → 'The 0 at A touches no mine, so B is safe.'
 * }
 * ```
 * @group Explaining
 */
export function describe(
  step: TilingStep | TilingDeduction | TilingBestGuessResult,
  options: TilingDescribeOptions = {},
): string {
  checkOptions(options, { nameCell: true });
  const { nameCell } = options;
  if (nameCell !== undefined && typeof nameCell !== 'function')
    throw mismatch('nameCell', 'a function', nameCell);
  const { rowLength } = checkObject('step', step);
  return inWords(step, options, {
    checkPlace: checkAnyCell,
    checkNumber,
    nameOf: (cell, locale) =>
      nameCell
        ? checkString('the name of a cell', nameCell(cell))
        : usualName(cell, rowLength, locale),
    placeOf: ({ cell }) => cell,
  });
}

function usualName(cell: number, rowLength: unknown, locale: Locale): string {
  if (rowLength === undefined) return `#${cell}`;
  const width = checkInteger('step.rowLength', rowLength, 1, MAX_CELLS);
  return nameByRow(pointAt(cell, width), locale);
}

function checkNumber(name: string, number: unknown): void {
  const { cell, value } = checkObject(name, number);
  checkAnyCell(name, cell);
  checkInteger("a number's value", value, 0, MAX_TOUCHING);
}

function checkAnyCell(name: string, cell: unknown): number {
  return checkInteger(name, cell, 0, MAX_CELLS - 1);
}
