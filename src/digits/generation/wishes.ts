// The options `clues` and `rule`, which both engines take, and the drafts that meet them.

import type { Budget } from '../../core/budget.js';
import { checkChoice, mismatch } from '../../core/check.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { levelBelow, rulesUpTo, type Difficulty, type Rule } from '../explaining/rule.js';
import { addClues, countClues, resolveRange, type Range } from './clue-count.js';
import type { Orbit } from './clue-removal.js';
import type { FullGrid } from './needed-clues.js';
import { isExplainedBy, isHardest, startOf, type Lesson } from './practice.js';
import { Standstill } from './standstill.js';

interface Options {
  readonly difficulty?: Difficulty | undefined;
  readonly clues?: unknown;
  readonly rule?: string | undefined;
}

/** How many drafts of 81 cells may miss the count by one clue. The harder ones cost more. */
const NEAR_MISSES = { easy: 2000, medium: 1000, hard: 300, expert: 100, extreme: 100 };
const FAR_MISSES = 20;
/** A draft for a rare rule takes seconds. After so many steps, fewer that miss by far are enough. */
const SLOW_SEARCH = { steps: 50_000_000, misses: 3, gap: 4 };
/** A common rule turns up in this many ordinary drafts, sooner than a walk would find it. */
const DRAFTS_BEFORE_WALKING = 30;
/** From then on, one draft in so many is a walk. The harder the rules, the slower it is. */
const DRAFTS_PER_WALK = { easy: 1, medium: 1, hard: 1, expert: 100, extreme: 100 };
/** In a smaller house, the other cells form a naked subset, which is an easier rule. */
const SMALLEST_HOUSE: Readonly<Record<string, number>> = {
  'hidden-pair': 5,
  'hidden-triple': 7,
  'hidden-quad': 9,
};

/** Mutable: it counts the drafts that miss. */
export class Wishes {
  readonly range: Range | undefined;
  readonly rule: string | undefined;
  readonly lesson: Lesson | undefined;
  /** As given, or else the rule's. */
  readonly difficulty: Difficulty | undefined;
  private readonly rules: readonly Rule[];
  private drafts = 0;
  private draftsSinceWalk = 0;
  private misses = 0;
  private nearest = Infinity;

  constructor({ difficulty, clues, rule }: Options, rules: readonly Rule[], cellCount: number) {
    this.range = clues === undefined ? undefined : resolveRange(clues, cellCount);
    this.rule = rule;
    this.lesson = rule === undefined ? undefined : lessonOf(rule, rules, difficulty);
    this.difficulty = this.lesson?.own[0]!.difficulty ?? difficulty;
    this.rules = rules;
    if (this.range && this.range.min > cellCount) this.refuse(`the grid has ${cellCount} cells`);
  }

  /** For a message, such as `' for x-wing with 30 clues'`. */
  toString(): string {
    const { range, rule } = this;
    const count = range && (range.min === range.max ? range.min : `${range.min} to ${range.max}`);
    return (
      (rule ? ` for ${rule}` : '') +
      (range ? ` with ${count} ${count === 1 ? 'clue' : 'clues'}` : '')
    );
  }

  /** The lesson to walk to, if the next draft is no ordinary one. A slow draft counts as `weight`. */
  nextWalk(weight = 1): Lesson | undefined {
    const period = DRAFTS_PER_WALK[this.difficulty ?? 'easy'];
    const isPatient = this.drafts < DRAFTS_BEFORE_WALKING;
    this.drafts += weight;
    this.draftsSinceWalk += weight;
    if (isPatient || this.draftsSinceWalk < period) return undefined;
    this.draftsSinceWalk = 0;
    return this.lesson;
  }

  checkHouseSize(largest: number): void {
    const needed = SMALLEST_HOUSE[this.rule ?? ''] ?? 0;
    if (largest < needed) {
      this.refuse(`in a house of fewer than ${needed} cells, a naked subset does its work`);
    }
  }

  /** @throws `GenerationError` if any draft met all the wishes but the count. */
  blameCount(): void {
    if (this.misses === 0) return;
    throw new GenerationError(
      `no puzzle${this.toString()} was found: the nearest of ${this.misses} attempts had ${this.nearest}`,
    );
  }

  refuse(reason: string): never {
    throw new GenerationError(`there is no puzzle${this.toString()}: ${reason}`);
  }

  /**
   * Adds to a draft's clues, and tells whether it then meets the wishes. `orbits` are in random order.
   *
   * @throws `GenerationError` once so many drafts have missed the count that none is likely to meet it.
   */
  *fit(
    full: FullGrid,
    clues: Uint8Array,
    orbits: readonly Orbit[],
    random: Random,
    budget: Budget,
  ): Task<boolean> {
    const { range, rule, lesson, difficulty } = this;
    if (rule && !(yield* isHardest(rule, this.rules, startOf(full, clues), budget))) return false;
    if (range) {
      const below = difficulty && levelBelow(difficulty);
      const easierRules = lesson?.easier ?? (below && rulesUpTo(this.rules, below));
      const easier = easierRules && new Standstill(full, easierRules, budget);
      // An open end asks for no more clues than it must.
      const isOpenEnded = range.min === 0 || range.max >= clues.length;
      const target = range.min + (isOpenEnded ? 0 : random.below(range.max - range.min + 1));
      if (easier) yield* easier.start(clues);
      yield* addClues(full, clues, orbits, target - countClues(clues), easier, budget);
      if (budget.isExhausted || !this.noteCount(range, clues, budget)) return false;
    }
    return !rule || (yield* isExplainedBy(rule, this.rules, startOf(full, clues), budget));
  }

  private noteCount({ min, max }: Range, clues: Uint8Array, budget: Budget): boolean {
    const gapOf = (count: number): number => Math.max(min - count, count - max);
    const count = countClues(clues);
    if (gapOf(count) <= 0) return true;
    if (gapOf(count) < gapOf(this.nearest)) this.nearest = count;
    const gap = gapOf(this.nearest);
    const hopeful = NEAR_MISSES[this.difficulty ?? 'easy'] / 4 ** (gap - 1);
    const allowed = ((FAR_MISSES + hopeful) * 81) / Math.max(81, clues.length);
    const isSlowAndFar = budget.steps > SLOW_SEARCH.steps && gap >= SLOW_SEARCH.gap;
    this.misses++;
    if (this.misses > allowed || (isSlowAndFar && this.misses >= SLOW_SEARCH.misses))
      this.blameCount();
    return false;
  }
}

function lessonOf(
  name: string,
  rules: readonly Rule[],
  difficulty: Difficulty | undefined,
): Lesson {
  checkChoice('rule', name, [...new Set(rules.map((rule) => rule.name))]);
  const graded = rulesUpTo(rules, 'extreme');
  const own = graded.filter((rule) => rule.name === name);
  const [first] = own;
  if (!first) {
    throw new GenerationError(
      `${name} is never the hardest rule: it assumes that the solution is unique, which a grade does not`,
    );
  }
  if (difficulty !== undefined && difficulty !== first.difficulty) {
    throw mismatch('difficulty', `"${first.difficulty}" or left out for ${name}`, difficulty, true);
  }
  return { easier: graded.slice(0, graded.indexOf(first)), own };
}
