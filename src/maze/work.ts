// Long loops, cut into slices so that one piece of code serves a budget, an async call, or neither.

import { hasRunOut, type Budget } from '../core/budget.js';
import { runSync, type Job, type Task } from '../core/driver.js';

/** Yields the steps of each slice that it has done, or nothing for one that took time but no steps. */
export type Work<Result = void> = Generator<number | undefined, Result, undefined>;

/** The most cells that a hot loop handles between two yields. */
export const SLICE = 4096;
/** The same for a plain pass, such as a copy. */
export const SPAN = 2 ** 14;

type RangeVisitor = (from: number, to: number) => unknown;

/** A pass over a range, at a step for each item. */
export function* inSlices(length: number, pass: RangeVisitor, slice = SLICE): Work {
  for (let from = 0; from < length; from += slice) {
    const to = Math.min(length, from + slice);
    pass(from, to);
    yield to - from;
  }
}

/** A plain pass over a range, which costs no steps. */
export function* inSpans(length: number, pass: RangeVisitor, span = SPAN): Work {
  for (let from = 0; from < length; from += span) {
    if (from > 0) yield;
    pass(from, Math.min(length, from + span));
  }
}

/** `array.fill(value)` for millions of cells. */
export function fillInSpans(array: Uint8Array | Int32Array, value: number): Work {
  return inSpans(array.length, (from, to) => array.fill(value, from, to));
}

/** `into.set(source)` for millions of cells. */
export function* copyInSpans<Cells extends Uint8Array | Int32Array>(
  source: Cells,
  into: Cells,
): Work<Cells> {
  yield* inSpans(source.length, (from, to) => {
    into.set(source.subarray(from, to), from);
  });
  return into;
}

/** The work as a job that spends a budget, and ends with `whenExhausted` if that runs out. */
export function jobOf<Result>(
  work: Work<Result>,
  budget: Budget,
  whenExhausted: () => Result,
): Job<Result> {
  function* task(): Task<Result> {
    for (;;) {
      const state = work.next();
      if (state.done) return state.value;
      if (!state.value || budget.spend(state.value)) {
        yield;
        if (hasRunOut(budget)) return whenExhausted();
      }
    }
  }
  return { task: task(), budget };
}

export function exhausted(): { readonly status: 'exhausted' } {
  return { status: 'exhausted' };
}

/** Runs work to its end with no budget. It is for work that is one pass over the cells. */
export function finish<Result>(work: Work<Result>): Result {
  return runSync({ task: work });
}
