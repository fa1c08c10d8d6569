// The first reveal lays the mines, or finds out whether a given board needs a guess.

import type { BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';
import { resolveTarget } from '../generation/target.js';
import type { BoardReader } from '../solving/reader.js';
import { solveJob } from '../solving/solve.js';
import type { AnyBoard } from './geometry.js';
import type { GameState, LaidMines } from './state.js';

/**
 * The options of `reveal`. They bound the search for a board, so only the first reveal uses them.
 *
 * @group Playing
 */
export interface RevealOptions extends BudgetOptions {
  /**
   * When no board is found: lay an `'ordinary'` one, or throw (`'none'`). The default is `'ordinary'`.
   * A game with `difficulty`, `rating` or `bbbv` throws unless you give both this and `timeoutMs`.
   */
  readonly fallback?: 'none' | 'ordinary' | undefined;
}

/** What the square engine, or that of a tiling, does with boards. */
export interface BoardFunctions {
  readBoard(board: AnyBoard): BoardReader;
  generateJob(
    options: RevealOptions & { readonly start?: unknown },
    isEffortBounded: boolean,
  ): Job<{ readonly puzzle: AnyBoard; readonly noGuess: boolean }>;
}

/** The mines of a game whose first reveal is at `cell`. A board that was given must be safe there. */
export function minesJob(
  functions: BoardFunctions,
  { geometry, settings, board }: GameState,
  cell: number,
  { maxSteps, timeoutMs, fallback }: RevealOptions,
): Job<LaidMines> {
  const start = geometry.placeOf(cell);
  if (board) {
    const options = { maxRule: settings.maxRule, maxSteps, timeoutMs };
    const solving = solveJob(functions.readBoard(board), start, options);
    return mapJob(solving, ({ status }) => ({ board, noGuess: status === 'solved' }));
  }
  // A player who asked for a level must not get another kind of board in silence.
  const hasTarget = resolveTarget(settings, settings) !== null;
  const mayFallBack = hasTarget
    ? fallback === 'ordinary' && timeoutMs !== undefined
    : fallback !== 'none';
  const generating = functions.generateJob(
    { ...settings, start, maxSteps, timeoutMs, fallback: mayFallBack ? 'ordinary' : 'none' },
    mayFallBack && maxSteps === undefined && timeoutMs === undefined,
  );
  return mapJob(generating, ({ puzzle, noGuess }) => ({ board: puzzle, noGuess }));
}

function mapJob<Given, Result>(job: Job<Given>, convert: (given: Given) => Result): Job<Result> {
  function* run(): Task<Result> {
    return convert(yield* job.task);
  }
  return { task: run(), budget: job.budget };
}
