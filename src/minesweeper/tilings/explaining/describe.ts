// Steps on a tiling as sentences.

import { checkInteger, checkObject, checkString, mismatch } from '../../../core/check.js';
import { resolveLocale, type DescribeOptions } from '../../../core/locale.js';
import { checkOptions } from '../../../core/options.js';
import { MAX_CELLS } from '../../../tilings/shapes/shape.js';
import { checkProof, type ProofChecks } from '../../explaining/proof.js';
import { tellProof } from '../../explaining/sentences.js';
import { MAX_TOUCHING } from '../limits.js';
import type { TilingDeduction, TilingNumber, TilingStep } from './step.js';

/**
 * The options of {@link describe}.
 *
 * @group Explaining
 */
export interface TilingDescribeOptions extends DescribeOptions {
  /** What to call a cell, such as its row and column, or a country on a map. The default is `#12`. */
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
 *   describe(result.step); // → 'The 0 at #0 touches no mine, so #1 is safe.'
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
  const { nameCell = (cell) => `#${cell}` } = options;
  if (typeof nameCell !== 'function') throw mismatch('nameCell', 'a function', nameCell);
  const names = {
    cell: (cell: number) => checkString('the name of a cell', nameCell(cell)),
    placeOf: ({ cell }: TilingNumber) => cell,
  };
  return tellProof(checkProof(step, CHECKS), step.rule, names, locale);
}

function checkAnyCell(name: string, cell: unknown): number {
  return checkInteger(name, cell, 0, MAX_CELLS - 1);
}
