// One tree of guesses, searched depth first. It can be put aside and taken up again, and it estimates
// how much work it has left.

import type { Policy } from './chooser.js';

export interface Guess {
  /** The propagator's state before it. */
  readonly state: Int32Array;
  cell: number;
  digits: number;
  /** The share of the tree that its opposite is thought to be. */
  restShare: number;
}

/** Mutable. */
export class Attempt {
  readonly policy: Policy;
  /** The open guesses. Those from `depth` on are spare, to be used again. */
  readonly guesses: Guess[];
  depth: number;
  /** The propagator's state, while the attempt is put aside. */
  saved: Int32Array | undefined = undefined;
  /** The steps that it has taken, and the dead ends that it has met. */
  work = 0;
  failures = 0;
  /** The share of the tree that is under the last guess, if all the choices of a guess are alike. */
  private share = 1;
  private finishedShare = 0;
  private sumOfLogShares = 0;

  constructor(policy: Policy, guesses: Guess[]) {
    this.policy = policy;
    this.guesses = guesses;
    this.depth = guesses.length;
  }

  /** Opens a guess, which is one of that many choices. */
  push(state: Int32Array, cell: number, digits: number, choices: number): Guess {
    const guess = (this.guesses[this.depth++] ??= {
      state: state.slice(),
      cell,
      digits,
      restShare: 1,
    });
    guess.state.set(state);
    guess.cell = cell;
    guess.digits = digits;
    guess.restShare = this.share - this.share / choices;
    this.share /= choices;
    return guess;
  }

  /** Closes the last guess, for its opposite to be tried. */
  pop(): Guess {
    const guess = this.guesses[--this.depth]!;
    this.share = guess.restShare;
    return guess;
  }

  noteFailure(): void {
    this.failures++;
    this.finishedShare += this.share;
    this.sumOfLogShares += Math.log(this.share);
  }

  /** Takes what lies under the last guess as the whole tree. */
  resetEstimate(): void {
    this.share = 1;
    this.work = this.failures = this.finishedShare = this.sumOfLogShares = 0;
  }

  /** One early dead end can decide the mean share, and the geometric mean is too low, so it takes both. */
  estimateWorkLeft(): number {
    const typicalShare = Math.sqrt(
      Math.exp(this.sumOfLogShares / this.failures) * (this.finishedShare / this.failures),
    );
    return ((1 - this.finishedShare) / typicalShare) * (this.work / this.failures);
  }
}
