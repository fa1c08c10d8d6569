// A random full grid of a given shape.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { tryToFill } from '../../digits/generation/random-fill.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { Search } from '../../digits/solving/search.js';
import { findNext } from '../../digits/solving/solve.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';

/** The nth attempt is given up after n times this many dead ends. */
const DEAD_ENDS_PER_ATTEMPT = 10;
/** A full search tells whether any grid fits some regions, but is often slower than drawing one. */
const ATTEMPTS_BEFORE_SEARCH = 30;

/**
 * The digit of each cell, or null if the budget runs out.
 *
 * @throws `GenerationError` for a shape that can't be filled.
 */
export function* drawFullGrid(
  shape: Shape,
  random: Random,
  budget: Budget,
): Task<Uint8Array | null> {
  const layout = layoutOf(shape);
  yield* layout.prepare();
  const propagator = new Propagator(layout);
  for (let attempt = 1; !budget.isExhausted; attempt++) {
    const isFull = yield* tryToFill(
      propagator,
      layout.ranges,
      attempt * DEAD_ENDS_PER_ATTEMPT,
      random,
      budget,
    );
    if (isFull) return propagator.digits();
    if (attempt === ATTEMPTS_BEFORE_SEARCH && shape.regions !== undefined) {
      const event = yield* findNext(new Search(layout).start(layout.ranges), budget);
      if (event === 'finished') throw new GenerationError('no grid fits these regions');
    }
  }
  return null;
}
