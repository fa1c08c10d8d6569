// The given digits that some constraints need. Starting from the full grid, digits are removed for as long
// as the rules of the first level finish the puzzle, and then one by one until it is hard enough.

import type { Task } from '../../../core/driver.js';
import { rulesUpTo } from '../../../digits/explaining/rule.js';
import { neededClues } from '../../../digits/generation/needed-clues.js';
import { encodeDigits } from '../../../digits/symbols.js';
import { orbitsOf } from '../../generation/symmetry.js';
import { gridOf } from '../../sudoku.js';
import { numbered } from '../cells.js';
import { ofKinds } from '../constraint.js';
import { compile } from '../explaining/compiled.js';
import { rulebook } from '../explaining/rulebook.js';
import type { Variant } from '../variant.js';
import type { SolutionGrid } from './solution-grid.js';
import type { PuzzleChecker } from './checker.js';

/** Adds givens to a variant with an empty grid. Undefined if it stays too easy. */
export function* addGivens(
  bare: Variant,
  grid: SolutionGrid,
  checker: PuzzleChecker,
): Task<Variant | undefined> {
  const compiled = compile(bare);
  const orbits = grid.random.shuffle(orbitsOf(grid.size, grid.symmetry));
  // A given would make the mark of an odd or an even cell useless, so those are removed first.
  const parities = ofKinds(bare.constraints, ['odd', 'even']);
  const marked = parities.flatMap(({ cells }) => numbered(cells, grid.size));
  orbits.sort((a, b) => Number(marked.includes(b[0]!)) - Number(marked.includes(a[0]!)));
  const clues = yield* neededClues(
    { layout: compiled.layout, solution: grid.digits },
    orbits,
    rulesUpTo(rulebook(compiled), checker.firstLevel),
    checker.budget,
  );
  const puzzle = (): Variant => bare.withGrid(gridOf(compiled.shape, encodeDigits(clues)));
  if (!checker.goesFurther) return (yield* checker.isGood(puzzle())) ? puzzle() : undefined;

  for (const orbit of orbits) {
    if (clues[orbit[0]!] === 0 || checker.budget.isExhausted) continue;
    for (const cell of orbit) clues[cell] = 0;
    if (!(yield* checker.isSolvable(puzzle()))) {
      for (const cell of orbit) clues[cell] = grid.digits[cell]!;
    } else if (yield* checker.isGood(puzzle())) {
      return puzzle();
    }
  }
  return undefined;
}
