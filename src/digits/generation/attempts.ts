// A generator makes one puzzle after another until one meets the requirements. This tells whether one
// does, when to change the method, and when to give up.

import { describeLimit, type Budget } from '../../core/budget.js';
import type { Range } from '../../core/check.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random, Seed } from '../../core/random.js';
import { addClues, countClues } from './clue-count.js';
import type { Orbit } from './clue-removal.js';
import type { FullGrid } from './needed-clues.js';
import { isExplainedBy, isHardest, type RequiredRule } from './practice.js';
import type { Requirements } from './requirements.js';
import { streamOf } from './stream.js';
import { StuckPosition } from './stuck-position.js';

/** How many attempts on 81 cells may miss the count by one clue. The harder ones cost more. */
const NEAR_MISSES = { easy: 2000, medium: 1000, hard: 300, expert: 100, extreme: 40 };
const FAR_MISSES = 20;
/** About a second. After that, a few misses are enough to give up, or one by `FAR_GAP` clues. */
export const SHORT_SEARCH_STEPS = 25_000_000;
const FEW_MISSES = 3;
const FAR_GAP = 4;
/** A common rule turns up in this many ordinary attempts, sooner than a walk would find it. */
const ATTEMPTS_BEFORE_WALKING = 300;
/** From then on, one attempt in so many is a walk. The harder the rules, the slower it is. */
const ATTEMPTS_PER_WALK = { easy: 1, medium: 100, hard: 100, expert: 500, extreme: 1000 };

/** Mutable, and private to one call of a generator. */
export class Attempts {
  readonly random: Random;
  private count = 0;
  /** The cost of the attempts so far, and of those since the last walk, in attempts at a 9×9 Sudoku. */
  private cost = 0;
  private costSinceWalk = 0;
  /** How many had too many clues or too few, and the number of clues that came nearest. */
  private misses = 0;
  private nearest = Infinity;

  constructor(
    readonly requirements: Requirements,
    readonly budget: Budget,
    seed: Seed,
    symmetry?: string,
  ) {
    const { difficulty, range, rule } = requirements;
    this.random = streamOf(seed, { difficulty, clues: range, rule, symmetry });
  }

  /** Counts one more attempt, unless `most` were made or the budget has run out. */
  next(most: number): boolean {
    if (this.count >= most || this.budget.isExhausted) return false;
    this.count++;
    return true;
  }

  /** The rule to walk to, if this attempt should be a walk. An ordinary one has the given `cost`. */
  ruleToWalkTo(cost: number): RequiredRule | undefined {
    const { difficulty = 'easy', requiredRule } = this.requirements;
    const isEarly = this.cost < ATTEMPTS_BEFORE_WALKING;
    this.cost += cost;
    this.costSinceWalk += cost;
    if (isEarly || this.costSinceWalk < ATTEMPTS_PER_WALK[difficulty]) return undefined;
    this.costSinceWalk = 0;
    return requiredRule;
  }

  /**
   * Adds to `clues`, and tells whether they then meet the requirements. `orbits` are in random order.
   *
   * @throws `GenerationError` once so many attempts have missed the count that none is likely to meet it.
   */
  *fit(full: FullGrid, clues: Uint8Array, orbits: readonly Orbit[]): Task<boolean> {
    const { budget, random } = this;
    const { range, rule, rules, easierRules } = this.requirements;
    if (rule && !(yield* isHardest(rule, rules, full, clues, budget))) return false;
    if (range) {
      const easier = easierRules && new StuckPosition(full, easierRules, budget);
      // A range with an open end gets as few clues as it allows.
      const isOpenEnded = range.min === 0 || range.max >= clues.length;
      const target = range.min + (isOpenEnded ? 0 : random.below(range.max - range.min + 1));
      if (easier) yield* easier.start(clues);
      yield* addClues(full, clues, orbits, target - countClues(clues), easier, budget);
      if (budget.isExhausted || !this.noteCount(range, clues)) return false;
    }
    return !rule || (yield* isExplainedBy(rule, rules, full, clues, budget));
  }

  /** The error for a search that has ended with nothing. `noun` is such as `'6×6 puzzle'`. */
  failure(noun: string, mayNotExist: boolean): GenerationError {
    const { budget } = this;
    const none = this.noneFound(noun);
    const cause = 'the grid seems too small or too simple for it';
    if (!budget.isExhausted) {
      if (this.misses > 0) return this.missedCount();
      return new GenerationError(`${none} in ${this.count} attempts: ${cause}`);
    }
    const ranOut = `${none} within ${describeLimit(budget)}`;
    const isCauseLikely = mayNotExist && budget.steps > SHORT_SEARCH_STEPS;
    return new GenerationError(isCauseLikely ? `${ranOut}: ${cause}` : ranOut);
  }

  private noteCount({ min, max }: Range, clues: Uint8Array): boolean {
    const { isRangeGiven, rule, difficulty = 'easy' } = this.requirements;
    const gapOf = (count: number): number => Math.max(min - count, count - max);
    const count = countClues(clues);
    if (gapOf(count) <= 0) return true;
    // The usual range of an easy puzzle gives way to a rule, and to large zones, which need more clues.
    if (!isRangeGiven && (rule || count > max)) return true;
    if (gapOf(count) < gapOf(this.nearest)) this.nearest = count;
    const gap = gapOf(this.nearest);
    const nearMisses = NEAR_MISSES[difficulty] / 4 ** (gap - 1);
    const allowed = ((FAR_MISSES + nearMisses) * 81) / Math.max(81, clues.length);
    this.misses++;
    const isLate =
      this.budget.steps > SHORT_SEARCH_STEPS && (gap >= FAR_GAP || this.misses >= FEW_MISSES);
    if (this.misses > allowed || isLate) throw this.missedCount();
    return false;
  }

  private missedCount(): GenerationError {
    return new GenerationError(
      `${this.noneFound('puzzle')}: the nearest of ${this.misses} attempts had ${this.nearest}`,
    );
  }

  private noneFound(noun: string): string {
    const { difficulty } = this.requirements;
    return `no ${difficulty ? `${difficulty} ` : ''}${noun}${this.requirements.toString()} was found`;
  }
}
