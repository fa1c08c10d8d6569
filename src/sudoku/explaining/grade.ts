// How hard a puzzle is for a person.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { gradeJob } from '../../digits/explaining/jobs.js';
import type { GradeResultOf } from '../../digits/explaining/results.js';
import type { Sudoku } from '../sudoku.js';
import { scale } from './scale.js';
import type { Rule } from './step.js';
import { withRules } from './with-rules.js';

/**
 * What {@link grade} found. The rating is from 1.0 to 9.5, on Sudoku Explainer's scale.
 *
 * @group Explaining
 */
export type GradeResult = GradeResultOf<Rule>;

/**
 * Rates the difficulty of a puzzle by the techniques that it takes, not by its number of clues. A player's
 * digits and pencil marks are ignored. Relabelling the digits, transposing the grid or swapping its bands
 * changes nothing in the result.
 *
 * A 9×9 takes from a fraction of a millisecond, if easy, to some tens, if extreme. The default budget is
 * that of {@link solve}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { grade, parse } from 'puzzle-engines/sudoku';
 *
 * const result = grade(parse('1.....2..3.....4'));
 * if (result.status === 'solved') {
 *   [result.difficulty, result.rating, result.hardestRule]; // → ['easy', 1.2, 'hidden-single']
 * }
 * ```
 * @group Explaining
 */
export function grade(grid: Sudoku, options: BudgetOptions = {}): GradeResult {
  return runSync(gradeJob({ ...withRules(grid), scale: scale() }, options));
}

/**
 * {@link grade} in slices that let the event loop turn, for hard or large grids. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link grade} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { gradeAsync, Sudoku } from 'puzzle-engines/sudoku';
 *
 * await gradeAsync(Sudoku.empty(9)); // → { status: 'multiple' }
 * ```
 * @group Explaining
 */
export async function gradeAsync(
  grid: Sudoku,
  options: BudgetOptions & AsyncOptions = {},
): Promise<GradeResult> {
  return runAsync(gradeJob({ ...withRules(grid), scale: scale() }, options), options);
}
