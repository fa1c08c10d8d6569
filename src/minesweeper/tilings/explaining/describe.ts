// Steps on a tiling as sentences.

import { checkInteger, checkObject, checkString, mismatch } from '../../../core/check.js';
import { resolveLocale, type DescribeOptions, type Locale } from '../../../core/locale.js';
import { checkOptions } from '../../../core/options.js';
import { MAX_CELLS } from '../../../tilings/shapes/shape.js';
import { checkProof, type ProofChecks } from '../../explaining/proof.js';
import { nameByRow, tellProof } from '../../explaining/sentences.js';
import { MAX_TOUCHING } from '../limits.js';
import type { TilingDeduction, TilingNumber, TilingStep } from './step.js';

/**
 * The options of {@link describe}.
 *
 * @group Explaining
 */
export interface TilingDescribeOptions extends DescribeOptions {
  /**
   * What to call a cell, such as a country on a map. The default is its row and column, as in R2C3.
   * Rings, graphs and tilings that were cut have none, and get `#12`.
   */
  readonly nameCell?: ((cell: number) => string) | undefined;
}

const CHECKS: ProofChecks = {
  place: checkAnyCell,
  number: (name, number) => {
    const { cell, value } = checkObject(name, number);
    checkAnyCell(name, cell);
    checkInteger("a number's value", value, 0, MAX_TOUCHING);
  },
};

/**
 * Puts a step, or one of its deductions, into words that a player can follow. A long proof is
 * shortened to its hardest and its last deduction.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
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
  step: TilingStep | TilingDeduction,
  options: TilingDescribeOptions = {},
): string {
  checkOptions(options, { nameCell: true });
  const locale = resolveLocale(options);
  const proof = checkProof(step, CHECKS);
  const { nameCell = defaultNames(step.rowLength, locale) } = options;
  if (typeof nameCell !== 'function') throw mismatch('nameCell', 'a function', nameCell);
  const names = {
    cell: (cell: number) => checkString('the name of a cell', nameCell(cell)),
    placeOf: ({ cell }: TilingNumber) => cell,
  };
  return tellProof(proof, step.rule, names, locale);
}

function defaultNames(rowLength: number | undefined, locale: Locale): (cell: number) => string {
  if (rowLength === undefined) return (cell) => `#${cell}`;
  checkInteger('step.rowLength', rowLength, 1, MAX_CELLS);
  return (cell) => nameByRow({ x: cell % rowLength, y: Math.floor(cell / rowLength) }, locale);
}

function checkAnyCell(name: string, cell: unknown): number {
  return checkInteger(name, cell, 0, MAX_CELLS - 1);
}
