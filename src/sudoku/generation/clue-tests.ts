// The test of whether a Sudoku keeps its one solution when some clues are removed.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { maskOf } from '../../digits/bits.js';
import {
  uniqueByGeneralSearch,
  type ClueTest,
  type Orbit,
} from '../../digits/generation/clue-removal.js';
import { findNext } from '../../digits/solving/solve.js';
import { layoutOf } from '../houses.js';
import { KernelSearch } from '../kernel/search.js';
import { isClassic, type Shape } from '../shape.js';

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
