// What `solve`, `countSolutions` and `solutions` do for any digit puzzle, given its enumerator.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkBoolean, checkInteger, checkObject } from '../../core/check.js';
import { runSync, type Job, type Task } from '../../core/driver.js';
import type { Enumerator } from './search.js';

/**
 * The options of `solve`.
 *
 * @group Solving
 */
export interface SolveOptions extends BudgetOptions {
  /** Whether to go on after the first solution, to prove it the only one. The default is true. */
  readonly checkUnique?: boolean | undefined;
}

/**
 * The options of `countSolutions`.
 *
 * @group Solving
 */
export interface CountOptions extends BudgetOptions {
  /** Stop at this many solutions. By default only the budget stops the count. */
  readonly limit?: number | undefined;
}

/**
 * How many solutions were found.
 *
 * @group Solving
 */
export interface CountResult {
  /** The solutions found, at most `limit`. */
  readonly count: number;
  /** Whether there is no other. False when there are more than `limit`, or the budget ran out. */
  readonly exact: boolean;
}

/** Each engine spells this out with its own grid, as its `SolveResult`. */
export type Verdict<Solution> =
  | { readonly status: 'solved'; readonly solution: Solution }
  | { readonly status: 'multiple'; readonly solutions: readonly [Solution, Solution] }
  | { readonly status: 'unsolvable' | 'exhausted' };

/** Several seconds of search. */
export const DEFAULT_MAX_STEPS = 200_000_000;

/** The same search, with each solution passed through `convert`. */
export function mapSolutions<From, To>(
  search: Enumerator<From>,
  convert: (solution: From) => To,
): Enumerator<To> {
  return {
    advance: (budget) => search.advance(budget),
    solution: () => convert(search.solution()),
  };
}

/** Works until the next solution, which `search.solution()` then gives. */
export function* findNext(
  search: Enumerator<unknown>,
  budget: Budget,
): Task<'found' | 'finished' | 'exhausted'> {
  for (;;) {
    const event = search.advance(budget);
    if (event !== 'paused') return event;
    yield;
    if (budget.isExhausted) return 'exhausted';
  }
}

export function* findVerdict<Solution>(
  search: Enumerator<Solution>,
  budget: Budget,
  checkUnique = true,
): Task<Verdict<Solution>> {
  // Not `findNext`: a generator inside this one adds a tenth to the time of an easy 9×9.
  let solution: Solution | undefined;
  for (;;) {
    const event = search.advance(budget);
    if (event === 'paused') {
      yield;
      if (budget.isExhausted) return { status: 'exhausted' };
    } else if (event === 'finished') {
      return solution ? { status: 'solved', solution } : { status: 'unsolvable' };
    } else if (solution) {
      return { status: 'multiple', solutions: [solution, search.solution()] };
    } else {
      solution = search.solution();
      if (!checkUnique) return { status: 'solved', solution };
    }
  }
}

function resolveCheckUnique(options: SolveOptions): boolean {
  const { checkUnique = true } = checkObject('options', options);
  return checkBoolean('checkUnique', checkUnique);
}

export function solveJob<Solution>(
  search: Enumerator<Solution>,
  options: SolveOptions,
  defaultMaxSteps = DEFAULT_MAX_STEPS,
): Job<Verdict<Solution>> {
  const budget = new Budget(options, defaultMaxSteps);
  return { task: findVerdict(search, budget, resolveCheckUnique(options)), budget };
}

export function countJob(search: Enumerator<unknown>, options: CountOptions): Job<CountResult> {
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  const { limit = Infinity } = options;
  if (limit !== Infinity) checkInteger('limit', limit, 0, Number.MAX_SAFE_INTEGER);
  return { task: countUpTo(limit, search, budget), budget };
}

function* countUpTo(limit: number, search: Enumerator<unknown>, budget: Budget): Task<CountResult> {
  for (let count = 0; ;) {
    const event = search.advance(budget);
    if (event === 'paused') yield;
    if (event === 'found' && count < limit) count++;
    else if (event !== 'paused' || budget.isExhausted)
      return { count, exact: event === 'finished' };
  }
}

/** Each solution in turn, with a fresh budget for each. The options are checked at once. */
export function eachSolution<Solution>(
  search: Enumerator<Solution>,
  options: BudgetOptions,
): Generator<Solution, CountResult, undefined> {
  const { maxSteps } = new Budget(options, DEFAULT_MAX_STEPS);
  const { timeoutMs } = options;
  function* iterate(): Generator<Solution, CountResult, undefined> {
    for (let count = 0; ; count++) {
      const budget = new Budget({ timeoutMs }, maxSteps);
      const event = runSync({ task: findNext(search, budget) });
      if (event !== 'found') return { count, exact: event === 'finished' };
      yield search.solution();
    }
  }
  return iterate();
}
