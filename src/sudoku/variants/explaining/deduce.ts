// Running the rules with no record of their steps, to grade a puzzle or to make one.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { Candidates } from '../../../digits/explaining/candidates.js';
import { finishes, hardestNeeded } from '../../../digits/explaining/deduce.js';
import { rulesUpTo, type Difficulty, type Rule } from '../../../digits/explaining/rule.js';
import { decodeDigits } from '../../../digits/symbols.js';
import type { Variant } from '../variant.js';
import { boardOf, type Board } from './board.js';
import { rulebook } from './rulebook.js';

const SINGLES: readonly string[] = ['full-house', 'hidden-single', 'naked-single'];

/** The rules that decide whether a variant is no harder than `difficulty`, as `finishes` takes them. */
export function decidingRules(board: Board, difficulty: Difficulty): Rule[] {
  return onlySinglesEasy(rulesUpTo(rulebook(board), difficulty));
}

/**
 * Where the rules up to a difficulty stop, from the clues, and whether the easy ones were enough. It depends on no order of work. The puzzle
 * must have a solution, and may have many. The result means nothing if the budget runs out.
 */
export function* deduce(
  variant: Variant,
  difficulty: Difficulty,
  budget: Budget,
): Task<{ state: Candidates; isEasy: boolean }> {
  const board = boardOf(variant);
  const state = new Candidates(board.layout).load(decodeDigits(variant.grid.clues));
  const rules = rulesUpTo(rulebook(board), difficulty);
  const isEasy = yield* finishes(state, onlySinglesEasy(rulesUpTo(rules, 'easy')), budget);
  if (difficulty !== 'easy') yield* finishes(state, onlySinglesEasy(rules), budget);
  return { state, isEasy };
}

/** Fills the grid, and gives the last rule that it took. Undefined if the budget runs out. */
export function* hardestRuleOf<Name extends string>(
  state: Candidates,
  rules: readonly Rule<Name>[],
  budget: Budget,
): Task<Rule<Name> | undefined> {
  const relabelled = onlySinglesEasy(rules);
  const hardest = yield* hardestNeeded(state, relabelled, budget);
  return hardest && rules[relabelled.indexOf(hardest)];
}

/** The shared loops take every easy rule for a single, which they place by a faster way. */
function onlySinglesEasy<Name extends string>(rules: readonly Rule<Name>[]): Rule<Name>[] {
  return rules.map((rule) =>
    SINGLES.includes(rule.name) ? rule : { ...rule, difficulty: 'medium' },
  );
}
