// One search, two ways to run it. A search is a generator that yields at its budget's checkpoints:
// `runSync` goes straight on, and `runAsync` lets the event loop turn. Both give the same result.

import type { Budget } from './budget.js';
import { checkInstance, mismatch } from './check.js';

/** Work that can be paused. Hot loops belong in plain functions that a task calls. */
export type Task<Result> = Generator<undefined, Result, undefined>;

/** A task that has not started, with the budget that it spends. */
export interface Job<Result> {
  readonly task: Task<Result>;
  readonly budget: Budget;
}

/**
 * How far an asynchronous search has come.
 *
 * @group Budgets
 */
export interface Progress {
  /** The work done so far. */
  readonly steps: number;
  /** The work at which the search gives up. Most searches end long before. */
  readonly maxSteps: number;
  /** The time since the call, in milliseconds. */
  readonly elapsedMs: number;
}

/**
 * What every `…Async` function takes besides the options of its synchronous twin.
 *
 * @group Budgets
 */
export interface AsyncOptions {
  /** Stops the work: the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called at each pause, about every 8 ms, and once at the end. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** Half a frame at 60 Hz. */
const SLICE_MS = 8;

export function runSync<Result>({ task }: Job<Result>): Result {
  for (;;) {
    const state = task.next();
    if (state.done) return state.value;
  }
}

export async function runAsync<Result>(
  { task, budget }: Job<Result>,
  { signal, onProgress }: AsyncOptions,
): Promise<Result> {
  if (signal !== undefined) checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw mismatch('onProgress', 'a function', onProgress);
  }
  const startedAt = performance.now();
  try {
    for (;;) {
      signal?.throwIfAborted();
      const pauseAt = performance.now() + SLICE_MS;
      let state = task.next();
      while (!state.done && performance.now() < pauseAt) state = task.next();
      const { steps, maxSteps } = budget;
      onProgress?.({ steps, maxSteps, elapsedMs: performance.now() - startedAt });
      if (state.done) return state.value;
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    // Runs the `finally` blocks of an abandoned task.
    task.return(undefined as never);
  }
}
