// The search: propagate, and when stuck, try a digit, then its opposite.

import type { Budget } from '../../../core/budget.js';
import { fullMask, lowestDigit } from '../../../digits/bits.js';
import type { Enumerator, SearchEvent } from '../../../digits/solving/search.js';
import { layoutOf } from '../../houses.js';
import { Chooser } from './chooser.js';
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
  private readonly chooser: Chooser;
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
    this.chooser = new Chooser(cellCount, model.peers.houses, handlers);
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
      const cell = this.chooser.choose(this.masks);
      propagator.work += this.masks.length >> 2;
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

  private guess(cell: number): void {
    const { masks } = this;
    const guess = (this.guesses[this.depth++] ??= { masks: masks.slice(), cell, digits: 0 });
    const options = masks[cell]! & this.preferred[cell]! || this.chooser.digits;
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
    const { propagator } = this;
    this.isDeadEnd = !propagator.assume(cell, digits);
    if (!this.isDeadEnd) return;
    this.failures++;
    this.chooser.noteFailure(cell, propagator.failedHandler?.cells ?? [propagator.failedCell]);
  }

  private restart(): void {
    if (this.depth > this.fruitfulDepth) this.masks.set(this.guesses[this.fruitfulDepth]!.masks);
    this.depth = this.fruitfulDepth;
    this.failures = 0;
    this.patience *= PATIENCE_GROWTH;
  }
}
