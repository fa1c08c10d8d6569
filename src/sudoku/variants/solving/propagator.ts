// Strikes candidates until no handler finds more. A placed digit leaves its peers at once. Then the
// houses that changed place their hidden singles, and then the handlers of the cells that changed run.

import { fullMask } from '../../../digits/bits.js';
import { Agenda } from './agenda.js';
import type { Handler, HandlerMarks } from './handlers/handler.js';
import type { Cells } from '../../../digits/cells.js';
import type { Peers } from './peers.js';
import { Trail } from './trail.js';

export type Propagation = 'settled' | 'contradiction' | 'unfinished';

/** Mutable. Once it has settled or failed, a caller may overwrite `state` with one that it saved. */
export class VariantPropagator implements HandlerMarks {
  /** The masks; then by digit, the set of cells that may hold it; then by house, its placed digits. */
  readonly state: Int32Array;
  readonly masks: Int32Array;
  readonly peers: Peers;
  readonly size: number;
  /** The steps taken since the caller last set this to 0. */
  work = 0;

  private agenda: Agenda;
  private readonly trail: Trail;
  private readonly words: number;
  /** Where the second and the third part of `state` start. */
  private readonly firstSet: number;
  private readonly firstHouse: number;
  /** The cells whose digit has yet to leave their peers. */
  private readonly placed: Int32Array;
  private placedCount = 0;
  private readonly places: number[];

  constructor(size: number, peers: Peers, handlers: readonly Handler[]) {
    const cellCount = size * size;
    this.size = size;
    this.peers = peers;
    this.words = peers.words;
    this.firstSet = cellCount;
    this.firstHouse = cellCount + size * peers.words;
    this.state = new Int32Array(this.firstHouse + peers.houses.length);
    this.masks = this.state.subarray(0, cellCount);
    this.placed = new Int32Array(cellCount);
    this.places = [0];
    this.trail = new Trail(cellCount);
    this.agenda = new Agenda(cellCount, peers.houses, handlers, []);
  }

  /** Takes other handlers, which are all due. The `implied` ones decide nothing, and may be left out. */
  use(handlers: readonly Handler[], implied: readonly Handler[]): void {
    this.agenda = new Agenda(this.masks.length, this.peers.houses, handlers, implied);
    this.trail.clear();
  }

  /** Starts from a mask for each cell, none of them empty. -1 allows any digit. */
  load(masks: Int32Array): this {
    const { state, firstSet, words, size } = this;
    state.fill(0);
    this.placedCount = 0;
    for (let cell = 0; cell < masks.length; cell++) {
      const mask = (state[cell] = masks[cell]! & fullMask(size));
      if ((mask & (mask - 1)) === 0) this.placed[this.placedCount++] = cell;
      for (let digit = 0; digit < size; digit++) {
        state[firstSet + digit * words + (cell >> 5)]! |= ((mask >> digit) & 1) << cell;
      }
    }
    this.work += masks.length;
    this.trail.clear();
    this.agenda.addAll();
    return this;
  }

  /** Keeps only those digits in a cell, which must have one of them. */
  assume(cell: number, digits: number): void {
    this.trail.clear();
    this.trail.cause = ~cell;
    this.keep(cell, digits);
  }

  /** Draws the consequences of what changed. It stops unfinished once `work` has passed `mostWork`. */
  settle(mostWork: number): Propagation {
    const { agenda, trail } = this;
    const { due, firstHandler, handlers } = agenda;
    for (;;) {
      if (this.placedCount > 0 && !this.strikePlaced()) return this.fail();
      let word = 0;
      while (word < due.length && due[word] === 0) word++;
      if (word === due.length) return 'settled';
      for (let rest = due[word]!; rest !== 0; rest &= rest - 1) {
        if (this.placedCount > 0 && !this.strikePlaced()) return this.fail();
        if (this.work > mostWork) return 'unfinished';
        const bit = rest & -rest;
        const slot = (word << 5) | (31 - Math.clz32(bit));
        due[word]! ^= bit;
        trail.cause = slot;
        if (slot < firstHandler) {
          if (!this.placeHiddenSingles(slot)) return this.fail();
          continue;
        }
        const handler = handlers[slot]!;
        const changes = trail.length;
        const canHold = handler.narrow(this);
        this.work += handler.cost;
        agenda.noteRun(slot, canHold, trail.length > changes);
        if (!canHold) return this.fail();
        if (handler.isThorough) due[word]! &= ~bit;
      }
    }
  }

