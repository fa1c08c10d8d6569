// The search: propagate, and when stuck, try a digit, then its opposite.

import { countBits } from '../../../core/bits.js';
import type { Budget } from '../../../core/budget.js';
import { fullMask, lowestDigit } from '../../../digits/bits.js';
import type { Enumerator, SearchEvent } from '../../../digits/solving/search.js';
import { layoutOf } from '../../houses.js';
import type { Handler } from './handlers/handler.js';
import { HouseHandler } from './handlers/house.js';
import { impliedSums } from './implied.js';
import { handlerOf, type Model } from './model.js';
import { Propagator } from './propagator.js';

const FIRST_PATIENCE = 200;
const PATIENCE_GROWTH = 4;

/** Mutable. One search may be started many times, and keeps what it learnt. */
export class VariantSearch implements Enumerator<Uint8Array> {
  readonly propagator: Propagator;
  /** The candidates where the search stands: the solution, when it has just found one. */
  readonly masks: Int32Array;
  /** By cell: the digits to try before the others. */
  readonly preferred: Int32Array;
  private readonly everyDigit: number;
  private readonly weights: Float64Array;
  /** For each open guess: the masks before it, its cell, and the digits that it kept. */
  private readonly guesses: { masks: Int32Array; cell: number; digits: number }[] = [];
  private depth = 0;
  /** How many of the open guesses have led to a solution. */
  private fruitfulDepth = 0;
  private isDeadEnd = true;
  private failures = 0;
  private patience = FIRST_PATIENCE;

  constructor(model: Model) {
    const cellCount = model.shape.size ** 2;
    const handlers: Handler[] = layoutOf(model.shape).houses.map(
      (cells) => new HouseHandler(cells),
    );
    for (const part of [...model.parts.flat(), ...impliedSums(model)]) {
      const handler = handlerOf(part, model);
      if (handler) handlers.push(handler);
    }
    this.propagator = new Propagator(cellCount, handlers, model.peers);
    this.masks = this.propagator.masks;
    this.everyDigit = fullMask(model.shape.size);
    this.preferred = new Int32Array(cellCount);
    this.weights = new Float64Array(cellCount);
    for (const { cells } of handlers)
      for (const cell of cells) this.weights[cell]! += 1 / cells.length;
  }

  /** Begins on a grid, given as a mask of candidates for each cell. -1 allows any digit. */
  start(masks: Int32Array): this {
    this.depth = this.fruitfulDepth = this.failures = 0;
    this.patience = FIRST_PATIENCE;
    this.isDeadEnd = !this.propagator.load(masks.map((mask) => mask & this.everyDigit));
    return this;
  }

  advance(budget: Budget): SearchEvent {
    const { propagator } = this;
    for (;;) {
      const { work } = propagator;
      propagator.work = 0;
      if (budget.spend(work)) return 'paused';
      if (this.isDeadEnd) {
        if (this.depth === 0) return 'finished';
        this.refuteLastGuess();
        continue;
      }
      if (this.failures >= this.patience) this.restart();
      const cell = this.choose();
      if (cell < 0) {
        this.fruitfulDepth = this.depth;
        this.failures = 0;
        this.patience = FIRST_PATIENCE;
        this.isDeadEnd = true;
        return 'found';
      }
      this.guess(cell);
    }
  }

  solution(): Uint8Array {
    return Uint8Array.from(this.masks, lowestDigit);
  }

  private choose(): number {
    const { weights, masks } = this;
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < masks.length; cell++) {
      const mask = masks[cell]!;
      if ((mask & (mask - 1)) === 0) continue;
      const score = weights[cell]! / countBits(mask) ** 2;
      if (score > bestScore) {
        best = cell;
        bestScore = score;
      }
    }
    this.propagator.work += masks.length >> 3;
    return best;
  }

  private guess(cell: number): void {
    const { masks } = this;
    const guess = (this.guesses[this.depth++] ??= { masks: masks.slice(), cell, digits: 0 });
    const options = masks[cell]! & this.preferred[cell]! || masks[cell]!;
    guess.masks.set(masks);
    guess.cell = cell;
    guess.digits = options & -options;
    this.assume(cell, guess.digits);
  }

  private refuteLastGuess(): void {
    const { masks, cell, digits } = this.guesses[--this.depth]!;
    this.fruitfulDepth = Math.min(this.fruitfulDepth, this.depth);
    this.masks.set(masks);
    this.assume(cell, ~digits);
  }

  private assume(cell: number, digits: number): void {
    const { propagator, weights } = this;
    this.isDeadEnd = !propagator.assume(cell, digits);
    if (!this.isDeadEnd) return;
    this.failures++;
    weights[cell]!++;
    const blamed = propagator.failedHandler?.cells ?? [propagator.failedCell];
    for (const other of blamed) weights[other]! += 1 / blamed.length;
  }

  private restart(): void {
    if (this.depth > this.fruitfulDepth) this.masks.set(this.guesses[this.fruitfulDepth]!.masks);
    this.depth = this.fruitfulDepth;
    this.failures = 0;
    this.patience *= PATIENCE_GROWTH;
  }
}
