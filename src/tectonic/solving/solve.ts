// Solving, counting and listing solutions by search.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { allowedMasks } from '../../digits/contents.js';
import { searchFrom, type Enumerator } from '../../digits/solving/search.js';
import {
  countJob,
  eachSolution,
  mapSolutions,
  solveJob,
  type CountOptions,
  type CountResult,
  type SolveOptions,
  type SolveResultOf,
} from '../../digits/solving/solve.js';
import { encodeDigits } from '../../digits/symbols.js';
import { checkTectonic, puzzleOf, type Tectonic } from '../tectonic.js';
import { layoutOf } from '../zones.js';

/**
 * What {@link solve} found. A solution is a full grid with the same zones, all of clues.
 *
 * @group Solving
 */
export type SolveResult = SolveResultOf<Tectonic>;

/**
 * Solves a Tectonic, and checks that its solution is unique.
 *
 * The grid is taken as it stands: a player's digit must stay, and a cell with pencil marks must hold
 * one of them. For the clues alone, pass `grid.restart()`. A grid that breaks the rules has no
 * solution, and gives `'unsolvable'`.
 *
 * A published 15×10 takes a fraction of a millisecond. The default budget is 200 million steps,
 * which is several seconds.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { fromLabels, solve } from 'puzzle-engines/tectonic';
 *
 * const result = solve(fromLabels(['AAB', 'AAB'], ['13.', '..1']));
 * if (result.status === 'solved') {
 *   result.solution.toRows(); // → [[1, 3, 2], [2, 4, 1]]
 * }
 * solve(fromLabels(['AAB', 'AAB'])).status; // → 'multiple'
 * ```
 * @group Solving
 */
export function solve(grid: Tectonic, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(enumerate(grid), options));
}

/**
 * {@link solve} in slices that let the event loop turn, for large grids. It gives the same result
 * at the same cost.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { fromLabels, solveAsync } from 'puzzle-engines/tectonic';
 *
 * const grid = fromLabels(['AAB', 'AAB']);
 * const { status } = await solveAsync(grid, { signal: AbortSignal.timeout(60_000) });
 * status; // → 'multiple'
 * ```
 * @group Solving
 */
export async function solveAsync(
  grid: Tectonic,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(enumerate(grid), options), options);
}

/**
 * Counts the solutions of a grid as it stands, one by one, so the time grows with their number. The
 * default budget is that of {@link solve}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { countSolutions, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const blank = fromLabels(['AAB', 'AAB']);
 * countSolutions(blank); // → { count: 8, exact: true }
 * countSolutions(blank, { limit: 5 }); // → { count: 5, exact: false }
 * ```
 * @group Solving
 */
export function countSolutions(grid: Tectonic, options: CountOptions = {}): CountResult {
  return runSync(countJob(enumerate(grid), options));
}

/**
 * {@link countSolutions} in slices that let the event loop turn. It gives the same result for the
 * same work.
 *
 * @throws As a rejection, what {@link countSolutions} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { countSolutionsAsync, fromLabels } from 'puzzle-engines/tectonic';
 *
 * await countSolutionsAsync(fromLabels(['AA', 'AA'])); // → { count: 24, exact: true }
 * ```
 * @group Solving
 */
export async function countSolutionsAsync(
  grid: Tectonic,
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
 * import { fromLabels, isSolved, solutions } from 'puzzle-engines/tectonic';
 *
 * const [first, second] = solutions(fromLabels(['AAB', 'AAB']));
 * [isSolved(first), first.equals(second)]; // → [true, false]
 * ```
 * @group Solving
 */
export function solutions(
  grid: Tectonic,
  options: BudgetOptions = {},
): Generator<Tectonic, CountResult, undefined> {
  return eachSolution(enumerate(grid), options);
}

function enumerate(grid: Tectonic): Enumerator<Tectonic> {
  const search = searchFrom(layoutOf(checkTectonic(grid)), allowedMasks(grid));
  return mapSolutions(search, (digits) => puzzleOf(grid, encodeDigits(digits)));
}
