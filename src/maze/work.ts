// Long loops, cut into slices so that one piece of code serves a budget, an async call, or neither.

import type { Budget } from '../core/budget.js';
import type { Task } from '../core/driver.js';

/** Yields the number of steps in each slice that it has done. */
export type Work<Result = void> = Generator<number, Result, undefined>;

/** The most cells that a hot loop handles between two yields. */
export const SLICE = 4096;

/** The work as a task that spends a budget. It gives null if the budget runs out. */
export function* metered<Result>(work: Work<Result>, budget: Budget): Task<Result | null> {
  for (;;) {
    const state = work.next();
    if (state.done) return state.value;
    if (budget.spend(state.value)) {
      yield;
      if (budget.isExhausted) return null;
    }
  }
}

/** Does all of a work that needs no budget, because it is one pass over the cells. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const state = work.next();
    if (state.done) return state.value;
  }
}
