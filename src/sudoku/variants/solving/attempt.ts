// One tree of guesses, searched depth first. It can be suspended and resumed, and it estimates
// how much work it has left.

import type { GuessPolicy } from './chooser.js';

export interface OpenGuess {
  /** The propagator's state before it. */
  readonly state: Int32Array;
  cell: number;
  digits: number;
  /** The share of the tree that its opposite is thought to be. */
  restShare: number;
}

/** Mutable. */
export class SearchAttempt {
  readonly policy: GuessPolicy;
  /** The open guesses. Those from `depth` on are spare, to be used again. */
  readonly guesses: OpenGuess[];
  depth: number;
  /** The propagator's state, while the attempt is suspended. */
  saved: Int32Array | undefined = undefined;
  /** The steps that it has taken, and the dead ends that it has met. */
  work = 0;
  failures = 0;
  /** The share of the tree that is under the last guess, if all the choices of a guess are alike. */
  private share = 1;
  private finishedShare = 0;
  private sumOfLogShares = 0;

  constructor(policy: GuessPolicy, guesses: OpenGuess[]) {
    this.policy = policy;
    this.guesses = guesses;
    this.depth = guesses.length;
  }

  /** Opens a guess, which is one of that many choices. */
  push(state: Int32Array, cell: number, digits: number, choices: number): OpenGuess {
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
  pop(): OpenGuess {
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

  /**
   * The share of a typical dead end lies between two means: one early dead end can make the arithmetic
   * mean too high, and the geometric mean is too low.
   */
  estimateWorkLeft(): number {
    const typicalShare = Math.sqrt(
      Math.exp(this.sumOfLogShares / this.failures) * (this.finishedShare / this.failures),
    );
    return ((1 - this.finishedShare) / typicalShare) * (this.work / this.failures);
  }
}
