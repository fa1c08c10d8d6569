// The general search: propagate, and when stuck, try a digit in a cell. If that fails, strike it there.
//
// It branches on the cell, or the digit in a house, with the fewest options for its weight, which
// grows each time that it is left with none (Boussemart, Hemery, Lecoutre and Saïs, "Boosting
// systematic search by weighting constraints", 2004). Restarts let those weights undo a bad early
// guess. A restart keeps the guesses under which a solution was found, so none is met twice.

import { countBits } from '../../core/bits.js';
import type { Budget } from '../../core/budget.js';
import { hasAtMostOne, lowestBit, lowestDigit } from '../bits.js';
import type { Layout } from '../layout.js';
import { Propagator } from './propagator.js';

/** `'paused'` is a checkpoint of the budget: yield, then go on unless it is exhausted. */
export type SearchEvent = 'found' | 'finished' | 'paused';

/** Meets each solution of a grid once, in an order that no seed may depend on. */
export interface Enumerator<Solution> {
  /** Works until the next event. */
  advance(budget: Budget): SearchEvent;
  /** The solution just found, as a fresh value. */
  solution(): Solution;
}

const FAILURES_BEFORE_RESTART = 50;
const RESTART_GROWTH = 1.3;
/** Each failure counts for this much more than the one before, so that old ones fade. */
const WEIGHT_GROWTH = 1.02;
const MAX_WEIGHT = 1e100;
/** Looking at this many cells or slots takes as long as striking one candidate. */
const LOOKS_PER_STEP = 8;
/** The clues of a large grid take long to propagate, so that is done this many steps at a time. */
const SETTLING_STEPS = 2048;

/** A {@link Search} from a mask for each cell, which pauses while its layout is being built. */
export function searchFrom(layout: Layout, candidates: ArrayLike<number>): Enumerator<Uint8Array> {
  let search: Search | undefined;
  return {
    advance(budget) {
      if (!search && !layout.buildPart()) return 'paused';
      search ??= new Search(layout).start(candidates);
      return search.advance(budget);
    },
    solution: () => search!.solution(),
  };
}

/** Mutable. One search may be started many times, but serves one caller at a time. */
export class Search implements Enumerator<Uint8Array> {
  readonly #propagator: Propagator;
  /** By cell, then by slot. */
  readonly #weights: Float64Array;
  #increment = 1;
  // The open guesses, and the propagator's count of struck candidates before each.
  readonly #guessedCells: Int32Array;
  readonly #guessedDigits: Uint8Array;
  readonly #struckBefore: Int32Array;
  #depth = 0;
  /** How many of the open guesses have led to a solution. */
  #solvedDepth = 0;
  #isDeadEnd = true;
  #failures = 0;
  #mostFailures = FAILURES_BEFORE_RESTART;

  constructor(layout: Layout) {
    this.#propagator = new Propagator(layout);
    this.#weights = new Float64Array(layout.cellCount + this.#propagator.places.length);
    this.#guessedCells = new Int32Array(layout.cellCount);
    this.#guessedDigits = new Uint8Array(layout.cellCount);
    this.#struckBefore = new Int32Array(layout.cellCount);
  }

  /** Begins on a grid, given as a mask of candidates for each cell. -1 allows any digit. */
  start(candidates: ArrayLike<number>): this {
    this.#weights.fill(1);
    this.#increment = 1;
    this.#depth = this.#solvedDepth = this.#failures = 0;
    this.#mostFailures = FAILURES_BEFORE_RESTART;
    this.#isDeadEnd = false;
    this.#propagator.begin(candidates);
    return this;
  }

  advance(budget: Budget): SearchEvent {
    const propagator = this.#propagator;
    const stepsToChoose = Math.ceil(this.#weights.length / LOOKS_PER_STEP);
    for (;;) {
      if (budget.spend(propagator.takeWork())) return 'paused';
      if (this.#isDeadEnd) {
        if (this.#depth === 0) return 'finished';
        this.#refuteLastGuess();
        continue;
      }
      if (!propagator.isSettled) {
        this.#isDeadEnd = !propagator.settle(SETTLING_STEPS);
        continue;
      }
      if (this.#failures >= this.#mostFailures) this.#restart();
      const choice = this.#choose();
      if (choice < 0) {
        this.#solvedDepth = this.#depth;
        this.#failures = 0;
        this.#mostFailures = FAILURES_BEFORE_RESTART;
        this.#isDeadEnd = true;
        return 'found';
      }
      this.#guess(choice);
      if (budget.spend(stepsToChoose)) return 'paused';
    }
  }

  /** The digit of each cell. */
  solution(): Uint8Array {
    return this.#propagator.digits();
  }

  /** The cell, or the number of cells plus the slot, to branch on. -1 when the grid is full. */
  #choose(): number {
    const weights = this.#weights;
    const { masks, places } = this.#propagator;
    let best = -1;
    let bestScore = 0;
    for (let choice = 0; choice < weights.length; choice++) {
      if (choice === masks.length && best < 0) break;
      const weight = weights[choice]!;
      if (weight <= 2 * bestScore) continue;
      const options = choice < masks.length ? masks[choice]! : places[choice - masks.length]!;
      if (hasAtMostOne(options)) continue;
      const score = weight / countBits(options);
      if (score > bestScore) {
        best = choice;
        bestScore = score;
      }
    }
    return best;
  }

  #guess(choice: number): void {
    const propagator = this.#propagator;
    const { masks, places, flat } = propagator;
    let cell = choice;
    let digit;
    if (choice < masks.length) {
      digit = lowestDigit(masks[cell]!);
    } else {
      const slot = choice - masks.length;
      const base = flat.baseOf[slot]!;
      cell = flat.cellAt[base + lowestBit(places[slot]!)]!;
      digit = slot - base + 1;
    }
    this.#guessedCells[this.#depth] = cell;
    this.#guessedDigits[this.#depth] = digit;
    this.#struckBefore[this.#depth++] = propagator.struck;
    this.#learnFrom(propagator.place(cell, digit));
  }

  #refuteLastGuess(): void {
    const depth = --this.#depth;
    this.#solvedDepth = Math.min(this.#solvedDepth, depth);
    this.#propagator.undo(this.#struckBefore[depth]!);
    this.#learnFrom(
      this.#propagator.eliminate(this.#guessedCells[depth]!, this.#guessedDigits[depth]!),
    );
  }

  #learnFrom(isConsistent: boolean): void {
    this.#isDeadEnd = !isConsistent;
    if (isConsistent) return;
    const weights = this.#weights;
    this.#failures++;
    weights[this.#propagator.failure]! += this.#increment;
    this.#increment *= WEIGHT_GROWTH;
    if (this.#increment < MAX_WEIGHT) return;
    for (let i = 0; i < weights.length; i++) weights[i] = 1 + weights[i]! / MAX_WEIGHT;
    this.#increment /= MAX_WEIGHT;
  }

  #restart(): void {
    if (this.#depth > this.#solvedDepth)
      this.#propagator.undo(this.#struckBefore[this.#solvedDepth]!);
    this.#depth = this.#solvedDepth;
    this.#failures = 0;
    this.#mostFailures = Math.ceil(this.#mostFailures * RESTART_GROWTH);
  }
}
