// The candidates of a whole grid, narrowed by three rules until none applies, with undo:
//
// 1. a cell with one candidate strikes it from its peers;
// 2. a digit with one place in a house strikes that cell's other candidates;
// 3. a cell that sees all the places of a digit in a house loses that digit.
//
// What they leave does not depend on their order, so it is a fact about the puzzle, and seeded
// generators rest on it: the rules may get faster, but none may be added or taken away.

import { countBits } from '../../core/bits.js';
import { hasAtMostOne, lowestBit, lowestDigit } from '../bits.js';
import type { Layout } from '../layout.js';
import { findPlaces, type FlatLayout } from '../flat-layout.js';

const NO_FAILURE = -1;
/** Not `Infinity`, since comparing integers is quicker. */
const NO_LIMIT = 0x3fffffff;
const DIGIT_BITS = 5;
const DIGIT_FIELD = 31;

/** Mutable, and private to one search. Slots and members are explained in ../flat-layout.ts. */
export class Propagator {
  readonly flat: FlatLayout;
  /** The candidates of each cell. */
  readonly masks: Int32Array;
  /** By slot: the positions in the house that the digit may still take. */
  readonly places: Int32Array;
  /** After a contradiction, what was emptied: a cell, or the number of cells plus a slot. */
  failure = NO_FAILURE;
  /** How many candidates were struck since `load`. `undo` comes back to such a count. */
  struck = 0;

  #work = 0;
  readonly #trail: Int32Array;
  // What each of the three rules has yet to look at.
  readonly #nakedSingles: Int32Array;
  readonly #hiddenSingles: Int32Array;
  readonly #lockedSlots: Int32Array;
  readonly #isWaiting: Uint8Array;
  #nakedSingleCount = 0;
  #hiddenSingleCount = 0;
  #lockedSlotCount = 0;

  constructor(private readonly layout: Layout) {
    this.flat = layout.flat;
    const slots = this.flat.cellAt.length;
    this.masks = new Int32Array(layout.cellCount);
    this.places = new Int32Array(slots);
    this.#trail = new Int32Array(layout.ranges.reduce((sum, range) => sum + countBits(range), 0));
    this.#nakedSingles = new Int32Array(layout.cellCount);
    this.#hiddenSingles = new Int32Array(slots);
    this.#lockedSlots = new Int32Array(slots);
    this.#isWaiting = new Uint8Array(slots);
  }

  /**
   * Starts again from a mask for each cell, cut to the cell's range, and applies the rules. Like
   * `place` and `eliminate`, it returns false at a contradiction, which only `undo` or `load` mends.
   */
  load(candidates: ArrayLike<number>): boolean {
    this.begin(candidates);
    return this.settle();
  }

  /** As `load`, but leaves the rules to `settle`. */
  begin(candidates: ArrayLike<number>): void {
    const { masks, places } = this;
    const { ranges, cellCount } = this.layout;
    const { peers } = this.flat;
    // The masks are about to be overwritten, so this undoes nothing, and only empties the waiting lists.
    this.struck = 0;
    this.undo(0);
    this.#work += 2 * cellCount;
    for (let cell = 0; cell < cellCount; cell++) masks[cell] = candidates[cell]! & ranges[cell]!;

    // The clues strike most candidates, and need no trail.
    for (let cell = 0; cell < cellCount; cell++) {
      const clue = candidates[cell]!;
      if (!hasAtMostOne(clue)) continue;
      for (let i = peers.starts[cell]!, end = peers.starts[cell + 1]!; i < end; i++) {
        masks[peers.items[i]!]! &= ~clue;
      }
    }
    for (let cell = 0; cell < cellCount; cell++) {
      const mask = masks[cell]!;
      if (!hasAtMostOne(candidates[cell]!) || mask === 0) this.#noteCell(cell, mask);
    }
    findPlaces(this.flat, masks, places);
    for (let slot = 0; slot < places.length; slot++) this.#noteSlot(slot, places[slot]!);
  }

  /** Leaves `digit` alone in the cell, and applies the rules. */
  place(cell: number, digit: number): boolean {
    this.#keepOnly(cell, digit - 1);
    return this.settle();
  }

  /** Strikes `digit` from the cell, and applies the rules. */
  eliminate(cell: number, digit: number): boolean {
    if (this.masks[cell]! & (1 << (digit - 1))) this.#strike(cell, digit - 1);
    return this.settle();
  }

  /** Comes back to the moment when `struck` had this value. */
  undo(struck: number): void {
    const { masks, places } = this;
    const trail = this.#trail;
    const { starts, items } = this.flat.memberships;
    for (let top = this.struck - 1; top >= struck; top--) {
      const cell = trail[top]! >> DIGIT_BITS;
      const index = trail[top]! & DIGIT_FIELD;
      masks[cell]! |= 1 << index;
      for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
        places[items[i]! + index]! |= items[i + 1]!;
      }
    }
    for (let i = 0; i < this.#lockedSlotCount; i++) this.#isWaiting[this.#lockedSlots[i]!] = 0;
    this.#nakedSingleCount = this.#hiddenSingleCount = this.#lockedSlotCount = 0;
    this.struck = struck;
    this.failure = NO_FAILURE;
  }

