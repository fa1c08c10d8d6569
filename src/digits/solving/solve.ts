// What `solve`, `countSolutions` and `solutions` do for any digit puzzle, given its enumerator.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkBoolean, checkInteger } from '../../core/check.js';
import { runSync, type Job, type Task } from '../../core/driver.js';
import { checkOptions } from '../../core/options.js';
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

/**
 * The solution, or the reason that there is not exactly one, for any engine's grid.
 *
 * @group Solving
 */
export type SolveResultOf<Grid> =
  | {
      /** There is a solution: the only one, unless `checkUnique` was false. */
      readonly status: 'solved';
      /** The full grid. */
      readonly solution: Grid;
    }
  | {
      /** There are several solutions. */
      readonly status: 'multiple';
      /** Two of them. Which two may change between releases. */
      readonly solutions: readonly [Grid, Grid];
    }
  | {
      /** There is no solution (`'unsolvable'`), or the budget ran out (`'exhausted'`). */
      readonly status: 'unsolvable' | 'exhausted';
    };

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

export function* findSolutions<Solution>(
  search: Enumerator<Solution>,
  budget: Budget,
  checkUnique = true,
): Task<SolveResultOf<Solution>> {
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

export function solveJob<Solution>(
  search: Enumerator<Solution>,
  options: SolveOptions,
  defaultMaxSteps = DEFAULT_MAX_STEPS,
): Job<SolveResultOf<Solution>> {
  const budget = new Budget(options, defaultMaxSteps);
  const { checkUnique = true } = checkOptions(options, { checkUnique: true });
  return { task: findSolutions(search, budget, checkBoolean('checkUnique', checkUnique)), budget };
}

export function countJob(search: Enumerator<unknown>, options: CountOptions): Job<CountResult> {
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  checkOptions(options, { limit: true });
  const { limit = Infinity } = options;
  if (limit !== Infinity) checkInteger('limit', limit, 0);
  return { task: countUpTo(limit, search, budget), budget };
}

function* countUpTo(limit: number, search: Enumerator<unknown>, budget: Budget): Task<CountResult> {
  let count = 0;
  for (;;) {
    const event = search.advance(budget);
    if (event === 'paused') {
      yield;
      if (budget.isExhausted) return { count, exact: false };
    } else if (event === 'found' && count < limit) {
      count++;
    } else {
      return { count, exact: event === 'finished' };
    }
  }
}

/** Each solution in turn, with a fresh budget for each. The options are checked at once. */
export function eachSolution<Solution>(
  search: Enumerator<Solution>,
  options: BudgetOptions,
  defaultMaxSteps = DEFAULT_MAX_STEPS,
): Generator<Solution, CountResult, undefined> {
  const { maxSteps } = new Budget(options, defaultMaxSteps);
  const { timeoutMs } = options;
  function* iterate(): Generator<Solution, CountResult, undefined> {
    let count = 0;
    for (;;) {
      const budget = new Budget({ timeoutMs }, maxSteps);
      const event = runSync({ task: findNext(search, budget) });
      if (event !== 'found') return { count, exact: event === 'finished' };
      yield search.solution();
      count++;
    }
  }
  return iterate();
}
