// The allowance of one search: a repeatable count of steps, and optionally a deadline.

import { mismatch } from './check.js';
import { checkOptions } from './options.js';

/**
 * Limits that stop a long search, by its steps or by a timeout. At either, a solver answers
 * `'exhausted'` and a generator throws `GenerationError`. A solver that is documented as always
 * finishing gives a rougher answer instead.
 *
 * @group Budgets
 */
export interface BudgetOptions {
  /**
   * The most work to do. The same call always stops at the same point, on any machine. Each function
   * has a finite default, and `Infinity` removes the limit.
   */
  readonly maxSteps?: number | undefined;
  /** The most time to take, in milliseconds. By default there is no deadline. */
  readonly timeoutMs?: number | undefined;
}

/** Reading the clock costs as much as several steps, so it is read only this often. */
const STEPS_PER_CHECKPOINT = 2048;

/** What every search and its asynchronous twin take. A generator checks its other options itself. */
const SEARCH_OPTIONS = { maxSteps: true, timeoutMs: true, signal: true, onProgress: true } as const;

/** `Budget` does this itself. It is for a search that passes on only some of its options. */
export function checkBudgetOptions(options: BudgetOptions): void {
  checkOptions(options, SEARCH_OPTIONS);
}

function checkAllowance(name: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw mismatch(name, 'a number, 0 or more', value, typeof value === 'number');
}

/**
 * A search calls `spend` as it works. When that returns true it yields to its driver, and then gives
 * up if `isExhausted`:
 *
 *     if (budget.spend(work)) {
 *       yield;
 *       if (budget.isExhausted) return EXHAUSTED;
 *     }
 */
export class Budget {
  steps = 0;
  isExhausted = false;
  readonly maxSteps: number;
  readonly timeoutMs: number;
  readonly deadline: number;
  private checkpoint = 0;

  constructor(options: BudgetOptions, defaultMaxSteps: number) {
    checkBudgetOptions(options);
    const { maxSteps = defaultMaxSteps, timeoutMs = Infinity } = options;
    this.maxSteps = checkAllowance('maxSteps', maxSteps);
    this.timeoutMs = checkAllowance('timeoutMs', timeoutMs);
    this.deadline = timeoutMs === Infinity ? Infinity : performance.now() + timeoutMs;
    if (timeoutMs > 0) this.checkpoint = Math.min(STEPS_PER_CHECKPOINT, maxSteps);
  }

  /** Records work. True at a checkpoint, and at every call once the budget is exhausted. */
  spend(steps: number): boolean {
    this.steps += steps;
    if (this.steps <= this.checkpoint) return false;
    if (
      this.steps > this.maxSteps ||
      (this.deadline < Infinity && performance.now() >= this.deadline)
    ) {
      this.isExhausted = true;
    } else {
      this.checkpoint = Math.min(this.steps + STEPS_PER_CHECKPOINT, this.maxSteps);
    }
    return true;
  }
}

/** Reads the clock, and then gives `isExhausted`. It is for work that takes time but spends few steps. */
export function hasRunOut(budget: Budget): boolean {
  if (performance.now() >= budget.deadline) budget.isExhausted = true;
  return budget.isExhausted;
}

/** The bound that was reached, for an error message. */
export function describeLimit({ steps, maxSteps, timeoutMs }: Budget): string {
  return steps > maxSteps ? `maxSteps (${maxSteps})` : `timeoutMs (${timeoutMs})`;
}
