// Long loops, cut into slices so that one piece of code serves a budget, an async call, or neither.

import { hasRunOut, type Budget } from '../core/budget.js';
import type { Task } from '../core/driver.js';

/** Yields the steps of each slice that it has done, or 0 for one that took time but no steps. */
export type Work<Result = void> = Generator<number, Result, undefined>;

/** The most cells that a hot loop handles between two yields. */
export const SLICE = 4096;
/** The same for a plain pass, such as a copy. */
export const SPAN = 2 ** 17;

/** A plain pass over a range, which costs no steps. */
export function* inSpans(
  length: number,
  pass: (from: number, to: number) => unknown,
  span = SPAN,
): Work {
  for (let from = 0; from < length; from += span) {
    if (from > 0) yield 0;
    pass(from, Math.min(length, from + span));
  }
}

/** The work as a task that spends a budget. It gives null if the budget runs out. */
export function* metered<Result>(work: Work<Result>, budget: Budget): Task<Result | null> {
  for (;;) {
    const state = work.next();
    if (state.done) return state.value;
    if (state.value === 0 || budget.spend(state.value)) {
      yield;
      if (hasRunOut(budget)) return null;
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
