// A puzzle of exactly one difficulty: take clues from a full grid while that difficulty's rules still
// finish it, keep the result if those of the level below don't, and else start again.
//
// Every test here is a fact about the puzzle, and one more clue never stops rules from finishing. The
// shortcuts rest on that alone, so they change how fast an answer comes and never what it is.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Candidates } from '../../digits/explaining/candidates.js';
import { finishes } from '../../digits/explaining/deduce.js';
import { rulesUpTo, type RuleEntry } from '../../digits/explaining/rule.js';
import type { ClueTest, Orbit } from '../../digits/generation/clue-removal.js';
import { neededClues, reveal, type FullGrid } from '../../digits/generation/needed-clues.js';
import type { Requirements } from '../../digits/generation/requirements.js';

// Both functions are for a medium puzzle or a harder one. They give null for one that comes out too
// easy, and nothing of use once the budget is out.

/**
 * Tries to remove every orbit. Search is much faster than the rules, so it alone decides at first, and
 * the rules look at the result. If they stop short, clues come back, last first, until they finish: that
 * finds the first removal that they would have refused, and the work starts again after it.
 */
export function* gradedCluesOfSmallGrid(
  { layout, solution }: FullGrid,
  orbits: readonly Orbit[],
  requirements: Requirements,
  staysUnique: ClueTest,
  budget: Budget,
): Task<Uint8Array | null> {
  const rules = inFastestOrder(requirements.provingRules!);
  const easierRules = inFastestOrder(requirements.easierRules!);
  const state = new Candidates(layout);
  const clues = solution.slice();
  let next = 0;
  for (;;) {
    const removed: number[] = [];
    for (let i = next; i < orbits.length; i++) {
      for (const cell of orbits[i]!) clues[cell] = 0;
      if (yield* staysUnique(clues, orbits[i]!, solution)) removed.push(i);
      else for (const cell of orbits[i]!) clues[cell] = solution[cell]!;
    }
    if (yield* finishes(state.load(clues), easierRules, budget)) return null;
    if (requirements.difficulty === 'extreme') return clues;
    let isFinished = yield* finishes(state, rules, budget);
    if (isFinished) return clues;

    while (!isFinished) {
      if (budget.isExhausted) return null;
      const last = removed.pop()!;
      const { openCount } = state;
      for (const cell of orbits[last]!) clues[cell] = solution[cell]!;
      reveal(state, orbits[last]!, solution);
      next = last + 1;
      isFinished = state.openCount < openCount && (yield* finishes(state, rules, budget));
    }
  }
}

/** Tries every orbit with the medium rules at most, then goes on only until the difficulty is met. */
export function* gradedCluesOfLargeGrid(
  full: FullGrid,
  orbits: readonly Orbit[],
  requirements: Requirements,
  staysUnique: ClueTest,
  budget: Budget,
): Task<Uint8Array | null> {
  const { layout, solution } = full;
  const rules = inFastestOrder(requirements.provingRules!);
  const easierRules = inFastestOrder(requirements.easierRules!);
  const state = new Candidates(layout);
  const clues = yield* neededClues(full, orbits, rulesUpTo(rules, 'medium'), budget);
  const isFinishedBy = (list: RuleEntry[]): Task<boolean> =>
    finishes(state.load(clues), list, budget);
  if (requirements.difficulty === 'medium')
    return (yield* isFinishedBy(easierRules)) ? null : clues;

  for (const orbit of orbits.filter(([cell]) => clues[cell!] !== 0)) {
    for (const cell of orbit) clues[cell] = 0;
    const isSpare = yield* requirements.difficulty === 'extreme'
      ? staysUnique(clues, orbit, solution)
      : isFinishedBy(rules);
    if (isSpare && !(yield* isFinishedBy(easierRules))) return clues;
    if (budget.isExhausted) break;
    if (!isSpare) for (const cell of orbit) clues[cell] = solution[cell]!;
  }
  return null;
}

/** A list that finishes the same puzzles sooner: it begins with the rules that do the work of others. */
function inFastestOrder(rules: readonly RuleEntry[]): RuleEntry[] {
  const hasCommonPeer = rules.some(({ name }) => name === 'common-peer');
  const needed = rules.filter(
    ({ name }) => !hasCommonPeer || (name !== 'pointing' && name !== 'claiming'),
  );
  const isEarly = ({ name, difficulty }: RuleEntry): boolean =>
    name === 'alternating-chain' || difficulty === 'medium';
  return [...needed.filter(isEarly), ...needed.filter((rule) => !isEarly(rule))];
}
