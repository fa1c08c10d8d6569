// How Minesweeper's searches keep to their budget. A task only spends steps and pauses:
//
//     if (budget.spend(work)) yield;
//
// It never asks whether it may go on. `withinBudget` stops it, at the first pause after the budget has
// run out.

import { Budget, hasRunOut, type BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';

const ITEMS_PER_PAUSE = 1024;

/** The result of `task`, or null if the budget runs out first. */
export function* withinBudget<Result>(task: Task<Result>, budget: Budget): Task<Result | null> {
  for (;;) {
    const state = task.next();
    if (state.done) return state.value;
    if (hasRunOut(budget)) return null;
    yield;
  }
}

export function solverBudget(options: BudgetOptions, cellCount: number): Budget {
  return new Budget(options, 20_000_000 + 20 * cellCount);
}

interface Exhausted {
  readonly status: 'exhausted';
}

/** For a search that has nothing to show if its budget runs out. */
export function boundedJob<Result>(task: Task<Result>, budget: Budget): Job<Result | Exhausted> {
  return { task: orExhausted(task, budget), budget };
}

// Declared inside `boundedJob`, this would make `probabilities` a fifth slower.
function* orExhausted<Result>(task: Task<Result>, budget: Budget): Task<Result | Exhausted> {
  return (yield* withinBudget(task, budget)) ?? { status: 'exhausted' };
}

/** Calls `visit` with each number below `count`. It costs no steps, but pauses on a large board. */
export function* inBatches(count: number, visit: (index: number) => void): Task<void> {
  for (let first = 0; first < count; first += ITEMS_PER_PAUSE) {
    if (first > 0) yield;
    const end = Math.min(count, first + ITEMS_PER_PAUSE);
    for (let index = first; index < end; index++) visit(index);
  }
}

/** Whether a loop that can't use `inBatches` should pause after so many items. */
export function isPauseDue(items: number): boolean {
  return items % ITEMS_PER_PAUSE === ITEMS_PER_PAUSE - 1;
}
