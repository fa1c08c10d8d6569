// From a full grid to a puzzle: take the clues away one orbit at a time, and put back those that are
// needed. Each test states a fact about the puzzle, so the result does not depend on a solver's order.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { maskOf } from '../../digits/bits.js';
import { ANY_DIGIT } from '../../digits/contents.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { Search } from '../../digits/solving/search.js';
import { findNext } from '../../digits/solving/solve.js';
import { layoutOf } from '../houses.js';
import { KernelSearch } from '../kernel/search.js';
import { isClassic, type Shape } from '../shape.js';
import type { Orbit } from './symmetry.js';

/** From this size on, proving that a clue is needed can take minutes. Seeds rest on it. */
const FIRST_SIZE_NOT_MINIMAL = 16;

/**
 * Whether a puzzle that was good is still good now that `removed` is blank (0) in `clues`. The answer
 * means nothing once the budget is exhausted.
 */
export type ClueTest = (clues: Uint8Array, removed: Orbit, solution: Uint8Array) => Task<boolean>;

/** Tries each orbit once, in the order given. Returns the clues, or null if the budget runs out. */
export function* removeClues(
  solution: Uint8Array,
  orbits: readonly Orbit[],
  isStillGood: ClueTest,
  budget: Budget,
): Task<Uint8Array | null> {
  const clues = solution.slice();
  for (const orbit of orbits) {
    for (const cell of orbit) clues[cell] = 0;
    const isSpare = yield* isStillGood(clues, orbit, solution);
    if (budget.isExhausted) return null;
    if (!isSpare) for (const cell of orbit) clues[cell] = solution[cell]!;
  }
  return clues;
}

/** The test of a puzzle with no difficulty: it stays unique, and below 16×16 it ends minimal. */
export function usualTest(shape: Shape, budget: Budget): ClueTest {
  return (shape.size < FIRST_SIZE_NOT_MINIMAL ? staysUnique : needsNoGuess)(shape, budget);
}

/** The puzzle had one solution, so any other now differs from it in a removed cell. */
export function staysUnique(shape: Shape, budget: Budget): ClueTest {
  return isClassic(shape) ? uniqueByKernel(budget) : uniqueByGeneralSearch(shape, budget);
}

function uniqueByKernel(budget: Budget): ClueTest {
  const search = new KernelSearch();
  return function* (clues, removed, solution) {
    for (const cell of removed) {
      search.start(clues).strikeDigits(cell, maskOf(solution[cell]!));
      if ((yield* findNext(search, budget)) !== 'finished') return false;
    }
    return true;
  };
}

export function uniqueByGeneralSearch(shape: Shape, budget: Budget): ClueTest {
  const search = new Search(layoutOf(shape));
  const masks = new Int32Array(shape.size ** 2);
  return function* (clues, removed, solution) {
    writeMasks(clues, masks);
    for (const cell of removed) {
      masks[cell] = ~maskOf(solution[cell]!);
      if ((yield* findNext(search.start(masks), budget)) !== 'finished') return false;
      masks[cell] = maskOf(solution[cell]!);
    }
    return true;
  };
}

/** Singles, pointing and claiming finish the puzzle, which also proves it unique. */
export function needsNoGuess(shape: Shape, budget: Budget): ClueTest {
  const propagator = new Propagator(layoutOf(shape));
  const masks = new Int32Array(shape.size ** 2);
  return function* (clues) {
    writeMasks(clues, masks);
    propagator.load(masks);
    if (budget.spend(propagator.takeWork())) yield;
    return propagator.isComplete();
  };
}

function writeMasks(clues: Uint8Array, masks: Int32Array): void {
  for (let cell = 0; cell < clues.length; cell++) {
    masks[cell] = clues[cell] === 0 ? ANY_DIGIT : maskOf(clues[cell]!);
  }
}
