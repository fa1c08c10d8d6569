// How hard a board is.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import type { Board } from '../board.js';
import { gradeOf, STOP_KINDS, type Grade } from '../difficulty.js';
import { boundedJob, solverBudget } from '../solving/budget.js';
import { openBoard, type BoardReader } from '../solving/reader.js';
import { readBoard } from '../solving/square-reader.js';
import { StopFinder } from '../solving/stops.js';

/**
 * A board's grade, or the reason that it has none.
 *
 * @group Explaining
 */
export type GradeResult =
  | (Grade & {
      /** The board needs no guess. */
      readonly status: 'solved';
    })
  | {
      /** The board needs a guess, or the budget ran out. */
      readonly status: 'stuck' | 'exhausted';
    };

/**
 * Grades how hard a board is, by its {@link Stops}: the moments when no single number settles anything.
 * At each, all that its kind of reasoning proves is applied at once, so the grade is a fact about the
 * board and the first click.
 *
 * The default budget is 20 million steps, and 20 more for each cell.
 *
 * @throws `TypeError` unless `board` is a {@link Board}, and `RangeError` if `start` is outside it or
 * on a mine.
 * @example
 * ```ts
 * import { grade, parse } from 'puzzle-engines/minesweeper';
 *
 * const result = grade(parse('...\n...\n*.*'), { x: 0, y: 0 });
 * if (result.status === 'solved') [result.stops.pair, result.rating]; // → [1, 50]
 * grade(parse('..*\n...'), { x: 0, y: 0 }).status; // → 'stuck'
 * ```
 * @group Explaining
 */
export function grade(board: Board, start: Point, options: BudgetOptions = {}): GradeResult {
  return runSync(gradeJob(readBoard(board), start, options));
}

/**
 * {@link grade} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link grade} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { gradeAsync, parse } from 'puzzle-engines/minesweeper';
 *
 * const result = await gradeAsync(parse('...*'), { x: 0, y: 0 });
 * if (result.status === 'solved') result.difficulty; // → 'easy'
 * ```
 * @group Explaining
 */
export async function gradeAsync(
  board: Board,
  start: Point,
  options: BudgetOptions & AsyncOptions = {},
): Promise<GradeResult> {
  return runAsync(gradeJob(readBoard(board), start, options), options);
}

export function gradeJob(
  board: BoardReader,
  start: unknown,
  options: BudgetOptions,
): Job<GradeResult> {
  const rank = board.checkStart(start);
  const budget = solverBudget(options, board.cellCount);
  function* play(): Task<GradeResult> {
    const { field, knowledge } = yield* openBoard(board, rank);
    const finder = new StopFinder(field, knowledge, budget);
    if (!(yield* finder.play(STOP_KINDS))) return { status: 'stuck' };
    return { status: 'solved', ...gradeOf(finder.stops, board.mines) };
  }
  return boundedJob(play(), budget);
}
