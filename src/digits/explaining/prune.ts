// On the way to a digit, the simplest step is often a detour that strikes candidates somewhere else.
// A step is a detour if the rules of the later steps still find them once it is left out. Asking the
// rules costs more than reading the evidence, but it holds for any rule, with no code for each.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Candidates, Mark } from './candidates.js';
import { carryOut } from './deduce.js';
import { rulesUpTo, type Finding, type Rule } from './rule.js';

/** One use of a rule. */
export interface Use<Name extends string> {
  readonly rule: Rule<Name>;
  readonly finding: Finding;
}

/**
 * The uses that the last of `uses` needs, and that last one. `reset` gives the state before the first.
 * Undefined if the budget runs out.
 */
export function* withoutDetours<Name extends string>(
  uses: readonly Use<Name>[],
  rules: readonly Rule<Name>[],
  reset: () => Candidates,
  budget: Budget,
): Task<Use<Name>[] | undefined> {
  const singles = rulesUpTo(rules, 'easy');
  let needed = uses.slice(-1);
  for (let tried = uses.length - 2; tried >= 0; tried--) {
    const state = reset();
    for (const { finding } of uses.slice(0, tried)) carryOut(state, finding);
    const shorter = yield* replay(needed, singles, state, budget);
    if (budget.isExhausted) return undefined;
    needed = shorter ?? [uses[tried]!, ...needed];
  }
  return needed;
}

/** The same conclusions from another state, with fresh evidence. Undefined if one does not follow. */
function* replay<Name extends string>(
  uses: readonly Use<Name>[],
  singles: readonly Rule<Name>[],
  state: Candidates,
  budget: Budget,
): Task<Use<Name>[] | undefined> {
  const again: Use<Name>[] = [];
  for (const { rule, finding } of uses) {
    const wanted = conclusionsOf(finding).filter((mark) => state.has(mark));
    if (wanted.length === 0) continue;
    const use = yield* findUse(singles.includes(rule) ? singles : [rule], wanted, state, budget);
    if (!use) return undefined;
    again.push(use);
    carryOut(state, use.finding);
  }
  return again;
}

function* findUse<Name extends string>(
  rules: readonly Rule<Name>[],
  wanted: readonly Mark[],
  state: Candidates,
  budget: Budget,
): Task<Use<Name> | undefined> {
  for (const rule of rules) {
    if (budget.spend(state.masks.length)) yield;
    for (const finding of rule.find(state, budget, false, wanted[0])) {
      if (!finding) yield;
      if (budget.isExhausted) return undefined;
      const found = finding ? conclusionsOf(finding) : [];
      if (wanted.every((mark) => found.includes(mark))) return { rule, finding: finding! };
    }
  }
  return undefined;
}

/** A mark is true or false in the solution, so a placement can't be taken for an elimination. */
function conclusionsOf({ placements = [], eliminations = [] }: Finding): Mark[] {
  return [...placements, ...eliminations];
}
