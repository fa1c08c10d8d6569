// Filling a layout that few grids fit, or none. Each cell in turn takes the first digit, in a random order,
// with which the grid can still be filled. That is a fact about the layout, so the search may change.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { digitsOf, maskOf } from '../bits.js';
import type { Layout } from '../layout.js';
import { Propagator } from '../solving/propagator.js';
import { Search } from '../solving/search.js';
import { findNext } from '../solving/solve.js';

/** The digit of each cell. Null if the layout can't be filled, or if the budget runs out. */
export function* fillBySearch(
  layout: Layout,
  random: Random,
  budget: Budget,
): Task<Uint8Array | null> {
  yield* layout.prepare();
  const search = new Search(layout).start(layout.ranges);
  if ((yield* findNext(search, budget)) !== 'found') return null;
  // A solution that agrees with every choice so far. Its own digits need no search.
  let digits = search.solution();
  const chosen = new Propagator(layout);
  chosen.load(layout.ranges);

  for (let cell = 0; cell < digits.length; cell++) {
    for (const digit of random.shuffle(digitsOf(layout.ranges[cell]!))) {
      if (digit === digits[cell]) break;
      if (!(chosen.masks[cell]! & maskOf(digit))) continue;
      const before = chosen.struck;
      const event = chosen.place(cell, digit)
        ? yield* findNext(search.start(chosen.masks), budget)
        : 'finished';
      chosen.undo(before);
      if (event === 'exhausted') return null;
      if (event === 'finished') continue;
      digits = search.solution();
      break;
    }
    chosen.place(cell, digits[cell]!);
  }
  return digits;
}
