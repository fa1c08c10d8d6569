// Removing clues for as long as a list of rules still finishes the puzzle. Rules that finish a puzzle
// also prove it unique, so there is no search.
//
// Solving afresh for each clue would repeat most of the work. Instead the clues are halved again and
// again: what follows from one half is worked out once, and serves every test in the other half. The
// answers are the same, since what rules prove does not depend on the order of work.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Candidates, markOf } from '../explaining/candidates.js';
import { finishes } from '../explaining/deduce.js';
import type { RuleEntry } from '../explaining/rule.js';
import type { Layout } from '../layout.js';
import { cluesAt, type Orbit } from './clue-removal.js';

export interface FullGrid {
  readonly layout: Layout;
  readonly solution: Uint8Array;
}

/**
 * Tries to remove each orbit once, in the order given, and returns the clues that are left, with 0 for
 * a blank. `allowed` has the candidates to start from. The result means nothing if the budget runs out.
 */
export function* neededClues(
  { layout, solution }: FullGrid,
  orbits: readonly Orbit[],
  rules: readonly RuleEntry[],
  budget: Budget,
  allowed?: ArrayLike<number>,
): Task<Uint8Array> {
  const state = new Candidates(layout).load(new Uint8Array(solution.length), allowed);
  const savedByDepth: Candidates[] = [];

  /** Those of `group` that must stay. The state holds the kept clues before them, and all after. */
  function* keepNeeded(group: readonly Orbit[], depth: number): Task<Orbit[]> {
    if (budget.isExhausted || (yield* finishes(state, rules, budget))) return [];
    const open = group.filter((orbit) => isOpen(state, orbit));
    if (open.length <= 1) return open;

    const saved = (savedByDepth[depth] ??= new Candidates(layout));
    saved.copyFrom(state);
    const later = open.splice(open.length >> 1);
    for (const orbit of later) reveal(state, orbit, solution);
    const kept = yield* keepNeeded(open, depth + 1);

    state.copyFrom(saved);
    for (const orbit of kept) reveal(state, orbit, solution);
    return kept.concat(yield* keepNeeded(later, depth + 1));
  }

  return cluesAt(yield* keepNeeded(orbits, 0), solution);
}

/** Whether a cell of the orbit has no digit yet. */
export function isOpen({ digits }: Candidates, orbit: Orbit): boolean {
  return orbit.some((cell) => digits[cell] === 0);
}

/** Places the solution's digits in the cells of an orbit. */
export function reveal(state: Candidates, orbit: Orbit, solution: Uint8Array): void {
  for (const cell of orbit) state.place(markOf(cell, solution[cell]!));
}
