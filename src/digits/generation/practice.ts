// A puzzle on which to practise one rule. Waiting for a rare rule to turn up would take hours. But its
// pattern is common where only singles are done, so a walk changes a few clues at a time and never goes
// back: the pattern outlasts one easier rule after another, and then opens more and more of the grid.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { Candidates } from '../explaining/candidates.js';
import { carryOut, finishes, hardestNeeded, nextDeduction } from '../explaining/deduce.js';
import { rulesUpTo, type Rule } from '../explaining/rule.js';
import { cluesAt, removeClues, type Orbit } from './clue-removal.js';
import { isOpen, type FullGrid } from './needed-clues.js';
import { StuckPosition } from './stuck-position.js';

/** The rules that a grade counts, up to the one to practise. */
export interface RequiredRule {
  readonly easier: readonly Rule[];
  /** One name may have several entries. */
  readonly own: readonly Rule[];
}

/** A walk that gains nothing in this many changes starts again on another grid. */
const PATIENCE = 500;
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

  /** How many easier rules the pattern outlasts. Past the last, a fraction grows as candidates go. */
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
  for (let score = -1, idle = 0; score < easier.length + 1; idle++) {
    if (idle > PATIENCE || budget.isExhausted) return null;
    const next = random.shuffle([...chosen]).slice(random.below(MOST_REMOVED + 1));
    yield* finishes(state.load(cluesAt(next, solution)), singles, budget);
    const open = orbits.filter((orbit) => isOpen(state, orbit));
    if (open.length > 0) next.push(open[random.below(open.length)]!);
    const nextScore = yield* scoreOf(next, score);
    if (nextScore > score) idle = 0;
    if (nextScore >= score) [chosen, score] = [next, nextScore];
  }
  const isFinished = (clues: Uint8Array): Task<boolean> =>
    finishes(state.load(clues), rules, budget);
  return yield* removeClues(cluesAt(chosen, solution), chosen, isFinished, budget);
}

/** The first orbits that tell the rules something, up to the one with which they would finish. */
function* shortOfFinishing(
  full: FullGrid,
  orbits: readonly Orbit[],
  rules: readonly Rule[],
  budget: Budget,
): Task<Orbit[]> {
  const stuck = new StuckPosition(full, rules, budget);
  yield* stuck.start(new Uint8Array(full.solution.length));
  const chosen: Orbit[] = [];
  for (const orbit of orbits) {
    if (!isOpen(stuck.state, orbit)) continue;
    if (!(yield* stuck.survives(orbit))) break;
    chosen.push(orbit);
  }
  return chosen;
}

/** A puzzle at its start, known to have one solution. */
export function startOf({ layout, solution }: FullGrid, clues: Uint8Array): Candidates {
  const state = new Candidates(layout).load(clues);
  state.solution = solution;
  return state;
}

/** Whether a grade names the rule as the hardest. */
export function* isHardest(
  name: string,
  rules: readonly Rule[],
  state: Candidates,
  budget: Budget,
): Task<boolean> {
  return (yield* hardestNeeded(state, rulesUpTo(rules, 'extreme'), budget))?.name === name;
}

/** Whether an explanation comes to the rule. One that assumes a unique solution may get round it. */
export function* isExplainedBy(
  name: string,
  rules: readonly Rule[],
  state: Candidates,
  budget: Budget,
): Task<boolean> {
  while (state.openCount > 0) {
    const deduction = yield* nextDeduction(state, rules, budget, false);
    if (!deduction) break;
    if (deduction.rule.name === name) return true;
    carryOut(state, deduction.findings[0]!);
  }
  return false;
}
