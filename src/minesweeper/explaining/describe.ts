// Steps as sentences, with cells named by row and column.

import type { Point } from '../../core/cell.js';
import { resolveLocale, type DescribeOptions, type Locale } from '../../core/locale.js';
import { checkProof } from './proof.js';
import { tellProof, type Names } from './sentences.js';
import { SQUARE_CHECKS, type Deduction, type OpenNumber, type Step } from './step.js';

const ROW_LETTERS: Readonly<Record<Locale, string>> = { en: 'R', fr: 'L' };

/**
 * Puts a step, or one of its deductions, into words that a player can follow. Cells are named by
 * row and column from 1: `{ x: 2, y: 0 }` is R1C3, and L1C3 in French. A long proof is shortened to
 * its hardest and its last deduction. The time grows with the proof.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or an unknown locale.
 * @example
 * ```ts
 * import { describe, hint, parsePosition } from 'puzzle-engines/minesweeper';
 *
 * const result = hint(parsePosition('0..', { mines: 1 }));
 * if (result.status === 'solved') {
 *   describe(result.step); // → 'The 0 at R1C1 touches no mine, so R1C2 is safe.'
 * }
 * ```
 * @group Explaining
 */
export function describe(step: Step | Deduction, options: DescribeOptions = {}): string {
  const locale = resolveLocale(options);
  const names: Names<Point, OpenNumber> = {
    cell: ({ x, y }) => `${ROW_LETTERS[locale]}${y + 1}C${x + 1}`,
    placeOf: (number) => number,
  };
  return tellProof(checkProof(step, SQUARE_CHECKS), step.rule, names, locale);
}
