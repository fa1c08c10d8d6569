// Hints for a player whose pencil marks are partial, or who keeps none.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { mistakesJob, nextDigitJob } from '../../digits/explaining/next-digit.js';
import type { MistakesResult, NextDigitResultOf } from '../../digits/explaining/results.js';
import type { Tectonic } from '../tectonic.js';
import { withRules, withRulesForManySteps, type Step } from './rulebook.js';

/**
 * What {@link nextDigit} found: a digit and the way to it, or the reason that there is none.
 *
 * @group Explaining
 */
export type NextDigitResult = NextDigitResultOf<Step>;

/**
 * Finds the next digit that a player can place, with only the steps that lead to it. Unlike
 * {@link hint}, it ignores pencil marks, so it suits a player who notes only some candidates. Wrong
 * digits are reported first. Following it finishes any puzzle that has one solution.
 *
 * It costs about as much as a {@link hint} for each step that it considers, and has the default budget
 * of {@link explain}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { describe, fromLabels, nextDigit } from 'puzzle-engines/tectonic';
 *
 * const result = nextDigit(fromLabels(['AAB', 'AAB'], ['13.', '..1']));
 * if (result.status === 'solved') {
 *   result.placement; // → { cell: { x: 2, y: 0 }, digit: 2 }
 *   result.steps.map((step) => describe(step, { detail: 'where' })); // → ['Look at the zone at R1C3.']
 * }
 * ```
 * @group Explaining
 */
export function nextDigit(grid: Tectonic, options: BudgetOptions = {}): NextDigitResult {
  return runSync(nextDigitJob(withRulesForManySteps(grid), options));
}

/**
 * {@link nextDigit} in slices that let the event loop turn, for hard or large grids.
 *
 * @throws As a rejection, what {@link nextDigit} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, nextDigitAsync } from 'puzzle-engines/tectonic';
 *
 * (await nextDigitAsync(generate().puzzle)).status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function nextDigitAsync(
  grid: Tectonic,
  options: BudgetOptions & AsyncOptions = {},
): Promise<NextDigitResult> {
  return runAsync(nextDigitJob(withRulesForManySteps(grid), options), options);
}

/**
 * Lists the player's digits that differ from the solution, even those that break no rule yet. It
 * costs a {@link solve}, and has the same default budget.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { fromLabels, mistakes } from 'puzzle-engines/tectonic';
 *
 * const played = fromLabels(['AAB', 'AAB'], ['13.', '..1']).place({ x: 2, y: 0 }, 3);
 * mistakes(played); // → { status: 'solved', cells: [{ x: 2, y: 0 }] }
 * ```
 * @group Explaining
 */
export function mistakes(grid: Tectonic, options: BudgetOptions = {}): MistakesResult {
  return runSync(mistakesJob(withRules(grid), options));
}

/**
 * {@link mistakes} in slices that let the event loop turn, for large grids.
 *
 * @throws As a rejection, what {@link mistakes} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, mistakesAsync } from 'puzzle-engines/tectonic';
 *
 * await mistakesAsync(generate().puzzle); // → { status: 'solved', cells: [] }
 * ```
 * @group Explaining
 */
export async function mistakesAsync(
  grid: Tectonic,
  options: BudgetOptions & AsyncOptions = {},
): Promise<MistakesResult> {
  return runAsync(mistakesJob(withRules(grid), options), options);
}
