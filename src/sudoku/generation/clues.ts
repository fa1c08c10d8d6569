// One attempt at a puzzle: draw a full grid, and choose its clues by the method that suits the requirements.

import type { Task } from '../../core/driver.js';
import type { Attempts } from '../../digits/generation/attempts.js';
import { easyClues } from '../../digits/generation/clue-count.js';
import { removeClues, type CluesAndSolution } from '../../digits/generation/clue-removal.js';
import { neededClues } from '../../digits/generation/needed-clues.js';
import { cluesToPractise } from '../../digits/generation/practice.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';
import { drawBeyondChains, isWalkable } from './beyond-chains.js';
import { staysUnique } from './clue-tests.js';
import { drawFullGrid } from './full-grid.js';
import { gradedCluesOfLargeGrid, gradedCluesOfSmallGrid } from './graded-clues.js';
import { canFillQuickly, fillQuickly } from './quick-fill.js';
import { orbitsOf, type Symmetry } from './symmetry.js';

/** Above this size, hard rules are too slow to try on every clue. Seeds rest on it. */
const LARGEST_SMALL = 9;
/** From this size on, proving that a clue is needed can take minutes. Seeds rest on it. */
const FIRST_SIZE_NOT_MINIMAL = 16;
/** An attempt on a large grid takes about as long as this many on a 9×9, so walks come sooner. */
const LARGE_ATTEMPT_COST = 250;

/** Null if this attempt fails. It means nothing if the budget runs out. */
export function* drawClues(
  shape: Shape,
  symmetry: Symmetry,
  attempts: Attempts,
): Task<CluesAndSolution | null> {
  const { requirements, random, budget } = attempts;
  const { difficulty, range, rules, easierRules = [] } = requirements;
  if (requirements.rule === 'hypothesis' && isWalkable(shape)) {
    return yield* drawBeyondChains(shape, symmetry, easierRules, random, budget);
  }
  // The seeds of puzzles with no difficulty rest on the slower fill.
  const isQuick = difficulty && canFillQuickly(shape);
  const solution = isQuick
    ? fillQuickly(shape, random)
    : yield* drawFullGrid(shape, random, budget);
  if (!solution) return null;
  const full = { layout: layoutOf(shape), solution };
  const orbits = random.shuffle(orbitsOf(shape.size, symmetry));
  const isSmall = shape.size <= LARGEST_SMALL;
  const walkTo = attempts.ruleToWalkTo(isSmall ? 1 : LARGE_ATTEMPT_COST);

  let clues;
  if (walkTo && difficulty !== 'extreme') {
    clues = yield* cluesToPractise(full, orbits, walkTo, random, budget);
  } else if (difficulty === 'easy') {
    clues = yield* easyClues(full, orbits, range!, budget);
  } else if (difficulty) {
    const gradedClues = isSmall ? gradedCluesOfSmallGrid : gradedCluesOfLargeGrid;
    clues = yield* gradedClues(full, orbits, requirements, staysUnique(shape, budget), budget);
  } else if (shape.size < FIRST_SIZE_NOT_MINIMAL) {
    clues = yield* removeClues(solution, orbits, staysUnique(shape, budget), budget);
  } else {
    // The common peer does the work of pointing and claiming.
    const simpleRules = rules.filter(({ name, isSingle }) => isSingle || name === 'common-peer');
    clues = yield* neededClues(full, orbits, simpleRules, budget);
  }
  return clues && { clues, solution };
}
