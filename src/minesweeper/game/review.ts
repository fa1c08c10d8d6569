// How a game was played, for a results screen or a leaderboard.

import { Budget, checkBudgetOptions, type BudgetOptions } from '../../core/budget.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { viewOf } from '../position.js';
import { characterAt } from '../rows.js';
import { metricsOf } from '../solving/bbbv.js';
import { boundedJob, inBatches } from '../solving/budget.js';
import type { Minefield } from '../solving/minefield.js';
import type { BoardFunctions } from './first-reveal.js';
import { checkedHistoryOf, type Game } from './game.js';
import { guessesIn, type ReviewedGuess } from './guesses.js';
import { ON_SQUARES } from './play.js';
import type { GameState, MinesweeperHistory } from './state.js';

/**
 * How a game was played, or word that the budget ran out.
 *
 * @group Playing
 */
export type ReviewResult =
  | {
      /** The whole game was gone through. */
      readonly status: 'solved';
      /** The board's 3BV, or 0 while no mines are laid. */
      readonly bbbv: number;
      /**
       * How much of it is open: each opening whose zeros are all open, and each safe cell that
       * borders none.
       */
      readonly bbbvCleared: number;
      /** The moves in `game.moves`, flags included. */
      readonly clicks: number;
      /** In order. The first reveal is never one. */
      readonly guesses: readonly ReviewedGuess[];
      /**
       * Whether the mines are those that the settings, the seed and the first cell give. It is false
       * for a given board, for a fallback, and before the first reveal.
       */
      readonly matchesSeed: boolean;
    }
  | {
      /** The budget ran out. */
      readonly status: 'exhausted';
    };

/**
 * Reviews a game, finished or not: its 3BV, its clicks, each guess with its risk, and whether its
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
  return runSync(reviewJob(ON_SQUARES, checkedHistoryOf(game), options));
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
  return runAsync(reviewJob(ON_SQUARES, checkedHistoryOf(game), options), options);
}

export function reviewJob(
  functions: BoardFunctions,
  history: MinesweeperHistory,
  options: BudgetOptions,
): Job<ReviewResult> {
  checkBudgetOptions(options);
  const { geometry, settings, board, noGuess } = history.state;
  // Room for the longest search that a first reveal makes by default, and then for the moves.
  const { maxSteps = 2_000_000_000 + 5000 * geometry.cellCount, timeoutMs } = options;
  const moves = history.moves();
  const first = moves.find(({ laid }) => laid);
  const isFallback = !noGuess && settings.method !== 'ordinary';
  const generating =
    first && !settings.isBoardGiven && !isFallback
      ? functions.generateJob(
          { ...settings, start: geometry.placeOf(first.cell), maxSteps, timeoutMs },
          false,
        )
      : null;
  const budget = generating?.budget ?? new Budget(options, maxSteps);

  function* laysSameMines(): Task<boolean> {
    if (!generating) return false;
    try {
      const generated = yield* generating.task;
      return generated.puzzle.equals(board) && generated.noGuess === noGuess;
    } catch (error) {
      if (error instanceof GenerationError) return false;
      throw error;
    }
  }

  function* run(): Task<ReviewResult> {
    const matchesSeed = yield* laysSameMines();
    if (budget.isExhausted) return { status: 'exhausted' };
    const reader = board && functions.readBoard(board);
    const guesses = reader ? yield* guessesIn(history, reader, budget) : [];
    const field = reader && (yield* reader.minefield());
    const bbbv = field ? (yield* metricsOf(field)).bbbv : 0;
    const bbbvCleared = field ? yield* clearedBbbv(field, history.state) : 0;
    return { status: 'solved', bbbv, bbbvCleared, clicks: moves.length, guesses, matchesSeed };
  }
  return boundedJob(run(), budget);
}

function* clearedBbbv(field: Minefield, { rows }: GameState): Task<number> {
  const { grid } = field;
  const isOpen = new Uint8Array(grid.length);
  yield* inBatches(grid.cellCount, (rank) => {
    if (typeof viewOf(characterAt(rows, rank)) === 'number') isOpen[grid.cellOfRank(rank)] = 1;
  });
  return (yield* metricsOf(field, (cell) => isOpen[cell] === 1)).bbbv;
}
