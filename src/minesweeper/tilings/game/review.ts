// How a game on a tiling was played.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { reviewJob, type ReviewResult } from '../../game/review.js';
import { tilingHistoryOf, type TilingGame } from './game.js';
import { ON_TILINGS } from './play.js';

/**
 * Reviews a game, finished or not: its 3BV, its clicks, each guess with its risk, and whether its
 * board is the one that its seed gives. The budget is that of the square engine's
 * {@link puzzle-engines/minesweeper!review | review}.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, reveal, review, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 3, height: 1 }), [0]);
 * const result = review(reveal(reveal(newGame({ board }), 1), 2));
 * if (result.status === 'solved') result.guesses; // → [{ move: 1, probability: 0.5, wasForced: true }]
 * ```
 * @group Playing
 */
export function review(game: TilingGame, options: BudgetOptions = {}): ReviewResult {
  return runSync(reviewJob(ON_TILINGS, tilingHistoryOf(game), options));
}

/**
 * {@link review} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link review} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { newGame, reveal, reviewAsync } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 9, height: 9 });
 * const result = await reviewAsync(reveal(newGame({ tiling, mines: 12, seed: 'daily' }), 40));
 * if (result.status === 'solved') result.matchesSeed; // → true
 * ```
 * @group Playing
 */
export async function reviewAsync(
  game: TilingGame,
  options: BudgetOptions & AsyncOptions = {},
): Promise<ReviewResult> {
  return runAsync(reviewJob(ON_TILINGS, tilingHistoryOf(game), options), options);
}
