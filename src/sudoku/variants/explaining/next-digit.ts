// Hints for a player whose pencil marks are partial, or who keeps none.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../../core/driver.js';
import { mistakesJob, nextDigitJob } from '../../../digits/explaining/next-digit.js';
import type { MistakesResult, NextDigitResultOf } from '../../../digits/explaining/results.js';
import type { Variant } from '../variant.js';
import { shortestProof } from './shortest-proof.js';
import type { Step } from './step.js';
import { withRules } from './with-rules.js';

/**
 * What {@link nextDigit} found: a digit and the way to it, or the reason that there is none.
 *
 * @group Explaining
 */
export type NextDigitResult = NextDigitResultOf<Step>;

/**
 * Finds the next digit that a player can place, with only the steps that it rests on. Of the digits
 * within reach, it chooses the one with the shortest proof that it finds, by rules of the lowest
 * difficulty that places any. Unlike {@link hint}, it ignores pencil marks. Wrong digits are reported
 * first. Following it finishes any puzzle that has one solution.
 *
 * A newspaper's killer takes some tens of milliseconds. The default budget is that of {@link explain}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { nextDigit, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const puzzle = new Variant(Sudoku.empty(4), [{ kind: 'cage', cells, sum: 7 }, { kind: 'odd', cells: [cells[0]] }]);
 * const result = nextDigit(puzzle);
 * if (result.status === 'solved') result.placement; // → { cell: { x: 0, y: 0 }, digit: 3 }
 * ```
 * @group Explaining
 */
export function nextDigit(variant: Variant, options: BudgetOptions = {}): NextDigitResult {
  return runSync(jobOf(variant, options));
}

/**
 * {@link nextDigit} in slices that let the event loop turn, for hard or large puzzles.
 *
 * @throws As a rejection, what {@link nextDigit} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, nextDigitAsync } from 'puzzle-engines/sudoku/variants';
 *
 * (await nextDigitAsync(generate({ difficulty: 'easy', seed: 1 }).puzzle)).status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function nextDigitAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<NextDigitResult> {
  return runAsync(jobOf(variant, options), options);
}

function jobOf(variant: Variant, options: BudgetOptions): Job<NextDigitResult> {
  return nextDigitJob(withRules(variant), options, shortestProof) as Job<NextDigitResult>;
}

/**
 * Lists the player's digits that differ from the solution, even those that break no rule yet. It
 * costs a {@link solve}, and has the same default budget.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { generate, mistakes } from 'puzzle-engines/sudoku/variants';
 *
 * mistakes(generate({ difficulty: 'easy', seed: 1 }).puzzle); // → { status: 'solved', cells: [] }
 * ```
 * @group Explaining
 */
export function mistakes(variant: Variant, options: BudgetOptions = {}): MistakesResult {
  return runSync(mistakesJob(withRules(variant), options));
}

/**
 * {@link mistakes} in slices that let the event loop turn, for hard or large puzzles.
 *
 * @throws As a rejection, what {@link mistakes} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, mistakesAsync } from 'puzzle-engines/sudoku/variants';
 *
 * (await mistakesAsync(generate({ difficulty: 'easy', seed: 1 }).puzzle)).status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function mistakesAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<MistakesResult> {
  return runAsync(mistakesJob(withRules(variant), options), options);
}
