// The first reveal lays the mines, or finds out whether a given board needs a guess.

import { Budget, checkBudgetOptions, type BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';
import type { SolveResult } from '../solving/deduce.js';
import type { SolveOptions } from '../solving/solve.js';
import type { AnyBoard } from './geometry.js';
import type { CommonSettings } from './settings.js';
import { cellsAimedAt, type GameState, type LaidMines } from './state.js';

export type RevealOptions = BudgetOptions;

/** The solver and the generator of the square grid, or those of a tiling. */
export interface BoardJobs {
  solveJob(board: AnyBoard, start: unknown, options: SolveOptions): Job<SolveResult>;
  generateJob(
    options: Partial<Pick<CommonSettings, 'mines'>> &
      BudgetOptions & {
        readonly start?: unknown;
        readonly fallback?: 'none' | 'ordinary' | undefined;
      },
    isEffortBounded: boolean,
  ): Job<{ readonly puzzle: AnyBoard; readonly noGuess: boolean }>;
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
  const { geometry, settings, board } = state;
  if (state.noGuess !== null || cellsAimedAt(state, 'reveal', cell).length === 0) {
    return finishedJob(undefined);
  }
  if (board && geometry.isMine(board, cell)) return finishedJob({ board, noGuess: false });

  const start = geometry.placeOf(cell);
  const { maxSteps, timeoutMs = settings.isSeedGiven ? undefined : UNSEEDED_TIMEOUT_MS } = options;
  if (board) {
    const solving = jobs.solveJob(board, start, { maxRule: settings.maxRule, maxSteps, timeoutMs });
    return mapJob(solving, ({ status }) => ({ board, noGuess: status === 'solved' }));
  }
  const isEffortBounded = maxSteps === undefined && timeoutMs === undefined;
  const generating = jobs.generateJob(
    { ...settings, start, maxSteps, timeoutMs, fallback: 'ordinary' },
    isEffortBounded,
  );
  return mapJob(generating, ({ puzzle, noGuess }) => ({ board: puzzle, noGuess }));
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
