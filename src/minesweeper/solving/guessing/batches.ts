// A pass over the cells of a board. It costs no steps, but on a large board it takes time.

import { hasRunOut, type Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';

const BATCH = 1024;

/** Calls `visit` with each number below `count`, with pauses. It stops early if the budget runs out. */
export function* inBatches(
  count: number,
  budget: Budget,
  visit: (index: number) => void,
): Task<void> {
  for (let start = 0; start < count; start += BATCH) {
    if (start > 0) {
      yield;
      if (hasRunOut(budget)) return;
    }
    for (let i = start; i < Math.min(count, start + BATCH); i++) visit(i);
  }
}
