// Steps as sentences, with cells named by row and column.

import type { Point } from '../../core/cell.js';
import { resolveLocale, type DescribeOptions, type Locale } from '../../core/locale.js';
import { checkProof } from './proof.js';
import { tellProof, type Names } from './sentences.js';
import { SQUARE_CHECKS, type Deduction, type OpenNumber, type Step } from './step.js';

const inEnglish = ({ x, y }: Point): string => `R${y + 1}C${x + 1}`;
const inFrench = ({ x, y }: Point): string => `L${y + 1}C${x + 1}`;

const NAMES: Readonly<Record<Locale, Names<Point, OpenNumber>>> = {
  en: { cell: inEnglish, number: (number) => `the ${number.value} at ${inEnglish(number)}` },
  fr: { cell: inFrench, number: (number) => `le ${number.value} en ${inFrench(number)}` },
};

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
  return tellProof(checkProof(step, SQUARE_CHECKS), step.rule, NAMES[locale], locale);
}
