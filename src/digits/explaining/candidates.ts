// The pencil marks of a whole grid, as a person keeps them: placing a digit strikes it from the
// cell's peers, and nothing else happens by itself.
//
// A "mark" is a candidate as one integer, so that marks sort in reading order and can index a table.
// Slots and members are explained in ../flat-layout.ts.

import { countBits } from '../../core/bits.js';
import { hasAtMostOne, lowestBit, maskOf } from '../bits.js';
import type { Layout } from '../layout.js';
import { findPlaces, type FlatLayout } from '../flat-layout.js';

export type Mark = number;

export const MARKS_PER_CELL = 32;

export function markOf(cell: number, digit: number): Mark {
  return (cell << 5) | digit;
}

export function cellOf(mark: Mark): number {
  return mark >> 5;
}

export function digitOf(mark: Mark): number {
  return mark & 31;
}

/** The finders that can skip a house until one of its cells changes. Each is a bit. */
export const FULL_HOUSE = 1;
export const HIDDEN_SINGLE = 2;
export const COMMON_PEER = 4;

/** Mutable. One may be loaded many times, but serves one caller at a time. */
export class Candidates {
  readonly flat: FlatLayout;
  /** The digit of each cell, or 0 while it is open. */
  readonly digits: Uint8Array;
  /** The candidates of each open cell. 0 for the others. */
  readonly masks: Int32Array;
  /** By slot: the positions in the house that the digit may take. 0 once it is placed. */
  readonly places: Int32Array;
  /** By house: the slot of its digit 1. */
  readonly bases: Int32Array;
  openCount = 0;

  /** Naked and hidden singles that wait to be placed. Each cell and each slot adds one at most. */
  private readonly singles: Int32Array;
  private singleCount = 0;
  /** By the base of a house: the finders that have found nothing there since it last changed. */
  private readonly searched: Uint8Array;

  /** `solution` has the digit of each cell in the only solution, if that is known. */
  constructor(
    readonly layout: Layout,
    readonly solution?: ArrayLike<number>,
  ) {
    this.flat = layout.flat;
    this.digits = new Uint8Array(layout.cellCount);
    this.masks = new Int32Array(layout.cellCount);
    this.places = new Int32Array(this.flat.cellAt.length);
    this.singles = new Int32Array(this.masks.length + this.places.length);
    this.searched = new Uint8Array(this.places.length);
    this.bases = this.flat.bases;
  }

