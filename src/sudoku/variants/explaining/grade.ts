// How hard a variant is for a person.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { gradeJob } from '../../../digits/explaining/jobs.js';
import type { GradeResultOf } from '../../../digits/explaining/results.js';
import type { Variant } from '../variant.js';
import type { Rule } from './rulebook.js';
import { withRules } from './with-rules.js';

/**
 * What {@link grade} found. The rating, from 1.0 to 9.5, is that of the hardest rule.
 *
 * @group Explaining
 */
export type GradeResult = GradeResultOf<Rule>;

/**
 * Tells how hard a variant is, by the rules that it needs. A player's digits and pencil marks are
 * ignored. With no constraints, the difficulty is the one that Sudoku's `grade` gives.
 *
 * It costs what {@link solve} does and some milliseconds more, and has the same default budget.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { generate, grade } from 'puzzle-engines/sudoku/variants';
 *
 * const result = grade(generate({ difficulty: 'easy', seed: 1 }).puzzle);
 * if (result.status === 'solved') result.difficulty; // → 'easy'
 * ```
 * @group Explaining
 */
export function grade(variant: Variant, options: BudgetOptions = {}): GradeResult {
  return runSync(gradeJob(withRules(variant), options));
}

/**
 * {@link grade} in slices that let the event loop turn, for hard or large puzzles. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link grade} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { gradeAsync, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * await gradeAsync(new Variant(Sudoku.empty(9), [{ kind: 'anti-king' }])); // → { status: 'multiple' }
 * ```
 * @group Explaining
 */
export async function gradeAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<GradeResult> {
  return runAsync(gradeJob(withRules(variant), options), options);
}
