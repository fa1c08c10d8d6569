// One search, two ways to run it. A search is a generator that yields at its budget's checkpoints:
// `runSync` goes straight on, and `runAsync` lets the event loop turn. Both give the same result.

import type { Budget } from './budget.js';
import { mismatch } from './check.js';
import { pause } from './pause.js';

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
 * The options that cancel a search and report its progress. Every `…Async` function takes them,
 * besides those of its synchronous version.
 *
 * @group Budgets
 */
export interface AsyncOptions {
  /**
   * Cancels the work. Any object with `aborted` will do, such as a polyfill. The promise rejects with
   * the signal's reason, or with an error named `AbortError` if it gives none.
   */
  readonly signal?: AbortSignal | Pick<AbortSignal, 'aborted'> | undefined;
  /** Called at each pause, about every 8 ms, and once at the end. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** Half a frame at 60 Hz. */
const SLICE_MS = 8;
/** Ends a slice where the clock stands still while code runs, as on Cloudflare Workers. */
const SLICE_STEPS = 50_000;

export function runSync<Result>({ task }: { readonly task: Iterator<unknown, Result> }): Result {
  for (;;) {
    const state = task.next();
    if (state.done) return state.value;
  }
}

export async function runAsync<Result>(
  { task, budget }: Job<Result>,
  { signal, onProgress }: AsyncOptions,
): Promise<Result> {
  if (signal !== undefined && !isSignal(signal)) throw mismatch('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw mismatch('onProgress', 'a function', onProgress);
  }
  const startedAt = performance.now();
  try {
    for (;;) {
      if (signal?.aborted) throw reasonOf(signal);
      const state = runSlice({ task, budget });
      const { steps, maxSteps } = budget;
      onProgress?.({ steps, maxSteps, elapsedMs: performance.now() - startedAt });
      if (state.done) return state.value;
      await pause();
    }
  } finally {
    // Runs the `finally` blocks of an abandoned task.
    task.return(undefined as never);
  }
}

function runSlice<Result>({ task, budget }: Job<Result>): IteratorResult<undefined, Result> {
  const startedAt = performance.now();
  const lastStep = budget.steps + SLICE_STEPS;
  for (;;) {
    const state = task.next();
    if (state.done) return state;
    const elapsedMs = performance.now() - startedAt;
    if (elapsedMs >= SLICE_MS || (elapsedMs === 0 && budget.steps >= lastStep)) return state;
  }
}

/** Not `instanceof`, which a polyfill and a signal of another realm both fail. */
function isSignal(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'aborted' in value;
}

function reasonOf(signal: object): unknown {
  if ('reason' in signal && signal.reason !== undefined) return signal.reason;
  return Object.assign(new Error('the search was aborted'), { name: 'AbortError' });
}
