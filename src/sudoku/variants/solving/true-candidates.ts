// The digits that some solution has in each cell. Each solution shows one for every cell, so the
// search prefers digits that no solution has shown yet, and is then asked about each that is left.

import { Budget, type BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { digitsOf } from '../../../digits/bits.js';
import { allowedMasks } from '../../../digits/contents.js';
import { findNext } from '../../../digits/solving/solve.js';
import { checkVariant, type Variant } from '../variant.js';
import { modelOf } from './model.js';
import { MAX_STEPS_TO_SOLVE, VariantSearch } from './search.js';

/**
 * What {@link trueCandidates} found.
 *
 * @group Solving
 */
export type TrueCandidatesResult =
  | {
      /** There is at least one solution. */
      readonly status: 'solved';
      /** `rows[y][x]` lists the digits that some solution has in that cell, in rising order. */
      readonly rows: readonly (readonly (readonly number[])[])[];
    }
  | {
      /** There is no solution, or the budget ran out. */
      readonly status: 'unsolvable' | 'exhausted';
    };

/**
 * Lists, for each cell, the digits that it holds in some solution of the variant as it stands. It is
 * the setter's tool: the solution is unique when each cell has one.
 *
 * It does not list the solutions, so their number does not matter. The default budget is that of
 * {@link solve}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { trueCandidates, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const result = trueCandidates(new Variant(Sudoku.empty(9), [{ kind: 'cage', cells, sum: 17 }]));
 * if (result.status === 'solved') {
 *   result.rows[0][0]; // → [8, 9]
 *   result.rows[0][2]; // → [1, 2, 3, 4, 5, 6, 7]
 * }
 * ```
 * @group Solving
 */
export function trueCandidates(
  variant: Variant,
  options: BudgetOptions = {},
): TrueCandidatesResult {
  return runSync(jobOf(variant, options));
}

/**
 * {@link trueCandidates} in slices that let the event loop turn. It gives the same result at the
 * same cost.
 *
 * @throws As a rejection, what {@link trueCandidates} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { trueCandidatesAsync, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const puzzle = new Variant(Sudoku.empty(9), [{ kind: 'anti-knight' }]);
 * const { status } = await trueCandidatesAsync(puzzle, { signal: AbortSignal.timeout(60_000) });
 * status; // → 'solved'
 * ```
 * @group Solving
 */
export async function trueCandidatesAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<TrueCandidatesResult> {
  return runAsync(jobOf(variant, options), options);
}

function jobOf(variant: Variant, options: BudgetOptions): Job<TrueCandidatesResult> {
  checkVariant(variant);
  const budget = new Budget(options, MAX_STEPS_TO_SOLVE);
  return { task: findTrueCandidates(variant, budget), budget };
}

function* findTrueCandidates(
  { grid, constraints }: Variant,
  budget: Budget,
): Task<TrueCandidatesResult> {
  const search = new VariantSearch(modelOf(grid.shape, constraints)).start(allowedMasks(grid));
  const possible = search.masks.slice();
  const shown = new Int32Array(possible.length);
  const noteSolution = (): void => {
    search.masks.forEach((digit, cell) => (search.preferred[cell] = ~(shown[cell]! |= digit)));
  };

  const first = yield* findNext(search, budget);
  if (first !== 'found') return { status: first === 'finished' ? 'unsolvable' : 'exhausted' };
  noteSolution();
  for (let cell = 0; cell < possible.length; cell++) {
    while (possible[cell] !== shown[cell]) {
      const trial = possible.slice();
      trial[cell]! &= ~shown[cell]!;
      const event = yield* findNext(search.start(trial), budget);
      if (event === 'exhausted') return { status: 'exhausted' };
      if (event === 'found') noteSolution();
      else possible[cell] = shown[cell]!;
    }
  }
  const { size } = grid;
  const rows = Array.from({ length: size }, (_, y) =>
    Array.from(shown.subarray(y * size, (y + 1) * size), digitsOf),
  );
  return { status: 'solved', rows };
}
