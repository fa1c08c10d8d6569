// A puzzle of exactly one difficulty: take clues from a full grid while that difficulty's rules still
// finish it, keep the result if those of the level below don't, and else start again.
//
// Every test here is a fact about the puzzle, and one more clue never stops rules from finishing. The
// shortcuts rest on that alone, so they change how fast an answer comes and never what it is.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { maskOf } from '../../digits/bits.js';
import type { Layout } from '../../digits/layout.js';
import { Candidates, markOf } from '../../digits/explaining/candidates.js';
import { finishes } from '../../digits/explaining/deduce.js';
import { rulesUpTo, type Difficulty, type Rule } from '../../digits/explaining/rule.js';
import { removeClues, type ClueTest, type Orbit } from '../../digits/generation/clue-removal.js';
import type { Requirements } from '../../digits/generation/requirements.js';
import { staysUnique } from './clue-tests.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';

/** Above this size, hard rules are too slow to try on every clue. Seeds rest on it. */
export const LARGEST_SMALL = 9;

/** For a medium puzzle or a harder one. */
export class Digger {
  private readonly difficulty: Difficulty;
  private readonly budget: Budget;
  private readonly state: Candidates;
  private readonly isSmall: boolean;
  private readonly staysUnique: ClueTest;
  private readonly rules: readonly Rule[];
  private readonly easierRules: readonly Rule[];

  constructor(shape: Shape, requirements: Requirements, budget: Budget) {
    const { difficulty, provingRules, easierRules } = requirements;
    this.difficulty = difficulty!;
    this.budget = budget;
    this.state = new Candidates(layoutOf(shape));
    this.isSmall = shape.size <= LARGEST_SMALL;
    this.staysUnique = staysUnique(shape, budget);
    this.easierRules = quickened(easierRules!);
    this.rules = quickened(provingRules!);
  }

  /** Null for a puzzle that is too easy, and nothing of use once the budget is out. */
  dig(solution: Uint8Array, orbits: readonly Orbit[]): Task<Uint8Array | null> {
    return this.isSmall ? this.digBySearch(solution, orbits) : this.digByRules(solution, orbits);
  }

  /**
   * Tries every orbit. Search is much faster than the rules, so it alone decides at first, and the
   * rules look at the result. If they stop short, clues come back, last first, until they finish: that
   * finds the first removal that they would have refused, and the work starts again after it.
   */
  private *digBySearch(solution: Uint8Array, orbits: readonly Orbit[]): Task<Uint8Array | null> {
    const { state, rules, budget } = this;
    const clues = solution.slice();
    for (let next = 0; ;) {
      const removed: number[] = [];
      for (; next < orbits.length; next++) {
        const orbit = orbits[next]!;
        for (const cell of orbit) clues[cell] = 0;
        if (yield* this.staysUnique(clues, orbit, solution)) removed.push(next);
        else for (const cell of orbit) clues[cell] = solution[cell]!;
      }
      if (yield* this.isTooEasy(clues)) return null;
      if (this.difficulty === 'extreme' || (yield* finishes(state, rules, budget))) return clues;

      for (let isFinished = false; !isFinished;) {
        if (budget.isExhausted) return null;
        const last = removed.pop()!;
        const { openCount } = state;
        for (const cell of orbits[last]!) {
          clues[cell] = solution[cell]!;
          state.place(markOf(cell, solution[cell]!));
        }
        next = last + 1;
        isFinished = state.openCount < openCount && (yield* finishes(state, rules, budget));
      }
    }
  }

  /** Tries every orbit with the medium rules at most, then goes on only until the difficulty is met. */
  private *digByRules(solution: Uint8Array, orbits: readonly Orbit[]): Task<Uint8Array | null> {
    const { difficulty, budget } = this;
    const firstRules = rulesUpTo(this.rules, 'medium');
    const clues = yield* removeClues(solution, orbits, this.testOf(firstRules), budget);
    if (!clues) return null;
    if (difficulty === 'medium') return (yield* this.isTooEasy(clues)) ? null : clues;

    const test = difficulty === 'extreme' ? this.staysUnique : this.testOf(this.rules);
    for (const orbit of orbits.filter(([cell]) => clues[cell!] !== 0)) {
      for (const cell of orbit) clues[cell] = 0;
      const isSpare = yield* test(clues, orbit, solution);
      if (isSpare && !(yield* this.isTooEasy(clues))) return clues;
      if (budget.isExhausted) break;
      if (!isSpare) for (const cell of orbit) clues[cell] = solution[cell]!;
    }
    return null;
  }

  /** Leaves the state where the easier rules stop. */
  private *isTooEasy(clues: Uint8Array): Task<boolean> {
    const { state, easierRules, budget } = this;
    return yield* finishes(state.load(clues), easierRules, budget);
  }

  private testOf(rules: readonly Rule[]): ClueTest {
    const { state, budget } = this;
    return function* (clues, removed, solution) {
      if (areSingles(state.layout, clues, removed, solution)) return true;
      return yield* finishes(state.load(clues), rules, budget);
    };
  }
}

/** A list that finishes the same puzzles sooner: it begins with the rules that do the work of others. */
function quickened(rules: readonly Rule[]): Rule[] {
  const hasCommonPeer = rules.some(({ name }) => name === 'common-peer');
  const needed = rules.filter(
    ({ name }) => !hasCommonPeer || (name !== 'pointing' && name !== 'claiming'),
  );
  const isEarly = ({ name, difficulty }: Rule): boolean =>
    name === 'alternating-chain' || difficulty === 'medium';
  return [...needed.filter(isEarly), ...needed.filter((rule) => !isEarly(rule))];
}

/** Whether the clues alone make each removed digit a naked or a hidden single. */
function areSingles(
  layout: Layout,
  clues: Uint8Array,
  removed: Orbit,
  solution: Uint8Array,
): boolean {
  const { peers, houses, housesOf, ranges } = layout;
  return removed.every((cell) => {
    const digit = solution[cell]!;
    let seen = maskOf(digit);
    for (const peer of peers[cell]!) seen |= (1 << clues[peer]!) >> 1;
    if (seen === ranges[cell]) return true;
    const isClosed = (other: number): boolean =>
      other === cell || clues[other] !== 0 || peers[other]!.some((peer) => clues[peer] === digit);
    return housesOf[cell]!.some((house) => houses[house]!.every(isClosed));
  });
}
