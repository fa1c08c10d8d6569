// The search: propagate, and when stuck, try a guess, then its opposite. An easy puzzle pays for no more
// than that. On a hard one, the first guesses can change the work a hundredfold. So now and then a fresh
// attempt gets a short trial, with another policy, and the one that seems nearer to its end goes on.

import type { Budget } from '../../../core/budget.js';
import { lowestDigit } from '../../../digits/bits.js';
import type { Enumerator, SearchEvent } from '../../../digits/solving/search.js';
import { SearchAttempt, type OpenGuess } from './attempt.js';
import { Chooser, type GuessPolicy } from './chooser.js';
import { SearchHandlers } from './search-handlers.js';
import type { Model } from './model.js';
import { probe } from './probing.js';
import { VariantPropagator, type Propagation } from './propagator.js';
import { PIECE, type WorkInPieces } from './work.js';

/** The default budget of `solve`, and of all that must solve a puzzle first. */
export const MAX_STEPS_TO_SOLVE = 1_000_000_000;

const POLICIES: readonly GuessPolicy[] = [
  { placesFactor: 0.7, halvedFrom: Infinity },
  { placesFactor: 3, halvedFrom: 4 },
];

// These count dead ends. The first attempt has no implied rules, and is soon given up.
const FIRST_ATTEMPT = 10;
const FIRST_TRIAL = 100;
const SHORTEST_TRIAL = 30;
/** Each trial comes after this many times the dead ends of the last, and lasts this share of them. */
const TRIAL_SPACING = 4;
const TRIAL_SHARE = 0.06;
/** The share of the work so far that a trial may spend on finding sums, and again on probing. */
const PREPARATION_SHARE = 0.1;
/** A new attempt has seen only its easiest branches, so it must seem this many times better. */
const LEAD_TO_WIN = 3;

/** Mutable. One search may be started many times, and keeps what it learnt. */
export class VariantSearch implements Enumerator<Uint8Array> {
  /** The candidates where the search stands: the solution, when it has just found one. */
  readonly masks: Int32Array;
  /** By cell: the digits to try before the others. */
  readonly preferred: Int32Array;
  private readonly propagator: VariantPropagator;
  private readonly handlers: SearchHandlers;
  private readonly chooser: Chooser;
  /** Work that comes before the next guess. */
  private preparation: WorkInPieces | undefined = undefined;
  private outcome: Propagation = 'contradiction';
  /** The guess that is being propagated, either way round. */
  private lastGuess: OpenGuess | undefined = undefined;
  private attempt: SearchAttempt;
  /** The attempt that waits while a newer one is on trial. */
  private suspended: SearchAttempt | undefined = undefined;
  /** How many of the open guesses have led to a solution. All attempts must keep those. */
  private keptDepth = 0;
  /** The dead ends of all attempts, and the counts at which to compare them and to start a trial. */
  private failures = 0;
  private nextReview = 0;
  private nextTrial = 0;

  constructor(model: Model) {
    this.propagator = new VariantPropagator(model.shape.size, model.peers, []);
    this.masks = this.propagator.masks;
    this.preferred = new Int32Array(this.masks.length);
    this.handlers = new SearchHandlers(model);
    this.chooser = new Chooser(this.propagator);
    this.attempt = new SearchAttempt(POLICIES[0]!, []);
  }

  /** Begins on a grid, given as a mask of candidates for each cell. -1 allows any digit. */
  start(masks: Int32Array): this {
    this.attempt.depth = 0;
    this.keepOpenGuesses();
    this.propagator.load(masks);
    this.outcome = 'unfinished';
    this.lastGuess = undefined;
    this.preparation = this.handlers.hasStated ? undefined : this.setUp();
    return this;
  }

