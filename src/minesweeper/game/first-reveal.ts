// The first reveal lays the mines, or finds out whether a given board needs a guess.

import { Budget, checkBudgetOptions, type BudgetOptions } from '../../core/budget.js';
import { checkChoice } from '../../core/check.js';
import type { Job, Task } from '../../core/driver.js';
import { checkOptions } from '../../core/options.js';
import { resolveTarget } from '../generation/target.js';
import type { SolveResult } from '../solving/deduce.js';
import type { SolveOptions } from '../solving/solve.js';
import type { AnyBoard } from './geometry.js';
import type { CommonSettings } from './settings.js';
import { cellsAimedAt, type GameState, type LaidMines } from './state.js';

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

export type GenerateJob = Job<{ readonly puzzle: AnyBoard; readonly noGuess: boolean }>;

/** The solver and the generator of the square grid, or those of a tiling. */
export interface BoardJobs {
  solveJob(board: AnyBoard, start: unknown, options: SolveOptions): Job<SolveResult>;
  generateJob(
    options: RevealOptions & { readonly start?: unknown },
    isEffortBounded: boolean,
  ): GenerateJob;
}

const UNSEEDED_TIMEOUT_MS = 250;

/** The mines that revealing `cell` lays. Only the first reveal that opens something lays any. */
export function minesJob(
  jobs: BoardJobs,
  state: GameState,
  cell: number,
  options: RevealOptions,
): Job<LaidMines | undefined> {
  checkBudgetOptions(options);
  const canFallBack = mayFallBack(state.settings, options);
  const { geometry, settings, board } = state;
  if (state.noGuess !== null || cellsAimedAt(state, 'reveal', cell).length === 0) {
    return finishedJob(undefined);
  }
  if (board && geometry.isMine(board, cell)) return finishedJob({ board, noGuess: false });

  const start = geometry.placeOf(cell);
  const isHurried = canFallBack && !settings.isSeedGiven;
  const { maxSteps, timeoutMs = isHurried ? UNSEEDED_TIMEOUT_MS : undefined } = options;
  if (board) {
    const solving = jobs.solveJob(board, start, { maxRule: settings.maxRule, maxSteps, timeoutMs });
    return mapJob(solving, ({ status }) => ({ board, noGuess: status === 'solved' }));
  }
  const isEffortBounded = canFallBack && maxSteps === undefined && timeoutMs === undefined;
  const generating = jobs.generateJob(
    { ...settings, start, maxSteps, timeoutMs, fallback: canFallBack ? 'ordinary' : 'none' },
    isEffortBounded,
  );
  return mapJob(generating, ({ puzzle, noGuess }) => ({ board: puzzle, noGuess }));
}

/** A player who asked for a level must not get another kind of board in silence. */
function mayFallBack(settings: CommonSettings, options: RevealOptions): boolean {
  const hasTarget = resolveTarget(settings, settings) !== null;
  const { fallback = hasTarget ? 'none' : 'ordinary' } = checkOptions(options, { fallback: true });
  if (checkChoice('fallback', fallback, ['none', 'ordinary']) === 'none') return false;
  return !hasTarget || options.timeoutMs !== undefined;
}

function finishedJob<Result>(result: Result): Job<Result> {
  function* give(): Task<Result> {
    yield;
    return result;
  }
  return { task: give(), budget: new Budget({}, 0) };
}

export function mapJob<Given, Result>(
  job: Job<Given>,
  convert: (given: Given) => Result,
): Job<Result> {
  function* run(): Task<Result> {
    return convert(yield* job.task);
  }
  return { task: run(), budget: job.budget };
}
