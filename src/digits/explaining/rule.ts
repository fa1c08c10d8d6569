// What a rule is. An engine lists its rules in order, and that list drives its hints, explanations,
// grades and graded generation.
//
// A rule that decides a difficulty must find every instance of its pattern, and what it proves must
// still follow, by it and the rules before it, once more is known. What a list of rules can finish
// is then a fact about the puzzle, whatever the order of work. Seeds rest on that fact.

import type { Budget } from '../../core/budget.js';
import type { Candidates, Mark } from './candidates.js';

/**
 * How hard a puzzle is: the first of these levels whose rules, with those before, finish it.
 *
 * - `'easy'`: singles, and in a variant the direct effects of its constraints.
 * - `'medium'`: a digit that is confined to a few cells; in a Sudoku, also pairs and triples.
 * - `'hard'`: in a Sudoku, fish, wings and quads; in a Tectonic, pairs and triples.
 * - `'expert'`: chains.
 * - `'extreme'`: assuming a digit, and following it a long way to a contradiction.
 *
 * @group Explaining
 */
export type Difficulty = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard', 'expert', 'extreme'];

export type MarkLink = readonly [from: Mark, to: Mark, kind: 'strong' | 'weak'];

/** A mark that is the last of its house, or with no house the last of its cell. */
export interface Forced {
  readonly mark: Mark;
  readonly house: number | undefined;
}

/** One use of a rule: a step, with numbers for cells and houses. It must change something. */
export interface Finding {
  readonly placements?: readonly Mark[];
  readonly eliminations?: readonly Mark[];
  readonly houses?: readonly number[];
  readonly cells?: readonly number[];
  /** A mask. By default, the digits of `marks`. */
  readonly digits?: number;
  /** By default, the candidates of `cells` among `digits`. */
  readonly marks?: readonly Mark[];
  readonly links?: readonly MarkLink[];
  readonly groups?: readonly (readonly number[])[];
  /** Ends with any mark of the cell or the house that is left with none. */
  readonly trial?: readonly Forced[];
  /** The rule's finder for this place alone, such as one cage. It saves time when a proof is pruned. */
  readonly findHere?: Finder;
}

/** Yields findings, and `undefined` at the checkpoints of the budget. It may be abandoned at any. */
export type FindingStream = Generator<Finding | undefined, void, undefined>;

/**
 * Looks for a pattern, and changes no candidate. With `wantsAll`, the findings together must hold all
 * that the pattern proves, and need no evidence. Without it only the first is read, so the simplest
 * should come first. The caller charges one scan of the grid. Call `budget.spend()` for anything more.
 *
 * `wanted` is a mark that the caller wants decided. Only a finder that yields just its best finding
 * needs to read it, and then yields the best for that mark.
 */
export type Finder = (
  state: Candidates,
  budget: Budget,
  wantsAll: boolean,
  wanted?: Mark,
) => FindingStream;

export interface RuleEntry<Name extends string = string> {
  readonly name: Name;
  readonly difficulty: Difficulty;
  readonly rating: number;
  readonly find: Finder;
  /** It places a naked or a hidden single, as `Candidates.fillSingles` does faster. */
  readonly isSingle?: boolean;
  /** It holds only if the solution is unique, so it never decides a difficulty. */
  readonly assumesUniqueness?: boolean;
}

const SINGLES = ['full-house', 'hidden-single', 'naked-single'];

type RuleRow<Name> = readonly [
  name: Name,
  rating: number,
  find: Finder,
  note?: 'assumes uniqueness',
];

/** The rules of one difficulty, from the rows of an engine's table. */
export function level<const Name extends string>(
  difficulty: Difficulty,
  rows: readonly RuleRow<Name>[],
): RuleEntry<Name>[] {
  return rows.map(([name, rating, find, note]) => {
    const assumesUniqueness = note === 'assumes uniqueness';
    return { name, difficulty, rating, find, isSingle: SINGLES.includes(name), assumesUniqueness };
  });
}

/** Undefined for the easiest. */
export function levelBelow(difficulty: Difficulty): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
}

/** The rules that decide whether a puzzle is no harder than `difficulty`. */
export function rulesUpTo<Name extends string>(
  rules: readonly RuleEntry<Name>[],
  difficulty: Difficulty,
): RuleEntry<Name>[] {
  const level = DIFFICULTIES.indexOf(difficulty);
  return rules.filter(
    (rule) => !rule.assumesUniqueness && DIFFICULTIES.indexOf(rule.difficulty) <= level,
  );
}

/** The links of a chain of marks, which are strong and weak in turn. */
export function alternate(chain: readonly Mark[]): MarkLink[] {
  return chain.slice(1).map((mark, i) => [chain[i]!, mark, i % 2 === 0 ? 'strong' : 'weak']);
}
