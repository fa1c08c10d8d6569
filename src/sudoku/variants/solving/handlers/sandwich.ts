// A row or a column in which the digits between the 1 and the largest, the "crusts", have a given
// sum. It tries each pair of places for the crusts, with each set of digits for the filling.

import { fullMask, lowestDigit, maskOf } from '../../../../digits/bits.js';
import { combinationsOf } from '../combinations.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Handler, HandlerMarks } from './handler.js';

export class SandwichHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  private readonly total: number;
  private readonly largest: number;
  /** All but the crusts. */
  private readonly innerDigits: number;
  /** By the length of the filling: its sets of digits, unless they are too many to list. */
  private readonly fillings: (readonly number[] | undefined)[];
  // By position: the candidates, and those that some arrangement uses.
  private readonly masks: Int32Array;
  private readonly possible: Int32Array;

  constructor(cells: Cells, total: number) {
    const size = cells.length;
    this.cells = cells;
    this.total = total;
    this.largest = maskOf(size);
    this.innerDigits = fullMask(size - 1) & ~1;
    // Taking 1 from each digit of a filling leaves digits from 1 up.
    this.fillings = Array.from({ length: size - 1 }, (_, length) =>
      combinationsOf(size - 2, length, total - length)?.map((digits) => digits << 1),
    );
    this.cost = size * this.fillings.reduce((count, sets) => count + (sets?.length ?? size), 2);
    this.masks = new Int32Array(size);
    this.possible = new Int32Array(size);
  }

  narrow(marks: HandlerMarks): boolean {
    const { cells, masks, possible, largest } = this;
    for (let i = 0; i < cells.length; i++) masks[i] = marks.masks[cells[i]!]!;
    possible.fill(0);
    for (let left = 0; left < cells.length; left++) {
      if ((masks[left]! & ~this.innerDigits) === 0) continue;
      for (let right = left + 1; right < cells.length; right++) {
        const oneIsLeft = (masks[left]! & 1) !== 0 && (masks[right]! & largest) !== 0;
        const oneIsRight = (masks[right]! & 1) !== 0 && (masks[left]! & largest) !== 0;
        if (!(oneIsLeft || oneIsRight) || !this.fillBetween(left, right)) continue;
        possible[left]! |= (oneIsLeft ? 1 : 0) | (oneIsRight ? largest : 0);
        possible[right]! |= (oneIsLeft ? largest : 0) | (oneIsRight ? 1 : 0);
      }
    }
    return cells.every((cell, i) => marks.keep(cell, possible[i]!));
  }

  /** Notes what the other cells may hold with the crusts there. False if no filling fits. */
  private fillBetween(left: number, right: number): boolean {
    const { possible, innerDigits } = this;
    const fillings = this.fillings[right - left - 1];
    let inside = 0;
    let outside = 0;
    if (fillings) {
      for (const filling of fillings) {
        if (!this.fits(filling, left, right)) continue;
        inside |= filling;
        outside |= innerDigits ^ filling;
      }
    } else if (this.isWithinBounds(left, right)) {
      inside = outside = innerDigits;
    }
    if ((inside | outside) === 0) return false;
    for (let i = 0; i < possible.length; i++) {
      if (i !== left && i !== right) possible[i]! |= i > left && i < right ? inside : outside;
    }
    return true;
  }

  /** Whether every cell has a digit of its side of the crusts, and every digit a place. */
  private fits(filling: number, left: number, right: number): boolean {
    const { masks, innerDigits } = this;
    let covered = 0;
    for (let i = 0; i < masks.length; i++) {
      if (i === left || i === right) continue;
      const digits = masks[i]! & (i > left && i < right ? filling : innerDigits ^ filling);
      if (digits === 0) return false;
      covered |= digits;
    }
    return covered === innerDigits;
  }

  private isWithinBounds(left: number, right: number): boolean {
    let least = 0;
    let most = 0;
    for (let i = left + 1; i < right; i++) {
      least += lowestDigit(this.masks[i]!);
      most += 32 - Math.clz32(this.masks[i]!);
    }
    return least <= this.total && this.total <= most;
  }
}
