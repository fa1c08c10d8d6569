// The next step, and all the steps, from a variant as its player has it.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { explainJob, hintJob } from '../../../digits/explaining/jobs.js';
import type { ExplanationOf, HintResultOf } from '../../../digits/explaining/results.js';
import type { Variant } from '../variant.js';
import type { Step } from './step.js';
import { withRules } from './with-rules.js';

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
 * Gives a hint for a killer Sudoku or any other variant: the simplest next step from the player's digits
 * and pencil marks. A cell with no marks may hold any digit that it does not see. Mistakes come
 * first, so no hint builds on one.
 *
 * It solves the puzzle to check the player's entries, so it costs a little more than {@link solve}, and
 * has the same default budget.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { hint, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const result = hint(new Variant(Sudoku.empty(9), [{ kind: 'cage', cells, sum: 17 }]));
 * if (result.status === 'solved') {
 *   result.step.rule; // → 'combinations'
 *   result.step.constraints; // → [0]
 *   result.step.combinations; // → [[8, 9]]
 * }
 * ```
 * @group Explaining
 */
export function hint(variant: Variant, options: BudgetOptions = {}): HintResult {
  return runSync(hintJob(withRules(variant), options)) as HintResult;
}

/**
 * {@link hint} in slices that let the event loop turn, for hard or large puzzles. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link hint} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { hintAsync, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * await hintAsync(new Variant(Sudoku.empty(6), [])); // → { status: 'multiple' }
 * ```
 * @group Explaining
 */
export async function hintAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<HintResult> {
  return runAsync(hintJob(withRules(variant), options), options) as Promise<HintResult>;
}

/**
 * Solves a variant step by step, from where its player stands, as {@link hint} and {@link apply} would in
 * turn. It finishes every puzzle that has one solution, by hypotheses where no other rule applies. If
 * there are several, the steps hold in them all.
 *
 * A newspaper's killer takes some milliseconds, and the hardest known take seconds. The default budget
 * is that of {@link solve}; if it runs out, the steps found so far are kept.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { explain, generate } from 'puzzle-engines/sudoku/variants';
 *
 * const { status, steps } = explain(generate({ difficulty: 'easy', seed: 1 }).puzzle);
 * [status, steps.some(({ rule }) => rule === 'combinations')]; // → ['solved', true]
 * ```
 * @group Explaining
 */
export function explain(variant: Variant, options: BudgetOptions = {}): Explanation {
  return runSync(explainJob(withRules(variant), options)) as Explanation;
}

/**
 * {@link explain} in slices that let the event loop turn, for hard or large puzzles. It gives the
 * same result at the same cost.
 *
 * @throws As a rejection, what {@link explain} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { explainAsync, generate } from 'puzzle-engines/sudoku/variants';
 *
 * const signal = AbortSignal.timeout(60_000);
 * const { status } = await explainAsync(generate({ difficulty: 'easy', seed: 1 }).puzzle, { signal });
 * status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function explainAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<Explanation> {
  return runAsync(explainJob(withRules(variant), options), options) as Promise<Explanation>;
}
