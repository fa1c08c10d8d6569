// How hard a puzzle is for a person.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { gradeJob } from '../../digits/explaining/jobs.js';
import type { GradeResultOf } from '../../digits/explaining/results.js';
import type { Tectonic } from '../tectonic.js';
import { withRules, type Rule } from './rulebook.js';

/**
 * What {@link grade} found. The rating is the value of the hardest rule, from 1 to 10.
 *
 * @group Explaining
 */
export type GradeResult = GradeResultOf<Rule>;

/**
 * Rates the difficulty of a puzzle by the techniques that it takes, not by its number of clues. A player's
 * digits and pencil marks are ignored. Turning or mirroring the grid changes nothing in the result.
 *
 * A 15×10 takes about a millisecond. The default budget is that of {@link solve}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { fromLabels, grade } from 'puzzle-engines/tectonic';
 *
 * const puzzle = fromLabels(['AAB', 'AAB'], ['13.', '..1']);
 * grade(puzzle); // → { status: 'solved', difficulty: 'easy', rating: 1.2, hardestRule: 'hidden-single' }
 * ```
 * @group Explaining
 */
export function grade(grid: Tectonic, options: BudgetOptions = {}): GradeResult {
  return runSync(gradeJob(withRules(grid), options));
}

/**
 * {@link grade} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link grade} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, gradeAsync } from 'puzzle-engines/tectonic';
 *
 * (await gradeAsync(generate({ width: 20 }).puzzle)).status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function gradeAsync(
  grid: Tectonic,
  options: BudgetOptions & AsyncOptions = {},
): Promise<GradeResult> {
  return runAsync(gradeJob(withRules(grid), options), options);
}
