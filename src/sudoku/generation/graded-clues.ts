// A puzzle of exactly one difficulty: take clues from a full grid while that difficulty's rules still
// finish it, keep the result if those of the level below don't, and else start again.
//
// Every test here is a fact about the puzzle, and one more clue never stops rules from finishing. The
// shortcuts rest on that alone, so they change how fast an answer comes and never what it is.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { maskOf } from '../../digits/bits.js';
import type { Layout } from '../../digits/layout.js';
import { Candidates, markOf } from '../../digits/explaining/candidates.js';
import { finishes } from '../../digits/explaining/deduce.js';
import { levelBelow, rulesUpTo, type Difficulty, type Rule } from '../../digits/explaining/rule.js';
import {
  removeClues,
  type ClueTest,
  type Draft,
  type Orbit,
} from '../../digits/generation/clue-removal.js';
import { staysUnique } from './clue-tests.js';
import { drawFullGrid } from './full-grid.js';
import { orbitsOf, type Symmetry } from './symmetry.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';
import { rulebook, type Entry } from '../explaining/rulebook.js';

/** Above this size, hard rules are too slow to try on every clue. Seeds rest on it. */
export const LARGEST_SMALL = 9;

/**
 * Null if the budget runs out. `easierRules` must not finish it: by default, those of the level below.
 *
 * @throws `GenerationError` if the shape has no such puzzle, or seems to have none.
 */
export function* drawGraded(
  shape: Shape,
  symmetry: Symmetry,
  difficulty: Difficulty,
  random: Random,
  budget: Budget,
  easierRules?: readonly Rule[],
): Task<Draft | null> {
  const { size, regions, diagonals } = shape;
  if (size === 4 && regions === undefined && !diagonals && difficulty !== 'easy') {
    throw new GenerationError(`there is no ${difficulty} 4×4 puzzle: singles finish them all`);
  }
  const digger = new Digger(shape, difficulty, budget, easierRules);
  const method = size > LARGEST_SMALL ? 'digByRules' : 'digBySearch';
  // A small shape may have no puzzle of some difficulty, and nothing but trying tells.
  const attempts = size === 4 ? 1000 : 20_000;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const digits = yield* drawFullGrid(shape, random, budget);
    const orbits = random.shuffle(orbitsOf(size, symmetry));
    const clues = digits && (yield* digger[method](digits, orbits));
    if (budget.isExhausted) return null;
    if (clues) return { clues, digits };
  }
  throw new GenerationError(
    `no ${difficulty} ${size}×${size} puzzle was found in ${attempts} attempts: there may be none of this shape`,
  );
}

/** Its methods give null for a puzzle that is too easy, and nothing of use once the budget is out. */
class Digger {
  private readonly difficulty: Difficulty;
  private readonly budget: Budget;
  private readonly state: Candidates;
  private readonly staysUnique: ClueTest;
  private readonly rules: readonly Entry[];
  private readonly easierRules: readonly Rule[] | undefined;

  constructor(shape: Shape, difficulty: Difficulty, budget: Budget, easierRules?: readonly Rule[]) {
    const below = levelBelow(difficulty);
    this.difficulty = difficulty;
    this.budget = budget;
    this.state = new Candidates(layoutOf(shape));
    this.staysUnique = staysUnique(shape, budget);
    this.rules = rulesUpTo(rulebook(), difficulty);
    this.easierRules = easierRules ?? (below && rulesUpTo(rulebook(), below));
  }

  /**
   * Tries every orbit. Search is much faster than the rules, so it alone decides at first, and the
   * rules look at the result. If they stop short, clues come back, last first, until they finish: that
   * finds the first removal that they would have refused, and the work starts again after it.
   */
  *digBySearch(solution: Uint8Array, orbits: readonly Orbit[]): Task<Uint8Array | null> {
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
  *digByRules(solution: Uint8Array, orbits: readonly Orbit[]): Task<Uint8Array | null> {
    const { difficulty, budget } = this;
    const start = difficulty === 'easy' ? difficulty : 'medium';
    const clues = yield* removeClues(
      solution,
      orbits,
      this.testOf(rulesUpTo(rulebook(), start)),
      budget,
    );
    if (!clues) return null;
    if (difficulty === start) return (yield* this.isTooEasy(clues)) ? null : clues;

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
    state.load(clues);
    return easierRules !== undefined && (yield* finishes(state, easierRules, budget));
  }

  private testOf(rules: readonly Entry[]): ClueTest {
    const { state, budget } = this;
    return function* (clues, removed, solution) {
      if (areSingles(state.layout, clues, removed, solution)) return true;
      return yield* finishes(state.load(clues), rules, budget);
    };
  }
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
