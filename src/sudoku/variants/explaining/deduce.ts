// Running the rules with no record of their steps, to grade a puzzle or to make one.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { Candidates } from '../../../digits/explaining/candidates.js';
import { finishes } from '../../../digits/explaining/deduce.js';
import { rulesUpTo, type Difficulty, type Rule } from '../../../digits/explaining/rule.js';
import { decodeDigits } from '../../../digits/symbols.js';
import type { Variant } from '../variant.js';
import { boardOf, type Board } from './board.js';
import { rulebook } from './rulebook.js';

/** The rules that decide whether a variant is no harder than `difficulty`. */
export function decidingRules(board: Board, difficulty: Difficulty): Rule[] {
  return rulesUpTo(rulebook(board), difficulty);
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
  const isEasy = yield* finishes(state, rulesUpTo(rules, 'easy'), budget);
  if (difficulty !== 'easy') yield* finishes(state, rules, budget);
  return { state, isEasy };
}
