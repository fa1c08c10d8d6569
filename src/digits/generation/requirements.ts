// The options `difficulty`, `clues` and `rule`, which Sudoku and Tectonic both take.

import { checkChoice, checkInteger, checkRange, mismatch, type Range } from '../../core/check.js';
import { GenerationError } from '../../core/errors.js';
import {
  DIFFICULTIES,
  levelBelow,
  rulesUpTo,
  type Difficulty,
  type RuleEntry,
} from '../explaining/rule.js';
import type { RequiredRule } from './practice.js';

interface RequirementOptions {
  readonly difficulty?: Difficulty | undefined;
  readonly clues?: unknown;
  readonly rule?: string | undefined;
}

/** In a smaller house, the other cells form a naked subset, which is an easier rule. */
const SMALLEST_HOUSE: Readonly<Record<string, number>> = {
  'hidden-pair': 5,
  'hidden-triple': 7,
  'hidden-quad': 9,
};

/** An attempt at one of these rules takes seconds, and was never seen to leave so few cells empty. */
const SLOW_RULES = [
  'naked-quad',
  'hidden-quad',
  'jellyfish',
  'finned-jellyfish',
  'simple-coloring',
  'hypothesis',
];
const TOO_FEW_EMPTY = 27;

/** What a puzzle must be like. Immutable. */
export class Requirements {
  /** The number of clues: as given, or else the usual range of an easy puzzle. */
  readonly range: Range | undefined;
  readonly isRangeGiven: boolean;
  readonly rule: string | undefined;
  readonly requiredRule: RequiredRule | undefined;
  /** As given, or else the rule's. */
  readonly difficulty: Difficulty | undefined;
  /** The rules that must finish the puzzle. */
  readonly provingRules: readonly RuleEntry[] | undefined;
  /** The rules that must not finish the puzzle. */
  readonly easierRules: readonly RuleEntry[] | undefined;

  /** `rules` are all of the engine's, and `easyRange` has the clues of an easy puzzle of 81 cells. */
  constructor(
    { difficulty, clues, rule }: RequirementOptions,
    readonly rules: readonly RuleEntry[],
    private readonly cellCount: number,
    easyRange: Range,
  ) {
    if (difficulty !== undefined) checkChoice('difficulty', difficulty, DIFFICULTIES);
    const required = rule === undefined ? undefined : requiredRuleOf(rule, rules, difficulty);
    this.rule = rule;
    this.requiredRule = required;
    this.difficulty = required?.own[0]!.difficulty ?? difficulty;
    this.provingRules = required
      ? [...required.easier, ...required.own]
      : difficulty && rulesUpTo(rules, difficulty);
    const below = this.difficulty && levelBelow(this.difficulty);
    this.easierRules = required?.easier ?? (below && rulesUpTo(rules, below));

    const usual = this.difficulty === 'easy' ? scaleRange(easyRange, cellCount) : undefined;
    const given = clues === undefined ? undefined : resolveRange(clues, cellCount);
    // At every level but easy, any count is allowed by default, so saying so must keep the seed's puzzle.
    const isDefault = !usual && given?.min === 0 && given.max === cellCount;
    this.isRangeGiven = given !== undefined && !isDefault;
    this.range = this.isRangeGiven ? given : usual;
  }

  /** Whether a grid that is too small or too simple may have no such puzzle. */
  get isDemanding(): boolean {
    return this.rule !== undefined || (this.difficulty ?? 'easy') !== 'easy';
  }

  /**
   * The same difficulty and count of clues with no rule, if both a rule and a count were given. That is
   * quick to try first, and if it fails, the slow search for a rare rule would fail too.
   */
  withoutRule(): Requirements | undefined {
    const { difficulty, range, rules, cellCount } = this;
    if (!this.rule || !this.isRangeGiven) return undefined;
    return new Requirements({ difficulty, clues: range }, rules, cellCount, range!);
  }

  /** For a message, such as `' for x-wing with 30 clues'`. */
  toString(): string {
    const forRule = this.rule ? ` for ${this.rule}` : '';
    if (!this.isRangeGiven) return forRule;
    const { min, max } = this.range!;
    const count = min === max ? min : `${min} to ${max}`;
    return `${forRule} with ${count} ${count === 1 ? 'clue' : 'clues'}`;
  }

  /** @throws `GenerationError` for what no grid can meet whose houses are so small, or of so few cells. */
  checkFeasible(largestHouse: number): void {
    const { cellCount, rule = '' } = this;
    const fewestClues = this.range?.min ?? 0;
    if (fewestClues > cellCount) this.refuse(`the grid has ${cellCount} cells`);
    if (SLOW_RULES.includes(rule) && fewestClues > 0 && cellCount - fewestClues <= TOO_FEW_EMPTY) {
      throw new GenerationError(
        `no puzzle${this.toString()} can be made: that rule takes more than ${TOO_FEW_EMPTY} empty cells`,
      );
    }
    const needed = SMALLEST_HOUSE[rule] ?? 0;
    if (largestHouse < needed) {
      this.refuse(`in a house of fewer than ${needed} cells, a naked subset does its work`);
    }
  }

  refuse(reason: string): never {
    throw new GenerationError(`there is no puzzle${this.toString()}: ${reason}`);
  }
}

/** Refuses the options that another one rules out. `when` ends "must be left out …". */
export function checkLeftOut<Options>(
  options: Options,
  names: readonly (keyof Options & string)[],
  when: string,
): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw mismatch(given, `left out ${when}`, options[given]);
}

function resolveRange(clues: unknown, cellCount: number): Range {
  if (typeof clues !== 'object' || clues === null) {
    const count = checkInteger('clues', clues, 0);
    return { min: count, max: count };
  }
  const { min, max } = checkRange('clues', clues);
  return { min, max: Math.max(min, Math.min(max, cellCount)) };
}

/** Scales a range of clues from a grid of 81 cells to one of `cellCount`. */
function scaleRange({ min, max }: Range, cellCount: number): Range {
  const least = Math.ceil((min * cellCount) / 81);
  return { min: least, max: Math.max(least, Math.floor((max * cellCount) / 81)) };
}

function requiredRuleOf(
  name: string,
  rules: readonly RuleEntry[],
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
