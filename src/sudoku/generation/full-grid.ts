// A random full grid. Seeds rest on every detail here, so it does not use the solver, whose order may
// change. It depends only on the random stream and on the candidates that the propagator leaves.

import { countBits } from '../../core/bits.js';
import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { hasAtMostOne, lowestDigit } from '../../digits/bits.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { Search } from '../../digits/solving/search.js';
import { findNext } from '../../digits/solving/solve.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';

/** The nth attempt is given up after n times this many dead ends. */
const PATIENCE = 10;

interface Guess {
  readonly cell: number;
  readonly digit: number;
  readonly struck: number;
}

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
  if (shape.regions !== undefined) {
    const event = yield* findNext(new Search(layout).start(layout.ranges), budget);
    if (event === 'finished') throw new GenerationError('no grid fits these regions');
    if (event === 'exhausted') return null;
  }
  const propagator = new Propagator(layout);
  for (let attempt = 1; !budget.isExhausted; attempt++) {
    if (yield* tryToFill(propagator, attempt * PATIENCE, random, budget))
      return propagator.digits();
  }
  return null;
}

/** Puts a random candidate in the first cell with the fewest, and backtracks from dead ends. */
function* tryToFill(
  propagator: Propagator,
  patience: number,
  random: Random,
  budget: Budget,
): Task<boolean> {
  const { masks, layout } = propagator;
  const guesses: Guess[] = [];
  let isConsistent = propagator.load(layout.ranges);
  for (let deadEnds = 0; ;) {
    if (budget.spend(propagator.takeWork())) {
      yield;
      if (budget.isExhausted) return false;
    }
    if (isConsistent) {
      const cell = narrowestCell(masks);
      if (cell < 0) return true;
      const digit = drawDigit(masks[cell]!, random);
      guesses.push({ cell, digit, struck: propagator.struck });
      isConsistent = propagator.place(cell, digit);
    } else {
      const wrong = guesses.pop();
      if (!wrong || ++deadEnds > patience) return false;
      propagator.undo(wrong.struck);
      isConsistent = propagator.eliminate(wrong.cell, wrong.digit);
    }
  }
}

/** -1 when the grid is full. */
function narrowestCell(masks: Int32Array): number {
  let narrowest = -1;
  for (let cell = 0, fewest = Infinity; cell < masks.length && fewest > 2; cell++) {
    if (hasAtMostOne(masks[cell]!)) continue;
    const count = countBits(masks[cell]!);
    if (count < fewest) {
      narrowest = cell;
      fewest = count;
    }
  }
  return narrowest;
}

function drawDigit(mask: number, random: Random): number {
  let rest = mask;
  for (let skipped = random.below(countBits(mask)); skipped > 0; skipped--) rest &= rest - 1;
  return lowestDigit(rest);
}
