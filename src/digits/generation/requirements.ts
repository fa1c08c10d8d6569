// The options `difficulty`, `clues` and `rule`, which both engines take, and the drafts that meet them.

import { describeLimit, type Budget } from '../../core/budget.js';
import { checkChoice, mismatch } from '../../core/check.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random, Seed } from '../../core/random.js';
import { levelBelow, rulesUpTo, type Difficulty, type Rule } from '../explaining/rule.js';
import { addClues, countClues, resolveRange, scaleRange, type ClueRange } from './clue-count.js';
import type { Orbit } from './clue-removal.js';
import type { FullGrid } from './needed-clues.js';
import { isExplainedBy, isHardest, startOf, type RequiredRule } from './practice.js';
import { streamOf } from './stream.js';
import { StuckPosition } from './stuck-position.js';

interface Options {
  readonly difficulty?: Difficulty | undefined;
  readonly clues?: unknown;
  readonly rule?: string | undefined;
}

/** How many drafts of 81 cells may miss the count by one clue. The harder ones cost more. */
const NEAR_MISSES = { easy: 2000, medium: 1000, hard: 300, expert: 100, extreme: 40 };
const FAR_MISSES = 20;
/** About a second. After that, a few misses are enough to give up, or one by `FAR_GAP` clues. */
export const STEPS_OF_PATIENCE = 25_000_000;
const FEW_MISSES = 3;
const FAR_GAP = 4;
/** A common rule turns up in this many ordinary drafts, sooner than a walk would find it. */
const DRAFTS_BEFORE_WALKING = 300;
/** From then on, one draft in so many is a walk. The harder the rules, the slower it is. */
const DRAFTS_PER_WALK = { easy: 1, medium: 100, hard: 100, expert: 500, extreme: 1000 };
/** In a smaller house, the other cells form a naked subset, which is an easier rule. */
const SMALLEST_HOUSE: Readonly<Record<string, number>> = {
  'hidden-pair': 5,
  'hidden-triple': 7,
  'hidden-quad': 9,
};

/** The drafts for these rules take seconds, and were never seen to leave so few cells empty. */
const SLOW_RULES = [
  'naked-quad',
  'hidden-quad',
  'jellyfish',
  'finned-jellyfish',
  'simple-coloring',
  'hypothesis',
];
const TOO_FEW_EMPTY = 27;

/** Mutable: it counts the drafts that miss. */
export class Requirements {
  /** As given, or else the gentle range of an easy puzzle. */
  readonly range: ClueRange | undefined;
  readonly rule: string | undefined;
  readonly requiredRule: RequiredRule | undefined;
  /** As given, or else the rule's. */
  readonly difficulty: Difficulty | undefined;
  /** The rules that must finish the puzzle. */
  readonly provingRules: readonly Rule[] | undefined;
  /** The rules that must not finish the puzzle. */
  readonly easierRules: readonly Rule[] | undefined;
  private readonly rules: readonly Rule[];
  private readonly cellCount: number;
  private readonly isRangeGiven: boolean;
  private drafts = 0;
  private draftsSinceWalk = 0;
  private misses = 0;
  private nearest = Infinity;

  /** `gentle` is the range of an easy puzzle of 81 cells. */
  constructor(options: Options, rules: readonly Rule[], cellCount: number, gentle: ClueRange) {
    const { difficulty, clues, rule } = options;
    this.rule = rule;
    this.requiredRule = rule === undefined ? undefined : requiredRuleOf(rule, rules, difficulty);
    this.difficulty = this.requiredRule?.own[0]!.difficulty ?? difficulty;
    const { requiredRule } = this;
    this.provingRules = requiredRule
      ? [...requiredRule.easier, ...requiredRule.own]
      : difficulty && rulesUpTo(rules, difficulty);
    const below = this.difficulty && levelBelow(this.difficulty);
    this.easierRules = requiredRule?.easier ?? (below && rulesUpTo(rules, below));
    this.rules = rules;
    this.cellCount = cellCount;
    const usual = this.difficulty === 'easy' ? scaleRange(gentle, cellCount) : undefined;
    const given = clues === undefined ? undefined : resolveRange(clues, cellCount);
    // To allow any count is the default, and so the same order, at every level but easy.
    const isDefault = !usual && given?.min === 0 && given.max === cellCount;
    this.isRangeGiven = given !== undefined && !isDefault;
    this.range = this.isRangeGiven ? given : usual;
    if (this.range && this.range.min > cellCount) this.refuse(`the grid has ${cellCount} cells`);
    if (
      this.isRangeGiven &&
      SLOW_RULES.includes(rule ?? '') &&
      this.range!.min > 0 &&
      cellCount - this.range!.min <= TOO_FEW_EMPTY
    ) {
      throw new GenerationError(
        `no puzzle${this.toString()} can be made: that rule takes more than ${TOO_FEW_EMPTY} empty cells`,
      );
    }
  }

  /** Whether a grid that is too small or too simple may have no such puzzle. */
  get isDemanding(): boolean {
    return this.rule !== undefined || (this.difficulty ?? 'easy') !== 'easy';
  }

