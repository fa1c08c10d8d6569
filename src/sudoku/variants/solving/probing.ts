// Tries each candidate of each cell in turn. One that leads to a contradiction is struck, and so is one
// that every candidate of another cell rules out. On the hardest published renban puzzle, this and the
// locked candidates together make the search several times faster.

import { countBits } from '../../../core/bits.js';
import type { Propagation, VariantPropagator } from './propagator.js';
import { PIECE, type WorkInPieces } from './work.js';

/** Settles, and then probes for about `allowance` steps, the cells with the fewest candidates first. */
export function* probe(
  propagator: VariantPropagator,
  allowance: number,
): WorkInPieces<Propagation> {
  const { masks, state } = propagator;
  let left = allowance;
  function* settles(): WorkInPieces<boolean> {
    for (;;) {
      const outcome = propagator.settle(PIECE);
      left -= propagator.work + (masks.length >> 2);
      yield masks.length >> 2;
      if (outcome !== 'unfinished') return outcome === 'settled';
    }
  }

  if (!(yield* settles())) return 'contradiction';
  const saved = state.slice();
  const possible = new Int32Array(masks.length);
  const cells = [...masks.keys()].sort((a, b) => countBits(masks[a]!) - countBits(masks[b]!));
  for (const cell of cells) {
    if (left <= 0) break;
    if (countBits(masks[cell]!) === 1) continue;
    possible.fill(0);
    for (let rest = masks[cell]!; rest !== 0; rest &= rest - 1) {
      propagator.assume(cell, rest & -rest);
      if (yield* settles()) {
        for (let other = 0; other < masks.length; other++) possible[other]! |= masks[other]!;
      }
      state.set(saved);
    }
    if (possible[cell] === 0) return 'contradiction';
    for (const [other, digits] of possible.entries()) propagator.assume(other, digits);
    if (!(yield* settles())) return 'contradiction';
    saved.set(state);
  }
  return 'settled';
}
