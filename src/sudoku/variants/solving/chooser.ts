// Where the search guesses next: where few choices are left, and where it has failed of late. The
// choices are those of a cell's digits, or those of a digit's places in a house.

import { countBits } from '../../../core/bits.js';
import type { Cells } from '../../../digits/cells.js';
import type { VariantPropagator } from './propagator.js';

/** A way to guess. No one way is best for all puzzles. */
export interface GuessPolicy {
  /** How much more a digit's places count than a cell's digits. */
  readonly placesFactor: number;
  /** A cell with this many candidates is split into its lower and its upper half. */
  readonly halvedFrom: number;
}

/** Each failure counts this much more than the one before, so that old ones fade. */
const GROWTH = 1.0003;
const HEAVIEST = 1e100;
/** A failure counts this much less for each guess above it, since it rules out less. */
const DEPTH_DISCOUNT = 1.3;
/** The blame that the cells which led to a failure share. The guessed cell and the broken rule each get 1. */
const BLAME_OF_CHANGES = 3;
/** Places are counted for this many open candidates, which must be near the top of the ranking. */
const MOST_WEIGHED = 16;
const MOST_RANKED = 200;

/** Mutable. It keeps what it learnt from one search for the next. */
export class Chooser {
  /** The last choice: the digits to keep in the cell, and about how many such choices there are. */
  digits = 0;
  choices = 0;
  private readonly propagator: VariantPropagator;
  private readonly cellWeights: Float64Array;
  /** By candidate, which is its cell shifted left by `shift`, plus its digit from 0. */
  private readonly candidateWeights: Float64Array;
  private readonly shift: number;
  /** The candidates that have a weight, the heaviest first when they were last sorted. */
  private readonly ranking: number[] = [];
  private failures = 0;
  private nextSorting = 20;
  private blame = 1;

  constructor(propagator: VariantPropagator) {
    this.propagator = propagator;
    this.cellWeights = new Float64Array(propagator.masks.length).fill(1 / 3);
    this.shift = 32 - Math.clz32(propagator.size - 1);
    this.candidateWeights = new Float64Array(propagator.masks.length << this.shift);
  }

  /** A cell starts out the heavier, the more and the shorter the groups that it is in. */
  weigh(groups: readonly { cells: Cells }[]): void {
    for (const { cells } of groups) this.share(cells, this.blame);
  }

  /** An open cell, or -1 if there is none. */
  choose({ placesFactor, halvedFrom }: GuessPolicy): number {
    const { cellWeights } = this;
    const { masks } = this.propagator;
    let best = -1;
    let bestScore = -1;
    for (let cell = 0; cell < masks.length; cell++) {
      const mask = masks[cell]!;
      if ((mask & (mask - 1)) === 0) continue;
      const count = countBits(mask);
      const score = cellWeights[cell]! / (count * count);
      if (score > bestScore) {
        best = cell;
        bestScore = score;
      }
    }
    if (best < 0) return best;
    const place = this.choosePlace(bestScore / placesFactor);
    if (place >= 0) return place;
    const count = countBits(masks[best]!);
    this.digits = count < halvedFrom ? this.heaviestDigitIn(best) : lowerHalfOf(masks[best]!);
    this.choices = count / countBits(this.digits);
    return best;
  }

  /** Notes that the guess of `digits` in `cell`, or its opposite, has just led to a contradiction. */
  noteFailure(cell: number, digits: number, depth: number): void {
    const { propagator } = this;
    const { broken, changed } = propagator.culprits();
    const blame = this.blame / DEPTH_DISCOUNT ** depth;
    this.cellWeights[cell]! += blame;
    this.blameCandidate(cell, digits, blame);
    this.share(broken, blame);
    this.share(changed, BLAME_OF_CHANGES * blame);
    for (let i = 0; i < changed.length; i++) {
      this.blameCandidate(
        changed[i]!,
        propagator.masks[changed[i]!]!,
        (BLAME_OF_CHANGES * blame) / changed.length,
      );
    }
    if (++this.failures >= this.nextSorting) this.sort();
    this.blame *= GROWTH;
  }

  /** The cell of a candidate whose house has so few places for it that it beats the score, or -1. */
  private choosePlace(scoreToBeat: number): number {
    const { ranking, cellWeights, candidateWeights, propagator, shift } = this;
    const { masks } = propagator;
    const end = Math.min(ranking.length, MOST_RANKED);
    let best = -1;
    let bestScore = scoreToBeat;
    for (let i = 0, left = MOST_WEIGHED; i < end && left > 0; i++) {
      const cell = ranking[i]! >> shift;
      const digit = ranking[i]! - (cell << shift);
      if (((masks[cell]! >> digit) & 1) === 0 || masks[cell] === 1 << digit) continue;
      left--;
      const weight = cellWeights[cell]! / 2 + 2 * candidateWeights[ranking[i]!]!;
      if (weight / 4 <= bestScore) continue;
      const places = propagator.fewestPlaces(cell, digit);
      const score = weight / (places * places);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
      this.digits = 1 << digit;
      this.choices = places;
    }
    return best;
  }

  private heaviestDigitIn(cell: number): number {
    const { masks } = this.propagator;
    let best = 0;
    let bestWeight = -1;
    for (let rest = masks[cell]!; rest !== 0; rest &= rest - 1) {
      const weight = this.candidateWeights[(cell << this.shift) + 31 - Math.clz32(rest & -rest)]!;
      if (weight <= bestWeight) continue;
      best = rest & -rest;
      bestWeight = weight;
    }
    return best;
  }

  private share(cells: Cells, blame: number): void {
    const each = blame / cells.length;
    for (let i = 0; i < cells.length; i++) this.cellWeights[cells[i]!]! += each;
  }

  /** Only a single digit is blamed. */
  private blameCandidate(cell: number, digits: number, blame: number): void {
    if ((digits & (digits - 1)) !== 0) return;
    const candidate = (cell << this.shift) + 31 - Math.clz32(digits);
    if (this.candidateWeights[candidate] === 0) this.ranking.push(candidate);
    this.candidateWeights[candidate]! += blame;
  }

  private sort(): void {
    const { candidateWeights, cellWeights, ranking } = this;
    // By insertion, since few have moved far.
    for (let i = 1; i < ranking.length; i++) {
      const candidate = ranking[i]!;
      const weight = candidateWeights[candidate]!;
      let at = i;
      while (at > 0 && candidateWeights[ranking[at - 1]!]! < weight) {
        ranking[at] = ranking[at - 1]!;
        at--;
      }
      ranking[at] = candidate;
    }
    this.nextSorting = this.failures + Math.min(20 + this.failures / 50, 1000);
    if (this.blame < HEAVIEST) return;
    // No weight may round down to 0, which means that a candidate is not in the ranking.
    for (const weights of [cellWeights, candidateWeights]) {
      weights.set(weights.map((weight) => weight && Math.max(weight / HEAVIEST, 1 / HEAVIEST)));
    }
    this.blame /= HEAVIEST;
  }
}

function lowerHalfOf(digits: number): number {
  let upper = digits;
  for (let left = countBits(digits) >> 1; left > 0; left--) upper &= upper - 1;
  return digits ^ upper;
}
