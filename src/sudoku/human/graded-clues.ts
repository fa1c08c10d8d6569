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
import { Candidates } from '../../digits/rules/candidates.js';
import { finishes } from '../../digits/rules/deduce.js';
import { DIFFICULTIES, rulesUpTo, type Difficulty } from '../../digits/rules/rule.js';
import { removeClues, staysUnique, type ClueTest } from '../generation/clue-removal.js';
import { drawFullGrid } from '../generation/full-grid.js';
import { orbitsOf, type Orbit, type Symmetry } from '../generation/symmetry.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';
import { rulebook } from './rulebook.js';

/** A small shape may have no puzzle of some difficulty, and nothing but trying tells. */
const MOST_ATTEMPTS = 20_000;
/** Above this size, hard rules are too slow to try on every clue. Seeds rest on it. */
const LARGEST_FULLY_DUG = 9;

/**
 * The clues and their solution, or null if the budget runs out.
 *
 * @throws `GenerationError` if the shape has no such puzzle, or seems to have none.
 */
export function* drawGraded(
  shape: Shape,
  symmetry: Symmetry,
  difficulty: Difficulty,
  random: Random,
  budget: Budget,
): Task<{ clues: Uint8Array; digits: Uint8Array } | null> {
  const { size, regions, diagonals } = shape;
  if (size === 4 && regions === undefined && !diagonals && difficulty !== 'easy') {
    throw new GenerationError(`there is no ${difficulty} 4×4 puzzle: singles finish them all`);
  }
  const digger = new Digger(shape, difficulty, budget);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const digits = yield* drawFullGrid(shape, random, budget);
    const clues = digits && (yield* digger.dig(digits, random.shuffle(orbitsOf(size, symmetry))));
    if (budget.isExhausted) return null;
    if (clues) return { clues, digits };
  }
  throw new GenerationError(
    `no ${difficulty} ${size}×${size} puzzle was found in ${MOST_ATTEMPTS} attempts: there may be none of this shape`,
  );
}

class Digger {
  private readonly shape: Shape;
  private readonly difficulty: Difficulty;
  private readonly budget: Budget;
  private readonly state: Candidates;
  private readonly staysUnique: ClueTest;

  constructor(shape: Shape, difficulty: Difficulty, budget: Budget) {
    this.shape = shape;
    this.difficulty = difficulty;
    this.budget = budget;
    this.state = new Candidates(layoutOf(shape));
    this.staysUnique = staysUnique(shape, budget);
  }

  /** Null if the result is too easy. It means nothing once the budget is exhausted. */
  *dig(solution: Uint8Array, orbits: readonly Orbit[]): Task<Uint8Array | null> {
    const { difficulty, budget } = this;
    const isStaged = this.shape.size > LARGEST_FULLY_DUG && DIFFICULTIES.indexOf(difficulty) > 1;
    const firstTest = this.testOf(isStaged ? 'medium' : difficulty);
    const clues = yield* removeClues(solution, orbits, firstTest, budget);
    if (!clues) return null;
    if (!isStaged) return (yield* this.isTooEasy(clues)) ? null : clues;

    // From a medium puzzle, go on only until the difficulty is reached.
    const test = this.testOf(difficulty);
    for (const orbit of orbits.filter(([cell]) => clues[cell!] !== 0)) {
      for (const cell of orbit) clues[cell] = 0;
      const isSpare = yield* test(clues, orbit, solution);
      if (isSpare && !(yield* this.isTooEasy(clues))) return clues;
      if (budget.isExhausted) break;
      if (!isSpare) for (const cell of orbit) clues[cell] = solution[cell]!;
    }
    return null;
  }

  private *isTooEasy(clues: Uint8Array): Task<boolean> {
    const below = DIFFICULTIES[DIFFICULTIES.indexOf(this.difficulty) - 1];
    if (!below) return false;
    return yield* finishes(this.state.load(clues), rulesUpTo(rulebook(), below), this.budget);
  }

  /** Whether the puzzle is still no harder than `difficulty`. */
  private testOf(difficulty: Difficulty): ClueTest {
    const { state, budget, staysUnique } = this;
    const rules = rulesUpTo(rulebook(), difficulty);
    // Search refuses an ambiguous puzzle sooner than rules run out on it, but not on a large grid.
    const searchesFirst = difficulty !== 'easy' && this.shape.size <= LARGEST_FULLY_DUG;
    return function* (clues, removed, solution) {
      if (removed.every((cell) => isPlainSingle(state.layout, clues, cell, solution[cell]!)))
        return true;
      if (difficulty === 'extreme') return yield* staysUnique(clues, removed, solution);
      if (searchesFirst && !(yield* staysUnique(clues, removed, solution))) return false;
      return yield* finishes(state.load(clues), rules, budget);
    };
  }
}

/** Whether the clues alone make `digit` a naked or a hidden single in the cell. */
function isPlainSingle(layout: Layout, clues: Uint8Array, cell: number, digit: number): boolean {
  const { peers, houses, housesOf, ranges } = layout;
  let seen = maskOf(digit);
  for (const peer of peers[cell]!) seen |= (1 << clues[peer]!) >> 1;
  if (seen === ranges[cell]) return true;
  const isClosed = (other: number): boolean =>
    other === cell || clues[other] !== 0 || peers[other]!.some((peer) => clues[peer] === digit);
  return housesOf[cell]!.some((house) => houses[house]!.every(isClosed));
}
