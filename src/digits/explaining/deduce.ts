// Runs an ordered list of rules on a state: always the first rule that finds anything.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Candidates } from './candidates.js';
import type { Finding, Rule } from './rule.js';

/** What one rule found. */
export interface Move<Name extends string> {
  readonly rule: Rule<Name>;
  readonly findings: readonly Finding[];
}

export function carryOut(state: Candidates, { placements, eliminations }: Finding): void {
  if (placements) for (const mark of placements) state.place(mark);
  if (eliminations) for (const mark of eliminations) state.eliminate(mark);
}

/** The first rule that applies. Undefined if none does, or if the budget runs out. */
export function* nextMove<Name extends string>(
  state: Candidates,
  rules: readonly Rule<Name>[],
  budget: Budget,
  wantsAll: boolean,
): Task<Move<Name> | undefined> {
  for (const rule of rules) {
    if (rule.assumesUniqueness && !state.solution) continue;
    if (budget.spend(state.masks.length)) {
      yield;
      if (budget.isExhausted) return undefined;
    }
    const findings: Finding[] = [];
    for (const finding of rule.find(state, budget, wantsAll)) {
      if (finding) {
        findings.push(finding);
        if (!wantsAll) break;
      } else {
        yield;
        if (budget.isExhausted) return undefined;
      }
    }
    if (findings.length > 0) return { rule, findings };
  }
  return undefined;
}

/**
 * Whether the rules, with the singles, fill the grid. It keeps no evidence, and leaves the state
 * where they stopped, so a longer list can go on from there. False too if the budget runs out.
 *
 * If they do fill it, and none assumes so, the solution is unique.
 */
export function* finishes(
  state: Candidates,
  rules: readonly Rule[],
  budget: Budget,
): Task<boolean> {
  if (budget.spend(2 * state.masks.length)) {
    yield;
    if (budget.isExhausted) return false;
  }
  state.fillSingles();
  if (state.openCount === 0) return true;
  const others = rules.filter(({ difficulty }) => difficulty !== 'easy');
  while (state.openCount > 0) {
    const move = yield* nextMove(state, others, budget, true);
    if (!move) return false;
    for (const finding of move.findings) carryOut(state, finding);
    state.fillSingles();
  }
  return true;
}

/**
 * Fills the grid, and gives the last rule of the list that it took: the first, for a full grid.
 * Undefined if the rules stop short, or if the budget runs out.
 *
 * All that a rule finds is carried out at once, so the answer never depends on how cells and digits
 * are numbered, even with rules whose patterns another step could spoil.
 */
export function* hardestNeeded<Name extends string>(
  state: Candidates,
  rules: readonly Rule<Name>[],
  budget: Budget,
): Task<Rule<Name> | undefined> {
  const others = rules.filter(({ difficulty }) => difficulty !== 'easy');
  const lastSingle = rules.map(({ difficulty }) => difficulty).lastIndexOf('easy');
  let hardest = 0;
  while (state.openCount > 0) {
    const move = yield* nextMove(state, hardest < lastSingle ? rules : others, budget, true);
    if (!move) return undefined;
    for (const finding of move.findings) carryOut(state, finding);
    hardest = Math.max(hardest, rules.indexOf(move.rule));
    if (hardest >= lastSingle) state.fillSingles();
  }
  return rules[hardest];
}
