// On the way to a digit, the simplest step is often a detour that strikes candidates somewhere else.
// A step is a detour if the rules of the later steps still find them once it is left out. Asking the
// rules costs more than reading the evidence, but it holds for any rule, with no code for each.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Candidates, Mark } from './candidates.js';
import { carryOut } from './deduce.js';
import { rulesUpTo, type Finding, type RuleEntry } from './rule.js';

/** One use of a rule. */
export interface Use<Name extends string> {
  readonly rule: RuleEntry<Name>;
  readonly finding: Finding;
}

export interface ProofContext<Name extends string> {
  readonly rules: readonly RuleEntry<Name>[];
  /** Gives the state before the first use. */
  readonly reset: () => Candidates;
  readonly budget: Budget;
}

/**
 * The uses that the last of `uses` needs, and that last one, which alone places a digit. Undefined if
 * they are more than `most`, or if the budget runs out.
 */
export function* withoutDetours<Name extends string>(
  uses: readonly Use<Name>[],
  search: ProofContext<Name>,
  most = Infinity,
): Task<Use<Name>[] | undefined> {
  // It works back from the end. Each use that is needed keeps only the eliminations that the later ones need.
  let needed = uses.slice(-1);
  let earlier = yield* shortestLeadUp(uses.slice(0, -1), needed, search);
  while (earlier.length > 0) {
    if (needed.length >= most || search.budget.isExhausted) return undefined;
    const last = earlier.pop()!;
    needed = [yield* trimmed(last, earlier, needed, search), ...needed];
    earlier = yield* shortestLeadUp(earlier, needed, search);
  }

  // A step is shown with all that it strikes, and that may make another step needless.
  let proof = (yield* replay([], needed, search, true)) ?? (yield* replay([], needed, search));
  for (const use of needed.slice(0, -1)) {
    const others = needed.filter((other) => other !== use);
    const shorter = yield* replay([], others, search, true);
    if (shorter) [needed, proof] = [others, shorter];
  }
  return search.budget.isExhausted ? undefined : proof;
}

/** The first uses of `earlier`, as few as `needed` follows from. It is found by bisection. */
function* shortestLeadUp<Name extends string>(
  earlier: readonly Use<Name>[],
  needed: readonly Use<Name>[],
  search: ProofContext<Name>,
): Task<Use<Name>[]> {
  let [least, enough] = [0, earlier.length];
  while (least < enough) {
    const count = (least + enough) >> 1;
    if (yield* replay(earlier.slice(0, count), needed, search)) enough = count;
    else least = count + 1;
  }
  return earlier.slice(0, enough);
}

/** `use` without the eliminations that `needed` can do without. */
function* trimmed<Name extends string>(
  use: Use<Name>,
  earlier: readonly Use<Name>[],
  needed: readonly Use<Name>[],
  search: ProofContext<Name>,
): Task<Use<Name>> {
  let kept = use;
  for (const mark of use.finding.eliminations!) {
    const eliminations = kept.finding.eliminations!.filter((other) => other !== mark);
    const fewer = { rule: use.rule, finding: { ...use.finding, eliminations } };
    if (eliminations.length === 0) continue;
    if (yield* replay([...earlier, fewer], needed, search)) kept = fewer;
  }
  return kept;
}

/**
 * The conclusions of `uses` after those of `earlier`, with fresh evidence. Undefined if one does not
 * follow. With `isWhole`, each use also strikes whatever else its rule finds along with them.
 */
function* replay<Name extends string>(
  earlier: readonly Use<Name>[],
  uses: readonly Use<Name>[],
  { rules, reset, budget }: ProofContext<Name>,
  isWhole = false,
): Task<Use<Name>[] | undefined> {
  const state = reset();
  for (const { finding } of earlier) carryOut(state, finding);
  const again: Use<Name>[] = [];
  for (const { rule, finding } of uses) {
    const wanted = conclusionsOf(finding).filter((mark) => state.has(mark));
    if (wanted.length === 0) continue;
    const places = finding.placements !== undefined;
    const use = yield* findUse(rulesToRepeat({ rule, finding }, rules), wanted, state, budget);
    if (!use) return undefined;
    const found = isWhole || places ? use.finding : { ...use.finding, eliminations: wanted };
    again.push({ rule: use.rule, finding: found });
    carryOut(state, found);
  }
  return again;
}

/** With fewer eliminations before it, an easy step may take another easy rule, such as another single. */
function rulesToRepeat<Name extends string>(
  { rule, finding }: Use<Name>,
  rules: readonly RuleEntry<Name>[],
): RuleEntry<Name>[] {
  if (finding.findHere) return [{ ...rule, find: finding.findHere }];
  return rule.difficulty === 'easy' ? rulesUpTo(rules, 'easy') : [rule];
}

function* findUse<Name extends string>(
  rules: readonly RuleEntry<Name>[],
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
