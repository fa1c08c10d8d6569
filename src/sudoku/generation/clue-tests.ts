// The tests by which a Sudoku's clues are removed.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { maskOf } from '../../digits/bits.js';
import {
  uniqueByGeneralSearch,
  writeMasks,
  type ClueTest,
  type Orbit,
} from '../../digits/generation/clue-removal.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { findNext } from '../../digits/solving/solve.js';
import { layoutOf } from '../houses.js';
import { KernelSearch } from '../kernel/search.js';
import { isClassic, type Shape } from '../shape.js';

/** From this size on, proving that a clue is needed can take minutes. Seeds rest on it. */
const FIRST_SIZE_NOT_MINIMAL = 16;

/** The test for a puzzle of no chosen difficulty. It stays unique, and below 16×16 it ends minimal. */
export function usualTest(shape: Shape, budget: Budget): ClueTest {
  if (shape.size < FIRST_SIZE_NOT_MINIMAL) return staysUnique(shape, budget);
  return needsNoGuess(shape, budget);
}

export function staysUnique(shape: Shape, budget: Budget): ClueTest {
  return isClassic(shape) ? uniqueByKernel(budget) : uniqueByGeneralSearch(layoutOf(shape), budget);
}

function uniqueByKernel(budget: Budget): ClueTest {
  const search = new KernelSearch();
  return (clues, removed, solution) => hasNoOther(search, clues, removed, solution, budget);
}

// Not a closure, since each new generator function costs the engine a new class.
function* hasNoOther(
  search: KernelSearch,
  clues: Uint8Array,
  removed: Orbit,
  solution: Uint8Array,
  budget: Budget,
): Task<boolean> {
  for (const cell of removed) {
    search.start(clues).strikeDigits(cell, maskOf(solution[cell]!));
    if ((yield* findNext(search, budget)) !== 'finished') return false;
  }
  return true;
}

/** Singles, pointing and claiming finish the puzzle, which also proves it unique. */
function needsNoGuess(shape: Shape, budget: Budget): ClueTest {
  const propagator = new Propagator(layoutOf(shape));
  const masks = new Int32Array(shape.size ** 2);
  return function* (clues) {
    writeMasks(clues, masks);
    propagator.load(masks);
    if (budget.spend(propagator.takeWork())) yield;
    return propagator.isComplete();
  };
}
