// The first reveal lays the mines, or finds out whether a given board needs a guess.

import { Budget, checkBudgetOptions, type BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import type { Job, Task } from '../../core/driver.js';
import { generateJob } from '../generation/generate.js';
import { solveJob } from '../solving/solve.js';
import type { Game } from './game.js';
import type { GameRecord } from './record.js';
import { hasDrawnSeed } from './settings.js';

/** The mines, and whether logic clears them. */
export type Layout = Pick<GameRecord, 'board' | 'noGuess'>;

const UNSEEDED_TIMEOUT_MS = 250;

/** Finds the layout that the game has once `start` is revealed. */
export function layoutJob(game: Game, start: Point, options: BudgetOptions): Job<Layout> {
  checkBudgetOptions(options);
  const { settings, board } = game;
  if (game.status !== 'ready' || game.viewAt(start) === 'flagged') return finishedJob(game);
  if (board?.isMine(start)) return finishedJob({ board, noGuess: false });

  const defaultTimeoutMs = hasDrawnSeed(settings) ? UNSEEDED_TIMEOUT_MS : undefined;
  const { maxSteps, timeoutMs = defaultTimeoutMs } = options;
  if (board) {
    const solving = solveJob(board, start, { maxRule: settings.maxRule, maxSteps, timeoutMs });
    return mapJob(solving, ({ status }) => ({ board, noGuess: status === 'solved' }));
  }
  const isEffortBounded = maxSteps === undefined && timeoutMs === undefined;
  const generating = generateJob(
    { ...settings, start, maxSteps, timeoutMs, fallback: 'ordinary' },
    isEffortBounded,
  );
  return mapJob(generating, ({ puzzle, noGuess }) => ({ board: puzzle, noGuess }));
}

function finishedJob(layout: Layout): Job<Layout> {
  function* give(): Task<Layout> {
    yield;
    return layout;
  }
  return { task: give(), budget: new Budget({}, 0) };
}

function mapJob<Result>(job: Job<Result>, toLayout: (result: Result) => Layout): Job<Layout> {
  function* run(): Task<Layout> {
    return toLayout(yield* job.task);
  }
  return { task: run(), budget: job.budget };
}
