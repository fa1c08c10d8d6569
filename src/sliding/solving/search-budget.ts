// The budget of a search, with the counts that its result reports.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Puzzle } from './puzzle.js';

/** Up to this many cells, a shortest solution of a random board is usually within reach. */
export const SMALL_BOARD = 16;

/** A default budget that shrinks as the board grows, since a state of IDA* then takes longer. */
export function stepsAtSize(work: number, { width, height }: Puzzle): number {
  return Math.floor(work / (width + height));
}

/** A budget whose step is one state visited. It also counts the states expanded. */
export class SearchBudget extends Budget {
  expanded = 0;

  constructor(
    options: BudgetOptions,
    defaultMaxSteps: number,
    private readonly whole: SearchBudget | null = null,
  ) {
    super(options, defaultMaxSteps);
  }

  /** Counts work. True when the caller should yield, and then give up if `isExhausted`. */
  record(visited: number, expanded: number): boolean {
    this.expanded += expanded;
    const isWholeDue = this.whole?.record(visited, expanded) ?? false;
    return this.spend(visited) || isWholeDue;
  }

  get stepsLeft(): number {
    return Math.max(0, this.maxSteps - this.steps);
  }

  /** A budget within this one, for an attempt that must leave something for the next. */
  part(maxSteps: number, shareOfTime = 1): SearchBudget {
    const timeoutMs = Math.max(0, this.deadline - performance.now()) * shareOfTime;
    return new SearchBudget({ timeoutMs }, Math.min(maxSteps, this.stepsLeft), this);
  }
}