  /** The digit of each cell, in a fresh array, with 0 where several candidates are left. */
  digits(): Uint8Array {
    const { masks } = this;
    const digits = new Uint8Array(masks.length);
    for (let cell = 0; cell < masks.length; cell++) {
      if (hasAtMostOne(masks[cell]!)) digits[cell] = lowestDigit(masks[cell]!);
    }
    return digits;
  }

  /** The steps taken since the last call, for a budget: about one for each candidate struck. */
  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** Whether `settle` has nothing left to do, and no contradiction to report. */
  get isSettled(): boolean {
    const waiting = this.#nakedSingleCount + this.#hiddenSingleCount + this.#lockedSlotCount;
    return waiting === 0 && this.failure === NO_FAILURE;
  }

  /** Applies the rules, or stops early once about `maxWork` steps wait to be taken by `takeWork`. */
  settle(maxWork = NO_LIMIT): boolean {
    const { places } = this;
    const nakedSingles = this.#nakedSingles;
    const hiddenSingles = this.#hiddenSingles;
    const lockedSlots = this.#lockedSlots;
    const { cellAt, baseOf } = this.flat;
    while (this.failure === NO_FAILURE) {
      if (this.#work > maxWork) return true;
      if (this.#nakedSingleCount > 0) {
        this.#strikeFromPeers(nakedSingles[--this.#nakedSingleCount]!);
      } else if (this.#hiddenSingleCount > 0) {
        const slot = hiddenSingles[--this.#hiddenSingleCount]!;
        const base = baseOf[slot]!;
        this.#keepOnly(cellAt[base + lowestBit(places[slot]!)]!, slot - base);
      } else if (this.#lockedSlotCount > 0) {
        this.#strikeFromCommonPeers(lockedSlots[--this.#lockedSlotCount]!);
      } else {
        return true;
      }
    }
    return false;
  }

  #strikeFromPeers(cell: number): void {
    const { masks } = this;
    const { starts, items } = this.flat.peers;
    const bit = masks[cell]!;
    const index = lowestBit(bit);
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i++) {
      if (masks[items[i]!]! & bit) this.#strike(items[i]!, index);
    }
  }

  #keepOnly(cell: number, index: number): void {
    for (let rest = this.masks[cell]! & ~(1 << index); rest !== 0; rest &= rest - 1) {
      this.#strike(cell, lowestBit(rest));
    }
  }

  #strikeFromCommonPeers(slot: number): void {
    this.#isWaiting[slot] = 0;
    const left = this.places[slot]!;
    if (hasAtMostOne(left)) return;
    const { masks } = this;
    const { commonPeers, groups, baseOf } = this.flat;
    const index = slot - baseOf[slot]!;
    const member = baseOf[slot]! + lowestBit(left);
    const end = commonPeers.starts[member + 1]!;
    for (let i = commonPeers.starts[member]!; i < end; i += 2) {
      if ((left & ~commonPeers.items[i]!) !== 0) continue;
      const group = commonPeers.items[i + 1]!;
      for (let j = groups.starts[group]!, last = groups.starts[group + 1]!; j < last; j++) {
        if (masks[groups.items[j]!]! & (1 << index)) this.#strike(groups.items[j]!, index);
      }
    }
  }

  /** The cell must have the digit `index + 1`. */
  #strike(cell: number, index: number): void {
    const { places } = this;
    const { starts, items } = this.flat.memberships;
    this.#work++;
    this.#trail[this.struck++] = (cell << DIGIT_BITS) | index;
    this.#noteCell(cell, (this.masks[cell]! ^= 1 << index));
    for (let i = starts[cell]!, end = starts[cell + 1]!; i < end; i += 2) {
      const slot = items[i]! + index;
      this.#noteSlot(slot, (places[slot]! ^= items[i + 1]!));
    }
  }

  #noteCell(cell: number, left: number): void {
    if (left === 0) this.failure = cell;
    else if (hasAtMostOne(left)) this.#nakedSingles[this.#nakedSingleCount++] = cell;
  }

  #noteSlot(slot: number, left: number): void {
    if (left === 0) {
      this.failure = this.masks.length + slot;
    } else if (hasAtMostOne(left)) {
      this.#hiddenSingles[this.#hiddenSingleCount++] = slot;
    } else if (this.#isWaiting[slot] === 0 && countBits(left) <= this.flat.mostSeen[slot]!) {
      this.#isWaiting[slot] = 1;
      this.#lockedSlots[this.#lockedSlotCount++] = slot;
    }
  }
}
