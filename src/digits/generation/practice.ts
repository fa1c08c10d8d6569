// A puzzle on which to practise one rule. Waiting for a rare rule to turn up would take hours, but its
// pattern is common in a grid where only the singles have been placed. So a walk changes a few clues at a
// time, and keeps a change unless it lowers the score. At first the score counts the easier rules after
// which the pattern is still there. Then it grows as the rule leads to more of the solution.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { Candidates } from '../explaining/candidates.js';
import { carryOut, finishes, hardestNeeded, nextDeduction } from '../explaining/deduce.js';
import { rulesUpTo, type RuleEntry } from '../explaining/rule.js';
import { cluesAt, removeClues, type Orbit } from './clue-removal.js';
import { isOpen, type FullGrid } from './needed-clues.js';
import { StuckPosition } from './stuck-position.js';

/** The rules that a grade counts, up to the one to practise. */
export interface RequiredRule {
  readonly easier: readonly RuleEntry[];
  /** One name may have several entries. */
  readonly own: readonly RuleEntry[];
}

/** A walk that gains nothing in this many changes starts again on another grid. */
const MOST_IDLE_CHANGES = 500;
/** A change takes away up to this many orbits of clues, and adds one. */
const MOST_REMOVED = 2;

/** Clues with none to spare, or null if this grid gives none. */
export function* cluesToPractise(
  full: FullGrid,
  orbits: readonly Orbit[],
  requiredRule: RequiredRule,
  random: Random,
  budget: Budget,
): Task<Uint8Array | null> {
  const { layout, solution } = full;
  const { easier, own } = requiredRule;
  const rules = [...easier, ...own];
  const singles = rulesUpTo(easier, 'easy');
  const state = new Candidates(layout);

  /** Its whole part counts easier rules. Once it has them all, its fraction grows as candidates go. */
  function* scoreOf(chosen: readonly Orbit[], toBeat: number): Task<number> {
    state.load(cluesAt(chosen, solution));
    const first = Math.max(singles.length, Math.floor(toBeat));
    for (let count = first; count <= easier.length; count++) {
      const isOver = yield* finishes(state, easier.slice(0, count), budget);
      if (isOver || !(yield* nextDeduction(state, own, budget, false))) return count - 1;
    }
    yield* finishes(state, rules, budget);
    return easier.length + 1 / (1 + state.countMarks());
  }

  let chosen = yield* shortOfFinishing(full, orbits, singles, budget);
  let score = -1;
  let idle = 0;
  while (score < easier.length + 1) {
    if (idle > MOST_IDLE_CHANGES || budget.isExhausted) return null;
    const next = random.shuffle([...chosen]).slice(random.below(MOST_REMOVED + 1));
    yield* finishes(state.load(cluesAt(next, solution)), singles, budget);
    const open = orbits.filter((orbit) => isOpen(state, orbit));
    if (open.length > 0) next.push(open[random.below(open.length)]!);
    const nextScore = yield* scoreOf(next, score);
    idle = nextScore > score ? 1 : idle + 1;
    if (nextScore >= score) [chosen, score] = [next, nextScore];
  }
  const isFinished = (clues: Uint8Array): Task<boolean> =>
    finishes(state.load(clues), rules, budget);
  return yield* removeClues(cluesAt(chosen, solution), chosen, isFinished, budget);
}

/** Takes the orbits in order, but for those that the rules have filled, and stops before the rules finish. */
function* shortOfFinishing(
  full: FullGrid,
  orbits: readonly Orbit[],
  rules: readonly RuleEntry[],
  budget: Budget,
): Task<Orbit[]> {
  const stuck = new StuckPosition(full, rules, budget);
  yield* stuck.start(new Uint8Array(full.solution.length));
  const chosen: Orbit[] = [];
  for (const orbit of orbits) {
    if (!isOpen(stuck.state, orbit)) continue;
    if (!(yield* stuck.tryToAdd(orbit))) break;
    chosen.push(orbit);
  }
  return chosen;
}

/** Whether a grade names the rule as the hardest. */
export function* isHardest(
  name: string,
  rules: readonly RuleEntry[],
  { layout, solution }: FullGrid,
  clues: Uint8Array,
  budget: Budget,
): Task<boolean> {
  const state = new Candidates(layout, solution).load(clues);
  return (yield* hardestNeeded(state, rulesUpTo(rules, 'extreme'), budget))?.name === name;
}

/** Whether an explanation comes to the rule. One that assumes a unique solution may get round it. */
export function* isExplainedBy(
  name: string,
  rules: readonly RuleEntry[],
  { layout, solution }: FullGrid,
  clues: Uint8Array,
  budget: Budget,
): Task<boolean> {
  const state = new Candidates(layout, solution).load(clues);
  while (state.openCount > 0) {
    const deduction = yield* nextDeduction(state, rules, budget, false);
    if (!deduction) break;
    if (deduction.rule.name === name) return true;
    carryOut(state, deduction.findings[0]!);
  }
  return false;
}
