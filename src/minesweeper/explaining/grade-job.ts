// Grading, on the square grid or on a tiling.

import type { BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';
import { gradeOf, STOP_KINDS, type Grade } from '../difficulty.js';
import { deductionBudget, type OpenedBoard } from '../solving/deduce.js';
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

export function gradeJob(board: OpenedBoard, options: BudgetOptions): Job<GradeResult> {
  const budget = deductionBudget(options, board.cellCount);
  function* play(): Task<GradeResult> {
    const { field, knowledge } = yield* board.setUp();
    const finder = new StopFinder(field, knowledge, budget);
    const status = yield* finder.play(STOP_KINDS);
    return status === 'solved' ? { status, ...gradeOf(finder.stops, board.mines) } : { status };
  }
  return { task: play(), budget };
}