  /** Starts again from digits (0 for none) that do not clash, and optionally a mask for each cell. */
  load(digits: ArrayLike<number>, allowed?: ArrayLike<number>): this {
    const { masks, places } = this;
    const { ranges, cellCount } = this.layout;
    const { peers } = this.flat;
    this.digits.set(digits);
    this.openCount = 0;
    this.singleCount = 0;
    this.searched.fill(0);
    for (let cell = 0; cell < cellCount; cell++) {
      masks[cell] = digits[cell] === 0 ? ranges[cell]! & (allowed ? allowed[cell]! : -1) : 0;
    }
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell] === 0) continue;
      const others = ~maskOf(digits[cell]!);
      for (let i = peers.starts[cell]!, end = peers.starts[cell + 1]!; i < end; i++) {
        masks[peers.items[i]!]! &= others;
      }
    }
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell] === 0) this.openCount++;
      this.noteCell(cell);
    }
    findPlaces(this.flat, masks, places);
    for (let slot = 0; slot < places.length; slot++) this.noteSlot(slot);
    return this;
  }

  /** Takes on the state of another grid with the same layout, to save it or to come back to it. */
  copyFrom(other: Candidates): this {
    this.digits.set(other.digits);
    this.masks.set(other.masks);
    this.places.set(other.places);
    this.searched.set(other.searched);
    for (let i = 0; i < other.singleCount; i++) this.singles[i] = other.singles[i]!;
    this.singleCount = other.singleCount;
    this.openCount = other.openCount;
    return this;
  }

  /**
   * The first house from `house` on in which a finder may find something, or else the number of
   * houses. Without this, every step of a 95×95 Tectonic reads the whole grid, and is 10 times slower.
   */
  nextUnsearched(finder: number, house: number): number {
    const { searched, bases } = this;
    const houseCount = this.layout.houses.length;
    let next = house;
    while (next < houseCount && searched[bases[next]!]! & finder) next++;
    return next;
  }

  /** Records that a finder has found nothing in a house. */
  setSearched(finder: number, house: number): void {
    this.searched[this.bases[house]!]! |= finder;
  }

  has(mark: Mark): boolean {
    return (this.masks[cellOf(mark)]! & maskOf(digitOf(mark))) !== 0;
  }

  countMarks(): number {
    return this.masks.reduce((count, mask) => count + countBits(mask), 0);
  }

  /** The positions in a house that a digit may take, as a mask. The house must have that digit. */
  placesOf(house: number, digit: number): number {
    return this.places[this.bases[house]! + digit - 1]!;
  }

  /** The cells at a mask of positions in a house. */
  cellsAt(house: number, positions: number): number[] {
    const members = this.layout.houses[house]!;
    const cells: number[] = [];
    for (let rest = positions; rest !== 0; rest &= rest - 1) cells.push(members[lowestBit(rest)]!);
    return cells;
  }

  /** The candidates that some cells have among a mask of digits. */
  marksIn(cells: readonly number[], digits = -1): Mark[] {
    const marks: Mark[] = [];
    for (const cell of cells) {
      for (let rest = this.masks[cell]! & digits; rest !== 0; rest &= rest - 1) {
        marks.push(markOf(cell, lowestBit(rest) + 1));
      }
    }
    return marks;
  }

  /** The candidates for a digit in the cells that see all of `cells`, which must not be empty. */
  marksSeeing(cells: readonly number[], digit: number): Mark[] {
    const { layout, masks } = this;
    const bit = maskOf(digit);
    const marks: Mark[] = [];
    for (const peer of layout.peers[cells[0]!]!) {
      if ((masks[peer]! & bit) === 0) continue;
      let seen = 1;
      while (seen < cells.length && layout.sees(peer, cells[seen]!)) seen++;
      if (seen === cells.length) marks.push(markOf(peer, digit));
    }
    return marks;
  }

  /** Does nothing unless the mark is a candidate. */
  place(mark: Mark): void {
    if (!this.has(mark)) return;
    const { masks } = this;
    const { starts, items } = this.flat.peers;
    const cell = cellOf(mark);
    const index = digitOf(mark) - 1;
    this.digits[cell] = index + 1;
    this.openCount--;
    for (let rest = masks[cell]!; rest !== 0; rest &= rest - 1) this.vacate(cell, lowestBit(rest));
    masks[cell] = 0;
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i++) {
      if (masks[items[i]!]! & (1 << index)) this.strike(items[i]!, index);
    }
  }

  /** Does nothing unless the mark is a candidate. */
  eliminate(mark: Mark): void {
    if (this.has(mark)) this.strike(cellOf(mark), digitOf(mark) - 1);
  }

  /** Places naked and hidden singles until there is none, with no search and no evidence. */
  fillSingles(): void {
    while (this.singleCount > 0) this.place(this.singles[--this.singleCount]!);
  }

  private strike(cell: number, index: number): void {
    this.masks[cell]! ^= 1 << index;
    this.noteCell(cell);
    this.vacate(cell, index);
  }

  /** Takes the cell from the places of the digit `index + 1`. */
  private vacate(cell: number, index: number): void {
    const { starts, items } = this.flat.memberships;
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
      this.places[items[i]! + index]! ^= items[i + 1]!;
      this.searched[items[i]!] = 0;
      this.noteSlot(items[i]! + index);
    }
  }

  private noteCell(cell: number): void {
    const left = this.masks[cell]!;
    if (left === 0 || !hasAtMostOne(left)) return;
    this.singles[this.singleCount++] = markOf(cell, lowestBit(left) + 1);
  }

  // A slot that is being emptied by a placement passes through here too, but its last mark is gone
  // by the time that `fillSingles` reads it.
  private noteSlot(slot: number): void {
    const left = this.places[slot]!;
    if (left === 0 || !hasAtMostOne(left)) return;
    const base = this.flat.baseOf[slot]!;
    const cell = this.flat.cellAt[base + lowestBit(left)]!;
    this.singles[this.singleCount++] = markOf(cell, slot - base + 1);
  }
}
