// A puzzle on which to practise one rule. Waiting for a rare rule to turn up in finished puzzles would
// take hours. So clues are added until the easier rules stop where it applies, then only those that keep
// it applying, until it opens the way to the end.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Candidates } from '../explaining/candidates.js';
import { carryOut, nextMove } from '../explaining/deduce.js';
import type { Rule } from '../explaining/rule.js';
import { removeClues, type Orbit } from './clue-removal.js';
import { isOpen, type FullGrid } from './needed-clues.js';
import { Standstill } from './standstill.js';

/** The rules that a grade counts, up to the one to practise. */
export interface Lesson {
  readonly easier: readonly Rule[];
  /** One name may have several entries. */
  readonly own: readonly Rule[];
}

/** Clues with none to spare, or null if this grid and order give none. */
export function* cluesToPractise(
  full: FullGrid,
  orbits: readonly Orbit[],
  { easier, own }: Lesson,
  budget: Budget,
): Task<Uint8Array | null> {
  const without = new Standstill(full, easier, budget);
  const withRule = new Standstill(full, [...easier, ...own], budget);
  function* applies(state: Candidates): Task<boolean> {
    return (yield* nextMove(state, own, budget, false)) !== undefined;
  }

  yield* without.start(new Uint8Array(full.solution.length));
  const added: Orbit[] = [];
  let isApplying = false;
  let isFinished = false;
  for (const orbit of orbits) {
    if (isFinished || budget.isExhausted) break;
    if (!isOpen(without.state, orbit)) continue;
    if (!(yield* without.survives(orbit, isApplying ? applies : undefined))) continue;
    added.push(orbit);
    isApplying ||= yield* applies(without.state);
    if (!isApplying) continue;
    withRule.state.copyFrom(without.state);
    isFinished = yield* withRule.finishes(withRule.state);
  }
  if (!isFinished) return null;

  const clues = new Uint8Array(full.solution.length);
  for (const cell of added.flat()) clues[cell] = full.solution[cell]!;
  return yield* removeClues(
    clues,
    added,
    (fewer) => withRule.finishes(withRule.state.load(fewer)),
    budget,
  );
}

/** Whether an explanation comes to the rule. One that assumes a unique solution may get round it. */
export function* isExplainedBy(
  name: string,
  rules: readonly Rule[],
  { layout, solution }: FullGrid,
  clues: Uint8Array,
  budget: Budget,
): Task<boolean> {
  const state = new Candidates(layout);
  state.load(clues).solution = solution;
  for (let move; state.openCount > 0 && (move = yield* nextMove(state, rules, budget, false));) {
    if (move.rule.name === name) return true;
    carryOut(state, move.findings[0]!);
  }
  return false;
}
