// Solving, counting and listing solutions by search.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import {
  countJob,
  eachSolution,
  solveJob,
  type CountOptions,
  type CountResult,
  type SolveOptions,
  type SolveResultOf,
} from '../../digits/solving/solve.js';
import type { Sudoku } from '../sudoku.js';
import { enumerate, enumerateAtOnce } from './enumerate.js';

/**
 * What {@link solve} found. A solution is a full grid of the same shape, all of clues.
 *
 * @group Solving
 */
export type SolveResult = SolveResultOf<Sudoku>;

/**
 * Solves a Sudoku, and checks that its solution is unique.
 *
 * The grid is taken as it stands: a player's digit must stay, and a cell with pencil marks must hold
 * one of them. For the clues alone, pass `grid.restart()`. A grid that breaks the rules has no
 * solution, and gives `'unsolvable'`.
 *
 * A 9×9 takes microseconds. The default budget is 200 million steps, which is several seconds.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { format, parse, solve } from 'puzzle-engines/sudoku';
 *
 * const result = solve(parse('1.....2..3.....4'));
 * if (result.status === 'solved') {
 *   format(result.solution); // → '1243342143122134'
 * }
 * solve(parse('1...............')).status; // → 'multiple'
 * ```
 * @group Solving
 */
export function solve(grid: Sudoku, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(enumerateAtOnce(grid), options));
}

/**
 * {@link solve} in slices that let the event loop turn, for large grids. It gives the same result
 * at the same cost.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { solveAsync, Sudoku } from 'puzzle-engines/sudoku';
 *
 * const { status } = await solveAsync(Sudoku.empty(16), { signal: AbortSignal.timeout(60_000) });
 * status; // → 'multiple'
 * ```
 * @group Solving
 */
export async function solveAsync(
  grid: Sudoku,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(enumerate(grid), options), options);
}

/**
 * Counts the solutions of a grid as it stands, one by one, so the time grows with their number. The
 * default budget is that of {@link solve}, and is enough for some millions of them at 9×9.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { countSolutions, Sudoku } from 'puzzle-engines/sudoku';
 *
 * countSolutions(Sudoku.empty(4)); // → { count: 288, exact: true }
 * countSolutions(Sudoku.empty(9), { limit: 10 }); // → { count: 10, exact: false }
 * ```
 * @group Solving
 */
export function countSolutions(grid: Sudoku, options: CountOptions = {}): CountResult {
  return runSync(countJob(enumerateAtOnce(grid), options));
}

/**
 * {@link countSolutions} in slices that let the event loop turn. It gives the same result
 * at the same cost.
 *
 * @throws As a rejection, what {@link countSolutions} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { countSolutionsAsync, Sudoku } from 'puzzle-engines/sudoku';
 *
 * await countSolutionsAsync(Sudoku.empty(4, { diagonals: true })); // → { count: 48, exact: true }
 * ```
 * @group Solving
 */
export async function countSolutionsAsync(
  grid: Sudoku,
  options: CountOptions & AsyncOptions = {},
): Promise<CountResult> {
  return runAsync(countJob(enumerate(grid), options), options);
}

/**
 * Each solution of a grid as it stands, once, found only when it is asked for. Their order may change
 * between releases.
 *
 * The budget, by default that of {@link solve}, is for each next solution. If it runs out the
 * iterator ends early, and its return value has `exact: false`.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, at once.
 * @example
 * ```ts
 * import { isSolved, solutions, Sudoku } from 'puzzle-engines/sudoku';
 *
 * const [first, second] = solutions(Sudoku.empty(9));
 * [isSolved(first), first.equals(second)]; // → [true, false]
 * ```
 * @group Solving
 */
export function solutions(
  grid: Sudoku,
  options: BudgetOptions = {},
): Generator<Sudoku, CountResult, undefined> {
  return eachSolution(enumerate(grid), options);
}
