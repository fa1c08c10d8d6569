// Where some rules stop, on a puzzle that gains clues one at a time.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Candidates } from '../explaining/candidates.js';
import { finishes } from '../explaining/deduce.js';
import type { RuleEntry } from '../explaining/rule.js';
import type { Orbit } from './clue-removal.js';
import { isOpen, reveal, type FullGrid } from './needed-clues.js';

/** Mutable. No answer means anything once the budget is out. */
export class StuckPosition {
  readonly state: Candidates;
  private readonly saved: Candidates;

  constructor(
    private readonly full: FullGrid,
    private readonly rules: readonly RuleEntry[],
    private readonly budget: Budget,
  ) {
    this.state = new Candidates(full.layout);
    this.saved = new Candidates(full.layout);
  }

  /** Whether the rules stop short on these clues. */
  *start(clues: Uint8Array): Task<boolean> {
    return !(yield* finishes(this.state.load(clues), this.rules, this.budget));
  }

  /** Adds an orbit's clues, unless the rules would then finish. Tells whether it did. */
  *tryToAdd(orbit: Orbit): Task<boolean> {
    const { state, saved } = this;
    if (!isOpen(state, orbit)) return true;
    saved.copyFrom(state);
    reveal(state, orbit, this.full.solution);
    if (!(yield* finishes(state, this.rules, this.budget))) return true;
    state.copyFrom(saved);
    return false;
  }
}
