// Solving, counting and listing solutions by search.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { allowedMasks } from '../../../digits/contents.js';
import type { Enumerator } from '../../../digits/solving/search.js';
import {
  countJob,
  eachSolution,
  mapSolutions,
  solveJob,
  type CountOptions,
  type CountResult,
  type SolveOptions,
  type SolveResultOf,
} from '../../../digits/solving/solve.js';
import { encodeDigits } from '../../../digits/symbols.js';
import { gridOf } from '../../sudoku.js';
import { checkVariant, type Variant } from '../variant.js';
import { modelOf } from './model.js';
import { MAX_STEPS_TO_SOLVE, VariantSearch } from './search.js';

/**
 * What {@link solve} found. A solution has the same constraints, on a full grid that is all clues.
 *
 * @group Solving
 */
export type SolveResult = SolveResultOf<Variant>;

/**
 * Solves a killer Sudoku or any other variant, and proves that the solution is the only one.
 *
 * The grid is taken as it stands: a player's digit must stay, and a cell with pencil marks must hold
 * one of them. For the clues alone, pass `variant.withGrid(variant.grid.restart())`.
 *
 * Most published puzzles take a few milliseconds, and the hardest known several seconds. The default
 * budget is 1,000 million steps, which is about half a minute.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument. A grid that breaks a rule is
 * `'unsolvable'`, and so is an impossible constraint.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { solve, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));
 * const puzzle = new Variant(new Sudoku('......2..3......'), [{ kind: 'thermometer', cells }]);
 * const result = solve(puzzle);
 * if (result.status === 'solved') {
 *   result.solution.grid.digits; // → '1234342143122143'
 * }
 * ```
 * @group Solving
 */
export function solve(variant: Variant, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(enumerate(variant), options, MAX_STEPS_TO_SOLVE));
}

/**
 * {@link solve} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { solveAsync, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const puzzle = new Variant(Sudoku.empty(9), [{ kind: 'anti-knight' }]);
 * const { status } = await solveAsync(puzzle, { signal: AbortSignal.timeout(60_000) });
 * status; // → 'multiple'
 * ```
 * @group Solving
 */
export async function solveAsync(
  variant: Variant,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(enumerate(variant), options, MAX_STEPS_TO_SOLVE), options);
}

/**
 * Counts the solutions of a variant as it stands, one by one, so the time grows with their number.
 * The default budget is 200 million steps, which is enough for about a million of them at 9×9.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { countSolutions, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const puzzle = new Variant(Sudoku.empty(4), [{ kind: 'anti-knight' }]);
 * countSolutions(puzzle); // → { count: 24, exact: true }
 * countSolutions(puzzle, { limit: 10 }); // → { count: 10, exact: false }
 * ```
 * @group Solving
 */
export function countSolutions(variant: Variant, options: CountOptions = {}): CountResult {
  return runSync(countJob(enumerate(variant), options));
}

/**
 * {@link countSolutions} in slices that let the event loop turn. It gives the same result at the
 * same cost.
 *
 * @throws As a rejection, what {@link countSolutions} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { countSolutionsAsync, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const puzzle = new Variant(Sudoku.empty(4), [{ kind: 'anti-king' }]);
 * await countSolutionsAsync(puzzle); // → { count: 0, exact: true }
 * ```
 * @group Solving
 */
export async function countSolutionsAsync(
  variant: Variant,
  options: CountOptions & AsyncOptions = {},
): Promise<CountResult> {
  return runAsync(countJob(enumerate(variant), options), options);
}

/**
 * Each solution of a variant as it stands, once, found only when it is asked for. Their order may
 * change between releases.
 *
 * The budget, by default that of {@link solve}, is for each next solution. If it runs out the
 * iterator ends early, and its return value has `exact: false`.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, at once.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { isSolved, solutions, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const [first, second] = solutions(new Variant(Sudoku.empty(9), [{ kind: 'anti-king' }]));
 * [isSolved(first), first.equals(second)]; // → [true, false]
 * ```
 * @group Solving
 */
export function solutions(
  variant: Variant,
  options: BudgetOptions = {},
): Generator<Variant, CountResult, undefined> {
  return eachSolution(enumerate(variant), options, MAX_STEPS_TO_SOLVE);
}

export function enumerate(variant: Variant): Enumerator<Variant> {
  const { grid, constraints } = checkVariant(variant);
  const search = new VariantSearch(modelOf(grid.shape, constraints)).start(allowedMasks(grid));
  return mapSolutions(search, (digits) =>
    variant.withGrid(gridOf(grid.shape, encodeDigits(digits))),
  );
}
