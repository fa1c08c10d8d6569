// Hints, explanations and grades: the common rules and their driver, on a Tectonic.

import type { BudgetOptions } from '../../core/budget.js';
import { checkObject } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { explainJob, gradeJob, hintJob, type Subject } from '../../digits/rules/jobs.js';
import type { Difficulty } from '../../digits/rules/rule.js';
import { DEFAULT_MAX_STEPS } from '../../digits/solving.js';
import type { Tectonic } from '../tectonic.js';
import { houseAt, type House } from '../zones.js';
import { allRules, type Rule, type Step } from './rules.js';
import { sheetOf } from './sheet.js';

/**
 * What {@link hint} found.
 *
 * @group Explaining
 */
export type HintResult =
  | {
      /** There is a next step. */
      readonly status: 'solved';
      /** The simplest one. */
      readonly step: Step;
    }
  | {
      /**
       * There is none: the grid is already full (`'stuck'`), logic can't choose between several
       * solutions, there is no solution, or the budget ran out.
       */
      readonly status: 'stuck' | 'multiple' | 'unsolvable' | 'exhausted';
    };

/**
 * What {@link explain} found.
 *
 * @group Explaining
 */
export interface Explanation {
  /** `'solved'` if the steps fill the grid. With `'multiple'`, they hold for every solution. */
  readonly status: 'solved' | 'multiple' | 'unsolvable' | 'exhausted';
  /** In order. Each rests on the grid that those before it leave. */
  readonly steps: readonly Step[];
}

/**
 * What {@link grade} found.
 *
 * @group Explaining
 */
export type GradeResult =
  | {
      /** The puzzle has one solution. */
      readonly status: 'solved';
      /** The first level whose rules finish it. */
      readonly difficulty: Difficulty;
      /** The value of the hardest rule, from 1 to 10: a finer grade. */
      readonly rating: number;
      /** The simplest rule that is enough, with those before it. */
      readonly hardestRule: Rule;
    }
  | {
      /** The puzzle has several solutions or none, or the budget ran out. */
      readonly status: 'multiple' | 'unsolvable' | 'exhausted';
    };

/**
 * Finds the simplest next step from the player's state, pencil marks included. A wrong digit, or
 * marks that leave out the right one, are told first.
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
  return runSync(hintJob(subjectOf(grid), options));
}

/**
 * {@link hint} in slices that let the event loop turn, for large grids. It gives the same result, and
 * rejects where that throws.
 *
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
  return runAsync(hintJob(subjectOf(grid), options), options);
}

/**
 * Every step from the player's state to the solution: the mistakes first, then the simplest step each
 * time. It finishes any puzzle that has one solution.
 *
 * A 15×10 takes a few milliseconds, and the time grows with the square of the cells. The default
 * budget is that of {@link solve}, and 20 more steps for each pair of cells.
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
  return runSync(explainJob(subjectOf(grid), withRoomFor(grid, options)));
}

/**
 * {@link explain} in slices that let the event loop turn. It gives the same result, and rejects where
 * that throws.
 *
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
  return runAsync(explainJob(subjectOf(grid), withRoomFor(grid, options)), options);
}

/**
 * Grades a puzzle, from its clues alone, by the first level of rules that finishes it. Turning or
 * mirroring the grid never changes the grade.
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
  return runSync(gradeJob(subjectOf(grid), options));
}

/**
 * {@link grade} in slices that let the event loop turn. It gives the same result, and rejects where
 * that throws.
 *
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
  return runAsync(gradeJob(subjectOf(grid), options), options);
}

function subjectOf(grid: Tectonic): Subject<Rule, House> {
  return { ...sheetOf(grid), houseAt: (zone) => houseAt(grid, zone), rules: allRules() };
}

/** Each step of an explanation costs passes over the whole grid. */
function withRoomFor({ zones }: Tectonic, options: BudgetOptions): BudgetOptions {
  checkObject('options', options);
  const { maxSteps = DEFAULT_MAX_STEPS + 20 * zones.length ** 2, timeoutMs } = options;
  return { maxSteps, timeoutMs };
}