  advance(budget: Budget): SearchEvent {
    const { propagator } = this;
    for (;;) {
      const { work } = propagator;
      propagator.work = 0;
      if (budget.spend(work)) return 'paused';
      if (this.preparation) {
        const { done, value } = this.preparation.next();
        if (done) this.preparation = undefined;
        else propagator.work += value;
        continue;
      }
      this.attempt.work += work;
      if (this.outcome === 'unfinished') {
        this.propagate();
      } else if (this.outcome === 'contradiction') {
        if (this.attempt.depth === 0) return 'finished';
        this.refuteLastGuess();
      } else if (this.failures >= this.nextReview) {
        this.review();
      } else if (!this.guess()) {
        this.keepOpenGuesses();
        this.outcome = 'contradiction';
        return 'found';
      }
    }
  }

  solution(): Uint8Array {
    return Uint8Array.from(this.masks, lowestDigit);
  }

  /** False if every cell has its digit. */
  private guess(): boolean {
    const { propagator, chooser, attempt } = this;
    const cell = chooser.choose(attempt.policy);
    propagator.work += this.masks.length >> 2;
    if (cell < 0) return false;
    const preferred = this.masks[cell]! & this.preferred[cell]!;
    const digits = preferred & -preferred || chooser.digits;
    this.assume(attempt.push(propagator.state, cell, digits, chooser.choices), digits);
    return true;
  }

  private refuteLastGuess(): void {
    const guess = this.attempt.pop();
    if (this.attempt.depth < this.keptDepth) this.keepOpenGuesses();
    this.propagator.state.set(guess.state);
    this.assume(guess, ~guess.digits);
  }

  private assume(guess: OpenGuess, digits: number): void {
    this.lastGuess = guess;
    this.propagator.assume(guess.cell, digits);
    this.propagate();
  }

  private propagate(): void {
    const { lastGuess, attempt } = this;
    this.outcome = this.propagator.settle(PIECE);
    if (this.outcome !== 'contradiction' || !lastGuess) return;
    this.failures++;
    attempt.noteFailure();
    this.chooser.noteFailure(lastGuess.cell, lastGuess.digits, attempt.depth);
  }

  /** From now on, every attempt starts from the open guesses, so that no solution is found twice. */
  private keepOpenGuesses(): void {
    this.keptDepth = this.attempt.depth;
    this.attempt.resetEstimate();
    this.suspended = undefined;
    this.failures = 0;
    this.nextReview = this.nextTrial = this.handlers.hasImplied ? FIRST_TRIAL : FIRST_ATTEMPT;
  }

  /** Goes back to the suspended attempt if that seems better, and starts a trial if one is due. */
  private review(): void {
    const { attempt, suspended, propagator, failures } = this;
    this.nextReview = failures + Math.max(SHORTEST_TRIAL, failures * TRIAL_SHARE);
    if (suspended && suspended.estimateWorkLeft() < attempt.estimateWorkLeft() * LEAD_TO_WIN) {
      this.suspended = undefined;
      this.attempt = suspended;
      propagator.state.set(suspended.saved!);
    }
    const isOnTrial = this.suspended !== undefined && attempt.failures < this.suspended.failures;
    if (failures < this.nextTrial || isOnTrial) return;
    this.nextTrial = failures * TRIAL_SPACING;
    this.preparation = this.startTrial();
  }

  private *setUp(): WorkInPieces {
    const { handlers } = this;
    yield* handlers.makeStated();
    this.chooser.weigh(handlers.stated);
    this.propagator.use(handlers.stated, []);
  }

  private *startTrial(): WorkInPieces {
    const { propagator, handlers, attempt, keptDepth } = this;
    const allowance = (attempt.work / attempt.failures) * this.failures * PREPARATION_SHARE;
    attempt.saved = propagator.state.slice();
    if (attempt.depth > keptDepth) propagator.state.set(attempt.guesses[keptDepth]!.state);
    this.suspended = handlers.hasImplied ? attempt : undefined;
    const policy = POLICIES.find((it) => it !== this.suspended?.policy)!;
    this.attempt = new SearchAttempt(policy, attempt.guesses.slice(0, keptDepth));
    this.lastGuess = undefined;
    const known = handlers.implied.length;
    yield* handlers.addImplied(this.masks, allowance);
    this.chooser.weigh(handlers.implied.slice(known));
    propagator.use(handlers.stated, handlers.implied);
    this.outcome = yield* probe(propagator, allowance);
  }
}
