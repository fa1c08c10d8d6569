// The houses and the handlers that are due to run. Each has a slot, and the lowest runs first.

import type { Handler } from './handlers/handler.js';
import type { Cells } from '../../../digits/cells.js';

/**
 * An implied handler pays 1 for each run, and earns by what it finds. When it has no credit left it
 * stops running. On hard killers, half of all runs were of sums that struck something once in 25.
 */
const FIRST_CREDIT = 300;
const CREDIT_FOR_STRIKING = 15;
const CREDIT_FOR_CONTRADICTION = 45;

export class Agenda {
  /** The set of slots that are due. */
  readonly due: Int32Array;
  /** The slots below this are the houses. */
  readonly firstHandler: number;
  /** By slot: the handler, and the cells that it or the house reads. */
  readonly handlers: (Handler | undefined)[];
  readonly cells: (Cells | undefined)[];
  private readonly firstImplied: number;
  /** For each cell, the set of slots that read it. */
  private readonly readers: Int32Array;
  private readonly credits: number[];

  /** Each of the three lists starts a word of the set, and so waits until those before it are done. */
  constructor(
    cellCount: number,
    houses: readonly Cells[],
    handlers: readonly Handler[],
    implied: readonly Handler[],
  ) {
    this.firstHandler = inWholeWords(houses.length);
    this.firstImplied = this.firstHandler + inWholeWords(handlers.length);
    this.handlers = [
      ...new Array<undefined>(this.firstHandler),
      ...handlers,
      ...new Array<undefined>(inWholeWords(handlers.length) - handlers.length),
      ...implied,
    ];
    this.cells = this.handlers.map((handler, slot) => handler?.cells ?? houses[slot]);
    this.credits = implied.map(() => FIRST_CREDIT);
    this.due = new Int32Array(inWholeWords(this.cells.length) >> 5);
    this.readers = new Int32Array(cellCount * this.due.length);
    this.cells.forEach((cells = [], slot) => {
      for (const cell of cells) this.readers[cell * this.due.length + (slot >> 5)]! |= 1 << slot;
    });
    this.addAll();
  }

  addAll(): void {
    this.cells.forEach((cells, slot) => {
      if (cells) this.due[slot >> 5]! |= 1 << slot;
    });
  }

  addReadersOf(cell: number): void {
    const { due, readers } = this;
    for (let word = 0, at = cell * due.length; word < due.length; word++) {
      due[word]! |= readers[at++]!;
    }
  }

  clear(): void {
    const { due } = this;
    for (let word = 0; word < due.length; word++) due[word] = 0;
  }

  noteRun(slot: number, canHold: boolean, hasStruck: boolean): void {
    const index = slot - this.firstImplied;
    if (index < 0 || this.credits[index] === 0) return;
    if (!canHold) this.credits[index]! += CREDIT_FOR_CONTRADICTION;
    else if (hasStruck) this.credits[index]! += CREDIT_FOR_STRIKING;
    else if (--this.credits[index]! === 0) this.retire(slot);
  }

  private retire(slot: number): void {
    for (const cell of this.cells[slot]!) {
      this.readers[cell * this.due.length + (slot >> 5)]! &= ~(1 << slot);
    }
  }
}

function inWholeWords(count: number): number {
  return (count + 31) & ~31;
}
