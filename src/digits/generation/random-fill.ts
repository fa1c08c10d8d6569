// Filling a grid at random. Seeds rest on every detail here, so it does not use the solver, whose order
// may change. It depends only on the random stream and on the candidates that the propagator leaves.

import { countBits } from '../../core/bits.js';
import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { hasAtMostOne, lowestDigit } from '../bits.js';
import type { Propagator } from '../solving/propagator.js';

interface DrawnDigit {
  readonly cell: number;
  readonly digit: number;
  /** The propagator's count before it, to undo to. */
  readonly struck: number;
}

/**
 * Puts a random candidate in the first cell with the fewest, and backtracks from at most `mostDeadEnds`
 * dead ends. It starts from a mask for each cell, and if it succeeds the propagator holds the full grid.
 */
export function* tryToFill(
  propagator: Propagator,
  allowed: ArrayLike<number>,
  mostDeadEnds: number,
  random: Random,
  budget: Budget,
): Task<boolean> {
  const { masks } = propagator;
  const guesses: DrawnDigit[] = [];
  let isConsistent = propagator.load(allowed);
  let deadEnds = 0;
  for (;;) {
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
      deadEnds++;
      if (!wrong || deadEnds > mostDeadEnds) return false;
      propagator.undo(wrong.struck);
      isConsistent = propagator.eliminate(wrong.cell, wrong.digit);
    }
  }
}

/** -1 when the grid is full. */
function narrowestCell(masks: Int32Array): number {
  let narrowest = -1;
  let fewest = Infinity;
  for (let cell = 0; cell < masks.length && fewest > 2; cell++) {
    if (hasAtMostOne(masks[cell]!)) continue;
    const count = countBits(masks[cell]!);
    if (count < fewest) {
      narrowest = cell;
      fewest = count;
    }
  }
  return narrowest;
}

export function drawDigit(mask: number, random: Random): number {
  let rest = mask;
  for (let skipped = random.below(countBits(mask)); skipped > 0; skipped--) rest &= rest - 1;
  return lowestDigit(rest);
}
