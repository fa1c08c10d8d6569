// The next step, and all the steps, from a grid as its player has it.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { explainJob, hintJob } from '../../digits/explaining/jobs.js';
import type { ExplanationOf, HintResultOf } from '../../digits/explaining/results.js';
import type { Tectonic } from '../tectonic.js';
import { withRules, withRulesForManySteps, type Step } from './rulebook.js';

/**
 * What {@link hint} found: the next step, or the reason that there is none.
 *
 * @group Explaining
 */
export type HintResult = HintResultOf<Step>;

/**
 * What {@link explain} found: how far logic got, and by which steps.
 *
 * @group Explaining
 */
export type Explanation = ExplanationOf<Step>;

/**
 * Gives a hint: the simplest next step from the player's digits and pencil marks. A cell with no marks
 * may hold any digit that it does not see.
 *
 * Wrong digits come first, and then marks that leave out the right digit, so no hint builds on a
 * mistake. If the clues have several solutions, nothing is called a mistake, and entries that fit none
 * give `'unsolvable'`.
 *
 * It costs a {@link solve} and a pass of the rules, and has the same default budget.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { fromLabels, hint } from 'puzzle-engines/tectonic';
 *
 * const result = hint(fromLabels(['AAB', 'AAB'], ['13.', '..1']));
 * if (result.status === 'solved') {
 *   result.step.placements; // → [{ cell: { x: 2, y: 0 }, digit: 2 }]
 * }
 * ```
 * @group Explaining
 */
export function hint(grid: Tectonic, options: BudgetOptions = {}): HintResult {
  return runSync(hintJob(withRules(grid), options));
}

/**
 * {@link hint} in slices that let the event loop turn, for large grids. It gives the same result
 * at the same cost.
 *
 * @throws As a rejection, what {@link hint} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, hintAsync } from 'puzzle-engines/tectonic';
 *
 * (await hintAsync(generate({ width: 20 }).puzzle)).status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function hintAsync(
  grid: Tectonic,
  options: BudgetOptions & AsyncOptions = {},
): Promise<HintResult> {
  return runAsync(hintJob(withRules(grid), options), options);
}

/**
 * Solves a grid step by step, as a person would. The steps are those that {@link hint} and {@link apply}
 * give in turn. It finishes every puzzle that has one solution, by hypotheses where no other rule applies.
 *
 * A 15×10 takes a few milliseconds, and the time grows with the square of the cells. The default
 * budget is that of {@link solve}, and 20 more steps for each pair of cells; if it runs out, the steps
 * found so far are kept.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { explain, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const { status, steps } = explain(fromLabels(['AAB', 'AAB'], ['13.', '..1']));
 * [status, steps.map(({ rule }) => rule)]; // → ['solved', ['full-house', 'hidden-single', 'full-house']]
 * ```
 * @group Explaining
 */
export function explain(grid: Tectonic, options: BudgetOptions = {}): Explanation {
  return runSync(explainJob(withRulesForManySteps(grid), options));
}

/**
 * {@link explain} in slices that let the event loop turn. It gives the same result for the same
 * work.
 *
 * @throws As a rejection, what {@link explain} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { explainAsync, generate } from 'puzzle-engines/tectonic';
 *
 * (await explainAsync(generate({ width: 20 }).puzzle)).status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function explainAsync(
  grid: Tectonic,
  options: BudgetOptions & AsyncOptions = {},
): Promise<Explanation> {
  return runAsync(explainJob(withRulesForManySteps(grid), options), options);
}
