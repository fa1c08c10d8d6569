// A search that runs on the kernel. There is one kernel, so searches take turns in its memory.

import type { Budget } from '../../core/budget.js';
import type { Enumerator, SearchEvent } from '../../digits/search.js';
import { loadKernel, type Kernel } from './load.js';
import { FOUND, FRAME_BYTES, PAUSED, TOP } from './memory.js';

/** Visiting a frame takes about as long as this many steps of the general search. */
const STEPS_PER_VISIT = 8;
const VISITS_PER_CALL = 256;

let occupant: KernelSearch | undefined;
let encoder: InstanceType<typeof TextEncoder> | undefined;
let decoder: InstanceType<typeof TextDecoder> | undefined;

/** Mutable. One search may be started many times, but serves one caller at a time. */
export class KernelSearch implements Enumerator<string> {
  readonly #kernel: Kernel;
  /** Its frames, while another search has the memory. */
  #parked: Int32Array | null = null;
  #unpaidSteps = 0;

  constructor(kernel = loadKernel()) {
    this.#kernel = kernel;
  }

  /** Begins on 81 digits: a grid's string, or numbers with 0 for a blank. */
  start(digits: string | Uint8Array): this {
    const kernel = this.#kernel;
    this.#parked = null;
    this.#moveIn();
    if (typeof digits === 'string') (encoder ??= new TextEncoder()).encodeInto(digits, kernel.text);
    else kernel.text.set(digits);
    kernel.start();
    this.#unpaidSteps += STEPS_PER_VISIT;
    return this;
  }

  /** Only right after `start`. */
  strikeDigits(cell: number, mask: number): void {
    this.#kernel.strikeDigits(cell, mask);
  }

  advance(budget: Budget): SearchEvent {
    for (;;) {
      const isCheckpoint = budget.spend(this.#unpaidSteps);
      this.#unpaidSteps = 0;
      if (isCheckpoint) return 'paused';
      this.#moveIn();
      const affordable = Math.floor((budget.maxSteps - budget.steps) / STEPS_PER_VISIT) + 1;
      const answer = this.#kernel.advance(Math.min(affordable, VISITS_PER_CALL));
      const event = answer & 3;
      this.#unpaidSteps = (answer >> 2) * STEPS_PER_VISIT;
      if (event !== PAUSED) return event === FOUND ? 'found' : 'finished';
    }
  }

  /** Only right after `'found'`. */
  solution(): string {
    this.#kernel.writeSolution();
    return (decoder ??= new TextDecoder()).decode(this.#kernel.text);
  }

  #moveIn(): void {
    if (occupant === this) return;
    if (occupant) occupant.#park();
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it names who holds the memory
    occupant = this;
    if (this.#parked) this.#kernel.ints.set(this.#parked, TOP >> 2);
  }

  #park(): void {
    const { ints } = this.#kernel;
    this.#parked = ints.slice(TOP >> 2, (ints[TOP >> 2]! + FRAME_BYTES) >> 2);
  }
}
