// The next step, and all the steps, from a grid as its player has it.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { explainJob, hintJob } from '../../digits/explaining/jobs.js';
import type { ExplanationOf, HintResultOf } from '../../digits/explaining/results.js';
import type { Sudoku } from '../sudoku.js';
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
 * Gives a hint: the simplest next step from the player's digits and pencil marks. A cell with no marks
 * may hold any digit that it does not see.
 *
 * Wrong digits come first, and then marks that leave out the right digit, so no hint builds on a
 * mistake. If the clues have several solutions, nothing is called a mistake, and entries that fit none
 * give `'unsolvable'`.
 *
 * At 9×9 most hints take well under a millisecond, and a forcing chain a few. The default budget is
 * that of {@link solve}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { hint, parse } from 'puzzle-engines/sudoku';
 *
 * const puzzle = parse('1.....2..3.....4');
 * const result = hint(puzzle.place({ x: 1, y: 0 }, 4));
 * if (result.status === 'solved') {
 *   result.step.rule; // → 'wrong-digit'
 *   result.step.cells; // → [{ x: 1, y: 0 }]
 * }
 * ```
 * @group Explaining
 */
export function hint(grid: Sudoku, options: BudgetOptions = {}): HintResult {
  return runSync(hintJob(withRules(grid), options));
}

/**
 * {@link hint} in slices that let the event loop turn, for large grids. It gives the same result
 * at the same cost.
 *
 * @throws As a rejection, what {@link hint} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { hintAsync, Sudoku } from 'puzzle-engines/sudoku';
 *
 * await hintAsync(Sudoku.empty(4)); // → { status: 'multiple' }
 * ```
 * @group Explaining
 */
export async function hintAsync(
  grid: Sudoku,
  options: BudgetOptions & AsyncOptions = {},
): Promise<HintResult> {
  return runAsync(hintJob(withRules(grid), options), options);
}

/**
 * Solves a grid step by step, as a person would. The steps are those that {@link hint} and {@link apply}
 * give in turn. It finishes every puzzle that has one solution, by hypotheses where no other rule applies.
 *
 * A 9×9 takes about a millisecond, and the hardest known a fraction of a second. The default budget
 * is that of {@link solve}; if it runs out, the steps found so far are kept.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { explain, parse } from 'puzzle-engines/sudoku';
 *
 * const { status, steps } = explain(parse('1.....2..3.....4'));
 * [status, steps.length, steps[0].rule]; // → ['solved', 12, 'hidden-single']
 * ```
 * @group Explaining
 */
export function explain(grid: Sudoku, options: BudgetOptions = {}): Explanation {
  return runSync(explainJob(withRules(grid), options));
}

/**
 * {@link explain} in slices that let the event loop turn, for hard or large grids. It gives the
 * same result at the same cost.
 *
 * @throws As a rejection, what {@link explain} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { explainAsync, parse } from 'puzzle-engines/sudoku';
 *
 * const signal = AbortSignal.timeout(60_000);
 * const { status } = await explainAsync(parse('1.....2..3.....4'), { signal });
 * status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function explainAsync(
  grid: Sudoku,
  options: BudgetOptions & AsyncOptions = {},
): Promise<Explanation> {
  return runAsync(explainJob(withRules(grid), options), options);
}