  /**
   * The same order without its rule, if it has a count. That is quick to try first, and what it can't
   * meet is not worth the slow drafts of a rare rule.
   */
  withoutRule(): Requirements | undefined {
    const { difficulty, range, rules, cellCount } = this;
    if (!this.rule || !this.isRangeGiven) return undefined;
    return new Requirements({ difficulty, clues: range }, rules, cellCount, range!);
  }

  streamOf(seed: Seed, symmetry?: string): Random {
    const { difficulty, range, rule } = this;
    return streamOf(seed, { difficulty, clues: range, rule, symmetry });
  }

  /** For a message, such as `' for x-wing with 30 clues'`. */
  toString(): string {
    const { rule } = this;
    const range = this.isRangeGiven ? this.range : undefined;
    const count = range && (range.min === range.max ? range.min : `${range.min} to ${range.max}`);
    return (
      (rule ? ` for ${rule}` : '') +
      (range ? ` with ${count} ${count === 1 ? 'clue' : 'clues'}` : '')
    );
  }

  /** The rule to walk to, if the next draft is no ordinary one. A draft takes as long as `weight` of a 9×9 Sudoku. */
  nextWalk(weight: number): RequiredRule | undefined {
    const period = DRAFTS_PER_WALK[this.difficulty ?? 'easy'];
    const isPatient = this.drafts < DRAFTS_BEFORE_WALKING;
    this.drafts += weight;
    this.draftsSinceWalk += weight;
    if (isPatient || this.draftsSinceWalk < period) return undefined;
    this.draftsSinceWalk = 0;
    return this.requiredRule;
  }

  checkHouseSize(largest: number): void {
    const needed = SMALLEST_HOUSE[this.rule ?? ''] ?? 0;
    if (largest < needed) {
      this.refuse(`in a house of fewer than ${needed} cells, a naked subset does its work`);
    }
  }

  /** The error for a search that has ended with nothing. `goal` is such as `'hard 6×6 puzzle'`. */
  failure(goal: string, attempts: number, budget: Budget, isLongShot: boolean): GenerationError {
    const none = `no ${goal}${this.toString()} was found`;
    const cause = 'the grid seems too small or too simple for it';
    if (!budget.isExhausted) {
      return this.misses > 0
        ? this.missedCount()
        : new GenerationError(`${none} in ${attempts} attempts: ${cause}`);
    }
    const ranOut = `${none} within ${describeLimit(budget)}`;
    const isPatienceOut = isLongShot && budget.steps > STEPS_OF_PATIENCE;
    return new GenerationError(isPatienceOut ? `${ranOut}: ${cause}` : ranOut);
  }

  private missedCount(): GenerationError {
    const level = this.difficulty ? `${this.difficulty} ` : '';
    return new GenerationError(
      `no ${level}puzzle${this.toString()} was found: the nearest of ${this.misses} attempts had ${this.nearest}`,
    );
  }

  refuse(reason: string): never {
    throw new GenerationError(`there is no puzzle${this.toString()}: ${reason}`);
  }

  /**
   * Adds to a draft's clues, and tells whether it then meets the requirements. `orbits` are in random order.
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
    const { range, rule, easierRules } = this;
    if (rule && !(yield* isHardest(rule, this.rules, startOf(full, clues), budget))) return false;
    if (range) {
      const easier = easierRules && new StuckPosition(full, easierRules, budget);
      // An open end asks for no more clues than it must.
      const isOpenEnded = range.min === 0 || range.max >= clues.length;
      const target = range.min + (isOpenEnded ? 0 : random.below(range.max - range.min + 1));
      if (easier) yield* easier.start(clues);
      yield* addClues(full, clues, orbits, target - countClues(clues), easier, budget);
      if (budget.isExhausted || !this.noteCount(range, clues, budget)) return false;
    }
    return !rule || (yield* isExplainedBy(rule, this.rules, startOf(full, clues), budget));
  }

  private noteCount({ min, max }: ClueRange, clues: Uint8Array, budget: Budget): boolean {
    const gapOf = (count: number): number => Math.max(min - count, count - max);
    const count = countClues(clues);
    if (gapOf(count) <= 0) return true;
    // The gentle range gives way to a rule, and to large zones, which need more clues.
    if (!this.isRangeGiven && (this.rule || count > max)) return true;
    if (gapOf(count) < gapOf(this.nearest)) this.nearest = count;
    const gap = gapOf(this.nearest);
    const hopeful = NEAR_MISSES[this.difficulty ?? 'easy'] / 4 ** (gap - 1);
    const allowed = ((FAR_MISSES + hopeful) * 81) / Math.max(81, clues.length);
    this.misses++;
    const isLate =
      budget.steps > STEPS_OF_PATIENCE && (gap >= FAR_GAP || this.misses >= FEW_MISSES);
    if (this.misses > allowed || isLate) throw this.missedCount();
    return false;
  }
}

function requiredRuleOf(
  name: string,
  rules: readonly Rule[],
  difficulty: Difficulty | undefined,
): RequiredRule {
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
