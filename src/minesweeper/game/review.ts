// How a game was played, for a results screen or a leaderboard.

import type { BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import type { Board } from '../board.js';
import { generateJob } from '../generation/generate.js';
import { minefieldOf } from '../solving/minefield.js';
import { squareReader } from '../solving/square-reader.js';
import { checkedHistoryOf, type Game } from './game.js';
import { reviewJob, type ReviewResult, type ReviewTools } from './reviewing.js';

const TOOLS: ReviewTools = {
  generateJob,
  readerOf: squareReader,
  *fieldOf(board: Board) {
    yield;
    return minefieldOf(board);
  },
};

/**
 * Goes through a game, finished or not: its 3BV, its clicks, each guess with its risk, and whether its
 * board is the one that its seed gives. Moves that were undone don't count.
 *
 * It generates the board again, and looks at the position before each move that is not known to be
 * safe. The default budget is 2,000 million steps, and 5,000 more for each cell. For a game that comes
 * from outside, check its `settings` first, and give a `timeoutMs`.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, parse, reveal, review } from 'puzzle-engines/minesweeper';
 *
 * const begun = reveal(newGame({ board: parse('*..') }), { x: 1, y: 0 });
 * const result = review(reveal(begun, { x: 2, y: 0 }));
 * if (result.status === 'solved') result.guesses; // → [{ move: 1, probability: 0.5, wasForced: true }]
 * ```
 * @group Playing
 */
export function review(game: Game, options: BudgetOptions = {}): ReviewResult {
  return runSync(reviewJob(TOOLS, checkedHistoryOf(game), options));
}

/**
 * {@link review} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link review} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { newGame, reveal, reviewAsync } from 'puzzle-engines/minesweeper';
 *
 * const result = await reviewAsync(reveal(newGame({ seed: 'daily' }), { x: 4, y: 4 }));
 * if (result.status === 'solved') result.matchesSeed; // → true
 * ```
 * @group Playing
 */
export async function reviewAsync(
  game: Game,
  options: BudgetOptions & AsyncOptions = {},
): Promise<ReviewResult> {
  return runAsync(reviewJob(TOOLS, checkedHistoryOf(game), options), options);
}
