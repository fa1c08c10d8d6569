// The cell of a tiling that is most likely to win the game.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { bestGuessJob, type BestGuessResult } from '../../solving/guessing/best-guess.js';
import type { TilingPosition } from '../position.js';
import { readTilingPosition } from './reader.js';

/**
 * The cell of a tiling to open next, or the reason that there is none.
 *
 * @group Solving
 */
export type TilingBestGuessResult = BestGuessResult<number>;

/**
 * Chooses the covered cell that gives the best chance of winning the game. A cell that is certainly
 * safe comes first, and flags are ignored. Where about 1,000 layouts or fewer are left, the guess is
 * the best one and `winChance` is exact. Otherwise it looks one move ahead.
 *
 * @throws `TypeError` unless `position` is a {@link TilingPosition}.
 * @example
 * ```ts
 * import { bestGuess, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const result = bestGuess(new TilingPosition(hexTiling({ width: 3, height: 1 }), 1));
 * if (result.status === 'solved') [result.cell, result.winChance]; // → [0, 2 / 3]
 * ```
 * @group Solving
 */
export function bestGuess(
  position: TilingPosition,
  options: BudgetOptions = {},
): TilingBestGuessResult {
  return runSync(bestGuessJob(readTilingPosition(position), options));
}

/**
 * {@link bestGuess} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link bestGuess} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { bestGuessAsync, TilingPosition } from 'puzzle-engines/minesweeper/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * const { status } = await bestGuessAsync(new TilingPosition(polarTiling({ rings: 3 }), 2));
 * status; // → 'solved'
 * ```
 * @group Solving
 */
export async function bestGuessAsync(
  position: TilingPosition,
  options: BudgetOptions & AsyncOptions = {},
): Promise<TilingBestGuessResult> {
  return runAsync(bestGuessJob(readTilingPosition(position), options), options);
}
