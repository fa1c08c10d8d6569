// How hard a board on a tiling is.

import type { BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { gradeJob, type GradeResult } from '../../explaining/grade.js';
import type { TilingBoard } from '../board.js';
import { readTilingBoard } from '../solving/reader.js';

/**
 * Grades how hard a board on a tiling is, by its stops: the moments when no single number settles
 * anything. The scale is that of the square grid.
 *
 * The default budget is 20 million steps, and 20 more for each cell.
 *
 * @throws `TypeError` unless `board` is a {@link TilingBoard}, and `RangeError` if `start` is outside
 * it or on a mine.
 * @example
 * ```ts
 * import { generate, grade } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 12, height: 12 });
 * const { puzzle, start } = generate({ tiling, mines: 25, difficulty: 'hard' });
 * const result = grade(puzzle, start);
 * if (result.status === 'solved') result.difficulty; // → 'hard'
 * ```
 * @group Explaining
 */
export function grade(board: TilingBoard, start: number, options: BudgetOptions = {}): GradeResult {
  return runSync(gradeJob(readTilingBoard(board), start, options));
}

/**
 * {@link grade} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link grade} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { gradeAsync, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const { status } = await gradeAsync(new TilingBoard(hexTiling({ width: 5, height: 5 }), [12]), 0);
 * status; // → 'solved'
 * ```
 * @group Explaining
 */
export async function gradeAsync(
  board: TilingBoard,
  start: number,
  options: BudgetOptions & AsyncOptions = {},
): Promise<GradeResult> {
  return runAsync(gradeJob(readTilingBoard(board), start, options), options);
}
