// Runs an ordered list of rules on a state: always the first rule that finds anything.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Candidates } from './candidates.js';
import type { Finding, RuleEntry } from './rule.js';

/** What one rule found. */
interface RuleFindings<Name extends string> {
  readonly rule: RuleEntry<Name>;
  readonly findings: readonly Finding[];
}

export function carryOut(state: Candidates, { placements, eliminations }: Finding): void {
  if (placements) for (const mark of placements) state.place(mark);
  if (eliminations) for (const mark of eliminations) state.eliminate(mark);
}

/** The first rule that applies. Undefined if none does, or if the budget runs out. */
export function* nextDeduction<Name extends string>(
  state: Candidates,
  rules: readonly RuleEntry<Name>[],
  budget: Budget,
  wantsAll: boolean,
): Task<RuleFindings<Name> | undefined> {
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
 * Whether the rules fill the grid. It keeps no evidence, and leaves the state where they stopped, so
 * a longer list can go on from there. False too if the budget runs out.
 *
 * If they do fill it, and none assumes so, the solution is unique.
 */
export function* finishes(
  state: Candidates,
  rules: readonly RuleEntry[],
  budget: Budget,
): Task<boolean> {
  if (budget.spend(2 * state.masks.length)) {
    yield;
    if (budget.isExhausted) return false;
  }
  // The naked single is the last of the singles in every list.
  const hasAllSingles = rules.some(({ name }) => name === 'naked-single');
  if (hasAllSingles) state.fillSingles();
  if (state.openCount === 0) return true;
  const others = hasAllSingles ? rules.filter(({ isSingle }) => !isSingle) : rules;
  while (state.openCount > 0) {
    const deduction = yield* nextDeduction(state, others, budget, true);
    if (!deduction) return false;
    for (const finding of deduction.findings) carryOut(state, finding);
    if (hasAllSingles) state.fillSingles();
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
  rules: readonly RuleEntry<Name>[],
  budget: Budget,
): Task<RuleEntry<Name> | undefined> {
  const others = rules.filter(({ isSingle }) => !isSingle);
  const lastSingle = rules.map(({ isSingle }) => isSingle).lastIndexOf(true);
  let hardest = 0;
  while (state.openCount > 0) {
    const deduction = yield* nextDeduction(
      state,
      hardest < lastSingle ? rules : others,
      budget,
      true,
    );
    if (!deduction) return undefined;
    for (const finding of deduction.findings) carryOut(state, finding);
    hardest = Math.max(hardest, rules.indexOf(deduction.rule));
    if (hardest >= lastSingle) state.fillSingles();
  }
  return rules[hardest];
}
