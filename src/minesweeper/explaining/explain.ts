// A whole board, step by step.

import type { Point } from '../../core/cell.js';
import { runSync } from '../../core/driver.js';
import type { Board } from '../board.js';
import { solveJob, type SolveOptions, type SolveResult } from '../solve.js';
import { Journal } from './journal.js';
import type { Step } from './step.js';

/**
 * How far logic got, and by which steps.
 *
 * @group Explaining
 */
export interface Explanation extends SolveResult {
  /** In order. After each, open the `safe` cells of its last deduction, with no cascade. */
  readonly steps: readonly Step[];
}

/**
 * {@link solve} with its reasons: every step from the first click on. Time and memory grow in step
 * with the cells.
 *
 * @throws `RangeError` if `start` is outside the board or on a mine.
 * @example
 * ```ts
 * import { explain, parse } from 'puzzle-engines/minesweeper';
 *
 * const { steps } = explain(parse('..*.'), { x: 0, y: 0 });
 * steps.map((step) => step.rule); // → ['single', 'count']
 * ```
 * @group Explaining
 */
export function explain(board: Board, start: Point, options: SolveOptions = {}): Explanation {
  let journal!: Journal;
  const job = solveJob(board, start, options, (knowledge) => {
    return (journal = new Journal(knowledge, (point) => board.numberAt(point)));
  });
  const result = runSync(job);
  return { ...result, steps: journal.openings.map((opening) => journal.tell(opening)) };
}
