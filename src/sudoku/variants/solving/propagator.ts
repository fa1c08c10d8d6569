// Strikes candidates until no handler finds more. A placed digit leaves its peers at once, and then
// the handlers of the cells that changed run, the earliest in the list first.

import type { Handler, Marks } from './handlers/handler.js';
import type { Cells } from './parts.js';
import type { Peers } from './peers.js';

/** Mutable. Between calls, a caller may overwrite `masks` with a state that it saved. */
export class Propagator implements Marks {
  readonly masks: Int32Array;
  /** The steps taken since the caller last set this to 0. */
  work = 0;
  /** After a contradiction, the handler that met it, or else the cell that a peer left empty. */
  failedHandler: Handler | undefined = undefined;
  failedCell = 0;

  private readonly handlers: readonly Handler[];
  private readonly peers: Peers;
  /** The set of handlers that are due to run. */
  private readonly due: Int32Array;
  /** For each cell, the set of handlers that read it. */
  private readonly readers: Int32Array;
  /** The cells whose digit has yet to leave their peers. */
  private readonly placed: Int32Array;
  private placedCount = 0;
  private readonly common: Int32Array;

  constructor(cellCount: number, handlers: readonly Handler[], peers: Peers) {
    const words = (handlers.length + 31) >> 5;
    this.masks = new Int32Array(cellCount);
    this.handlers = handlers;
    this.peers = peers;
    this.due = new Int32Array(words);
    this.readers = new Int32Array(cellCount * words);
    this.placed = new Int32Array(cellCount);
    this.common = new Int32Array(peers.words);
    handlers.forEach(({ cells }, index) => {
      for (const cell of cells) this.readers[cell * words + (index >> 5)]! |= 1 << index;
    });
  }

  /** Starts from a mask for each cell, none of them empty. False at a contradiction. */
  load(masks: Int32Array): boolean {
    this.masks.set(masks);
    masks.forEach((mask, cell) => {
      if ((mask & (mask - 1)) === 0) this.placed[this.placedCount++] = cell;
    });
    this.handlers.forEach((_, index) => (this.due[index >> 5]! |= 1 << index));
    return this.settle();
  }

  /** Keeps only those digits in a cell, and draws the consequences. False at a contradiction. */
  assume(cell: number, digits: number): boolean {
    return this.keep(cell, digits) && this.settle();
  }

  keep(cell: number, digits: number): boolean {
    const before = this.masks[cell]!;
    return (before & ~digits) === 0 || this.change(cell, before & digits);
  }

  /** A digit with one place goes there. Else it leaves the cells that see all of its places. */
  require(cells: Cells, digits: number): boolean {
    const { masks, common } = this;
    const { bits, words } = this.peers;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      let count = 0;
      let place = 0;
      for (let i = 0; i < cells.length; i++) {
        if ((masks[cells[i]!]! & digit) === 0) continue;
        place = cells[i]!;
        for (let word = 0; word < words; word++) {
          common[word] = (count === 0 ? -1 : common[word]!) & bits[place * words + word]!;
        }
        count++;
      }
      if (count === 0) return false;
      if (!(count === 1 ? this.keep(place, digit) : this.strikeFrom(common, 0, digit)))
        return false;
    }
    return true;
  }

  private change(cell: number, mask: number): boolean {
    if (mask === 0) {
      this.failedCell = cell;
      return false;
    }
    const { due, readers } = this;
    this.masks[cell] = mask;
    if ((mask & (mask - 1)) === 0) this.placed[this.placedCount++] = cell;
    for (let word = 0, at = cell * due.length; word < due.length; word++)
      due[word]! |= readers[at++]!;
    return true;
  }

  /** Strikes a digit, as a mask, from the set of cells that starts at `offset`. */
  private strikeFrom(sets: Int32Array, offset: number, digit: number): boolean {
    const { masks } = this;
    const { words } = this.peers;
    for (let word = 0; word < words; word++) {
      for (let rest = sets[offset + word]!; rest !== 0;) {
        const bit = 31 - Math.clz32(rest);
        rest ^= 1 << bit;
        const cell = (word << 5) | bit;
        const mask = masks[cell]!;
        if ((mask & digit) !== 0 && !this.change(cell, mask ^ digit)) return false;
      }
    }
    return true;
  }

  private settle(): boolean {
    if (this.run()) return true;
    this.placedCount = 0;
    this.due.fill(0);
    return false;
  }

  private run(): boolean {
    const { masks, due, handlers, peers } = this;
    for (;;) {
      while (this.placedCount > 0) {
        const cell = this.placed[--this.placedCount]!;
        this.work += peers.words;
        if (this.strikeFrom(peers.bits, cell * peers.words, masks[cell]!)) continue;
        this.failedHandler = undefined;
        return false;
      }
      let word = 0;
      while (word < due.length && due[word] === 0) word++;
      if (word === due.length) return true;
      for (let rest = due[word]!; rest !== 0 && this.placedCount === 0;) {
        const bit = rest & -rest;
        rest ^= bit;
        due[word]! ^= bit;
        const handler = handlers[(word << 5) | (31 - Math.clz32(bit))]!;
        this.work += handler.cost;
        if (!handler.narrow(this)) {
          this.failedHandler = handler;
          return false;
        }
        if (handler.isThorough) due[word]! &= ~bit;
      }
    }
  }
}
