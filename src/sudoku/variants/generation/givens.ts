// The given digits that some constraints need. They go while the rules of the first level finish the
// puzzle, then one by one until it is hard enough.

import type { Task } from '../../../core/driver.js';
import { neededClues } from '../../../digits/generation/needed-clues.js';
import { encodeDigits } from '../../../digits/symbols.js';
import { orbitsOf } from '../../generation/symmetry.js';
import { gridOf } from '../../sudoku.js';
import { boardOf } from '../explaining/board.js';
import { decidingRules } from '../explaining/deduce.js';
import { numbered } from '../solving/parts.js';
import type { Variant } from '../variant.js';
import type { Canvas } from './canvas.js';
import type { Judge } from './judge.js';

/** Adds givens to a variant with an empty grid. Undefined if it stays too easy. */
export function* setGivens(bare: Variant, canvas: Canvas, judge: Judge): Task<Variant | undefined> {
  const board = boardOf(bare);
  const orbits = canvas.random.shuffle(orbitsOf(canvas.size, canvas.symmetry));
  // A given would make the mark of an odd or an even cell idle, so those go first.
  const marked = bare.constraints.flatMap((it) =>
    it.kind === 'odd' || it.kind === 'even' ? numbered(it.cells, canvas.size) : [],
  );
  orbits.sort((a, b) => Number(marked.includes(b[0]!)) - Number(marked.includes(a[0]!)));
  const clues = yield* neededClues(
    { layout: board.layout, solution: canvas.digits },
    orbits,
    decidingRules(board, judge.firstLevel),
    judge.budget,
  );
  const draft = (): Variant => bare.withGrid(gridOf(board.shape, encodeDigits(clues)));
  if (!judge.goesFurther) return (yield* judge.isGood(draft())) ? draft() : undefined;

  for (const orbit of orbits) {
    if (clues[orbit[0]!] === 0 || judge.budget.isExhausted) continue;
    for (const cell of orbit) clues[cell] = 0;
    if (!(yield* judge.isSolvable(draft()))) {
      for (const cell of orbit) clues[cell] = canvas.digits[cell]!;
    } else if (yield* judge.isGood(draft())) {
      return draft();
    }
  }
  return undefined;
}
