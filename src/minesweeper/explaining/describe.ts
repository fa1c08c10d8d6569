// Steps as sentences, with cells named by row and column.

import { checkCell, type Point } from '../../core/cell.js';
import { checkInteger } from '../../core/check.js';
import { resolveLocale, type DescribeOptions } from '../../core/locale.js';
import { MAX_SIDE } from '../rows.js';
import { checkProof, type ProofChecks } from './proof.js';
import { nameByRow, tellProof, type Names } from './sentences.js';
import type { Deduction, OpenNumber, Step } from './step.js';

const CHECKS: ProofChecks = {
  place: (name, cell) => checkCell(name, cell, MAX_SIDE, MAX_SIDE),
  number: (name, number) => {
    checkCell(name, number, MAX_SIDE, MAX_SIDE);
    checkInteger("a number's value", (number as OpenNumber).value, 0, 8);
  },
};

/**
 * Puts a step, or one of its deductions, into words that a player can follow. Cells are named by
 * row and column from 1: `{ x: 2, y: 0 }` is R1C3, and L1C3 in French. A long proof is shortened to
 * its hardest and its last deduction. The time grows with the proof.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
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
    cell: (cell) => nameByRow(cell, locale),
    placeOf: (number) => number,
  };
  return tellProof(checkProof(step, CHECKS), step.rule, names, locale);
}