  /** After a contradiction: the cells of the rule that broke, and the cells whose changes led there. */
  culprits(): { broken: Cells; changed: Cells } {
    return this.trail.culprits(this.agenda);
  }

  /** The fewest places that a digit, counted from 0, has in any house of a cell. */
  fewestPlaces(cell: number, digit: number): number {
    return this.peers.fewestInHouse(cell, this.state, this.firstSet + digit * this.words);
  }

  keep(cell: number, digits: number): boolean {
    const { state } = this;
    const before = state[cell]!;
    let struck = before & ~digits;
    if (struck === 0) return true;
    if (struck === before) return false;
    const first = this.firstSet + (cell >> 5);
    for (; struck !== 0; struck &= struck - 1) {
      state[first + (31 - Math.clz32(struck & -struck)) * this.words]! ^= 1 << cell;
    }
    this.change(cell, before & digits);
    return true;
  }

  /** A digit with one place goes there. Else it leaves the cells that see all of its places. */
  require(cells: Cells, digits: number): boolean {
    const { state, places, words } = this;
    const { bits } = this.peers;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = 31 - Math.clz32(rest & -rest);
      let count = 0;
      for (let i = 0; i < cells.length; i++) {
        places[count] = cells[i]!;
        count += (state[cells[i]!]! >> digit) & 1;
      }
      if (count === 0) return false;
      if (count === 1) this.keep(places[0]!, 1 << digit);
      for (let word = 0; count > 1 && word < words; word++) {
        let seeing = state[this.firstSet + digit * words + word]!;
        for (let i = 0; i < count; i++) seeing &= bits[places[i]! * words + word]!;
        if (seeing !== 0 && !this.strike(digit, word, seeing)) return false;
      }
    }
    return true;
  }

  private change(cell: number, mask: number): void {
    this.state[cell] = mask;
    this.trail.add(cell);
    this.agenda.addReadersOf(cell);
    // The count grows only if one candidate is left. A branch here would be mispredicted often.
    this.placed[this.placedCount] = cell;
    this.placedCount += ((mask & (mask - 1)) - 1) >>> 31;
  }

  /** Strikes a digit, counted from 0, from the cells in one word of a set. Each must have it. */
  private strike(digit: number, word: number, cells: number): boolean {
    const { state } = this;
    state[this.firstSet + digit * this.words + word]! ^= cells;
    let rest = cells;
    while (rest !== 0) {
      const bit = 31 - Math.clz32(rest);
      rest ^= 1 << bit;
      const cell = (word << 5) | bit;
      const mask = state[cell]! ^ (1 << digit);
      if (mask === 0) {
        this.trail.emptied = cell;
        return false;
      }
      this.change(cell, mask);
    }
    return true;
  }

  private strikePlaced(): boolean {
    const { state, words, firstSet, firstHouse } = this;
    const { bits, housesOf } = this.peers;
    while (this.placedCount > 0) {
      const cell = this.placed[--this.placedCount]!;
      const digit = 31 - Math.clz32(state[cell]!);
      const houses = housesOf[cell]!;
      for (let i = 0; i < houses.length; i++) state[firstHouse + houses[i]!]! |= 1 << digit;
      this.work += words;
      this.trail.cause = ~cell;
      for (let word = 0; word < words; word++) {
        const holders = state[firstSet + digit * words + word]! & bits[cell * words + word]!;
        if (holders !== 0 && !this.strike(digit, word, holders)) return false;
      }
    }
    return true;
  }

  /** A house holds every digit, so a digit with one place left goes there. */
  private placeHiddenSingles(house: number): boolean {
    const { state, size } = this;
    const { houseCells } = this.peers;
    const everyDigit = (1 << size) - 1;
    const start = house * size;
    let once = 0;
    // A digit that is placed counts as seen twice, since it is no news.
    let twice = state[this.firstHouse + house]!;
    this.work += size >> 2;
    for (let i = start; i < start + size; i++) {
      const mask = state[houseCells[i]!]!;
      twice |= once & mask;
      once |= mask;
    }
    if (twice === everyDigit) return true;
    if (once !== everyDigit) return false;
    for (let i = start; i < start + size; i++) {
      const digit = state[houseCells[i]!]! & ~twice;
      if ((digit & (digit - 1)) !== 0) return false;
      if (digit !== 0) this.keep(houseCells[i]!, digit);
    }
    return true;
  }

  private fail(): Propagation {
    this.placedCount = 0;
    this.agenda.clear();
    return 'contradiction';
  }
}
