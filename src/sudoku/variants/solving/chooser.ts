// Where the search guesses next: where few choices are left, and where it has failed of late.

import { countBits } from '../../../core/bits.js';
import type { Cells } from './parts.js';

/** Each failure counts this much more than the one before, so that old ones fade. */
const GROWTH = 1.0003;
const HEAVIEST = 1e100;

/** Mutable. It keeps what it learnt from one search for the next. */
export class Chooser {
  /** The digits that the last choice is about, as a mask. */
  digits = 0;
  private readonly houses: readonly Cells[];
  private readonly weights: Float64Array;
  private blame = 1;

  /** A cell starts out the heavier, the more and the shorter the groups that it is in. */
  constructor(cellCount: number, houses: readonly Cells[], groups: readonly { cells: Cells }[]) {
    this.houses = houses;
    this.weights = new Float64Array(cellCount);
    for (const { cells } of groups) this.share(cells);
  }

  /** An open cell, or -1 if there is none. */
  choose(masks: Int32Array): number {
    const { weights } = this;
    let best = -1;
    let bestScore = -1;
    for (let cell = 0; cell < masks.length; cell++) {
      const mask = masks[cell]!;
      if ((mask & (mask - 1)) === 0) continue;
      const count = countBits(mask);
      const score = weights[cell]! / (count * count);
      if (score > bestScore) {
        best = cell;
        bestScore = score;
      }
    }
    if (best < 0) return best;
    this.digits = masks[best]!;
    return countBits(this.digits) === 2 ? best : this.chooseByDigit(masks, best, bestScore);
  }

  /** Notes that a guess in `cell` led to a contradiction among the `culprits`. */
  noteFailure(cell: number, culprits: Cells): void {
    const { weights } = this;
    weights[cell]! += this.blame;
    this.share(culprits);
    this.blame *= GROWTH;
    if (this.blame < HEAVIEST) return;
    weights.set(weights.map((weight) => weight / HEAVIEST));
    this.blame /= HEAVIEST;
  }

  private share(cells: Cells): void {
    for (let i = 0; i < cells.length; i++) this.weights[cells[i]!]! += this.blame / cells.length;
  }

  /** A digit with two places in a house is as good a choice as a cell with two digits. */
  private chooseByDigit(masks: Int32Array, rival: number, rivalScore: number): number {
    const { weights, houses } = this;
    let best = rival;
    let bestWeight = 4 * rivalScore;
    for (let house = 0; house < houses.length; house++) {
      const cells = houses[house]!;
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let i = 0; i < cells.length; i++) {
        const mask = masks[cells[i]!]!;
        thrice |= twice & mask;
        twice |= once & mask;
        once |= mask;
      }
      const paired = twice & ~thrice;
      for (let i = 0; paired !== 0 && i < cells.length; i++) {
        const cell = cells[i]!;
        if ((masks[cell]! & paired) === 0 || weights[cell]! <= bestWeight) continue;
        best = cell;
        bestWeight = weights[cell]!;
        this.digits = masks[cell]! & paired;
      }
    }
    return best;
  }
}
