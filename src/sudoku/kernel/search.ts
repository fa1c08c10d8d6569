// A search that runs on the kernel. There is one kernel, so searches take turns in its memory.

import type { Budget } from '../../core/budget.js';
import type { Enumerator, SearchEvent } from '../../digits/solving/search.js';
import { FIELD, FIELD_BITS } from './fields.js';
import { readFrame, wordOf, writeFrame } from './frame-text.js';
import { loadKernel } from './load.js';
import { FIRST_FRAME, FOUND, FRAME_BYTES, PAUSED, TOP } from './memory.js';

/** Visiting a frame takes about as long as this many steps of the general search. */
const STEPS_PER_VISIT = 8;
const VISITS_PER_CALL = 256;

let memoryHolder: KernelSearch | undefined;

/** Mutable. One search may be started many times, but serves one caller at a time. */
export class KernelSearch implements Enumerator<string> {
  readonly #kernel = loadKernel();
  /** Its frames, while another search has the memory. */
  #savedFrames: Int32Array | null = null;

  /** Begins on 81 digits: a grid's string, or numbers with 0 for a blank. */
  start(digits: string | Uint8Array): this {
    const { ints } = this.#kernel;
    this.#savedFrames = null;
    this.#takeMemory();
    writeFrame(ints, FIRST_FRAME, digits);
    ints[TOP >> 2] = FIRST_FRAME;
    return this;
  }

  /** Only right after `start`. */
  strikeDigits(cell: number, mask: number): void {
    const x = cell % 9;
    const struck = (mask & FIELD) << (((x / 3) | 0) * FIELD_BITS);
    this.#kernel.ints[wordOf(FIRST_FRAME, x, (cell / 9) | 0)]! &= ~struck;
  }

  advance(budget: Budget): SearchEvent {
    while (!budget.spend(1)) {
      this.#takeMemory();
      const affordable = Math.floor((budget.maxSteps - budget.steps) / STEPS_PER_VISIT) + 1;
      const answer = this.#kernel.advance(Math.min(affordable, VISITS_PER_CALL));
      // Not `spend`, whose checkpoint would be lost with a solution to report. The next call meets it.
      budget.steps += (answer >> 2) * STEPS_PER_VISIT;
      if ((answer & 3) !== PAUSED) return (answer & 3) === FOUND ? 'found' : 'finished';
    }
    return 'paused';
  }

  /** Only right after `'found'`. */
  solution(): string {
    const { ints } = this.#kernel;
    return readFrame(ints, ints[TOP >> 2]! + FRAME_BYTES);
  }

  #takeMemory(): void {
    if (memoryHolder === this) return;
    if (memoryHolder) memoryHolder.#saveFrames();
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it names who holds the memory
    memoryHolder = this;
    if (this.#savedFrames) this.#kernel.ints.set(this.#savedFrames, TOP >> 2);
  }

  #saveFrames(): void {
    const { ints } = this.#kernel;
    this.#savedFrames = ints.slice(TOP >> 2, (ints[TOP >> 2]! + FRAME_BYTES) >> 2);
  }
}
