// The budget of a generator, on the square grid or on a tiling.

import { Budget, describeLimit, type BudgetOptions } from '../../core/budget.js';
import type { Job } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { jobOf, type Work } from '../work.js';

/** `subject` names the maze, for the error when the budget runs out. */
export function generationJob<Result>(
  work: Work<Result>,
  options: BudgetOptions,
  cellCount: number,
  subject: string,
): Job<Result> {
  const budget = new Budget(options, 4_000_000_000 + 2000 * cellCount);
  return jobOf(work, budget, () => {
    throw new GenerationError(`${subject} was not finished within ${describeLimit(budget)}`);
  });
}
