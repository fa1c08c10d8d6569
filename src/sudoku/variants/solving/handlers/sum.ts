// Digits, each times a weight, that add up to a total. With three open cells or fewer it finds every
// way to make the total. With more it reasons on the least and the most that they can add up to.

import { lowestDigit } from '../../../../digits/bits.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Equation } from '../parts.js';
import type { Peers } from '../peers.js';
import type { Handler, HandlerMarks } from './handler.js';

export class SumHandler implements Handler {
  /** Group by group. The cells of a group have one weight, and see one another. */
  readonly cells: Cells;
  readonly cost: number;
  private readonly weights: readonly number[];
  private readonly groupEnds: number[] = [];
  private readonly total: number;
  private readonly peers: Peers;
  private readonly hasUnitWeights: boolean;
  /** The positions of the first open cells. */
  private readonly open = [0, 0, 0];
  /** By group: the digits of its least sum, and of its greatest. */
  private readonly smallest: number[];
  private readonly largest: number[];

  constructor(equation: Equation, peers: Peers) {
    const cells: number[] = [];
    const weights: number[] = [];
    for (const group of peers.cliquesOf(equation)) {
      this.groupEnds.push(cells.push(...group.cells));
      weights.push(...group.cells.map(() => group.weight));
    }
    this.cells = cells;
    this.cost = 2 * cells.length;
    this.weights = weights;
    this.total = equation.total;
    this.peers = peers;
    this.hasUnitWeights = weights.every((weight) => Math.abs(weight) === 1);
    this.smallest = this.groupEnds.map(() => 0);
    this.largest = this.groupEnds.map(() => 0);
  }

  narrow(marks: HandlerMarks): boolean {
    const { cells, weights, open } = this;
    const { masks } = marks;
    let rest = this.total;
    let openCount = 0;
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]!]!;
      if ((mask & (mask - 1)) === 0) rest -= weights[i]! * highestDigit(mask);
      else if (openCount === open.length) return this.narrowByBounds(marks);
      else open[openCount++] = i;
    }
    if (openCount === 0) return rest === 0;
    if (openCount === 1 || !this.hasUnitWeights) return this.narrowByBounds(marks);
    return this.narrowLastCells(marks, openCount === 3, rest);
  }

  /** Tries each digit of the third cell, if there is one, and pairs up the other two. */
  private narrowLastCells(marks: HandlerMarks, hasThird: boolean, total: number): boolean {
    const { cells, weights, open, peers } = this;
    const { masks } = marks;
    const first = cells[open[0]!]!;
    const second = cells[open[1]!]!;
    const third = cells[open[2]!]!;
    const sign = weights[open[0]!]!;
    const areAdded = weights[open[1]!] === sign;
    const thirdWeight = hasThird ? weights[open[2]!]! : 0;
    const firstSeesThird = hasThird && peers.sees(first, third) ? -1 : 0;
    const secondSeesThird = hasThird && peers.sees(second, third) ? -1 : 0;
    const mustDiffer = peers.sees(first, second);
    let firstDigits = 0;
    let secondDigits = 0;
    let thirdDigits = 0;
    for (let rest = hasThird ? masks[third]! : 1; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      // The first digit plus or minus the second.
      const result = sign * (total - thirdWeight * highestDigit(bit));
      const partners = masks[second]! & ~(bit & secondSeesThird);
      let fitting = masks[first]! & ~(bit & firstSeesThird);
      fitting &= areAdded ? subtractedFrom(result, partners) : raisedBy(result, partners);
      if (mustDiffer && areAdded && (result & 1) === 0) fitting &= ~raisedBy((result >> 1) - 1, 1);
      if (fitting === 0 || (mustDiffer && !areAdded && result === 0)) continue;
      firstDigits |= fitting;
      secondDigits |= areAdded ? subtractedFrom(result, fitting) : raisedBy(-result, fitting);
      thirdDigits |= bit;
    }
    return (
      marks.keep(first, firstDigits) &&
      marks.keep(second, secondDigits) &&
      (!hasThird || marks.keep(third, thirdDigits))
    );
  }

  private narrowByBounds(marks: HandlerMarks): boolean {
    const { cells, weights, groupEnds, smallest, largest } = this;
    const { masks } = marks;
    // How far the total is above the least sum, and below the greatest.
    let above = this.total;
    let below = -this.total;
    let widest = 0;
    for (let group = 0, i = 0; group < groupEnds.length; group++) {
      const weight = weights[i]!;
      let lows = 0;
      let highs = 0;
      let least = 0;
      let most = 0;
      for (; i < groupEnds[group]!; i++) {
        const mask = masks[cells[i]!]!;
        // The nearest digits to the cell's own extremes that no other cell of the group has taken.
        const freeAbove = ~lows & -(mask & -mask);
        const high = highestDigit(~highs & (-1 >>> Math.clz32(mask)));
        if (high === 0) return false;
        lows |= freeAbove & -freeAbove;
        highs |= 1 << (high - 1);
        least += lowestDigit(freeAbove);
        most += high;
      }
      smallest[group] = lows;
      largest[group] = highs;
      above -= weight * (weight > 0 ? least : most);
      below += weight * (weight > 0 ? most : least);
      widest = Math.max(widest, Math.abs(weight) * (highestDigit(highs) - lowestDigit(lows)));
    }
    if (above < 0 || below < 0) return false;
    if (above >= widest && below >= widest) return true;

    for (let group = 0, i = 0; group < groupEnds.length; group++) {
      const weight = weights[i]!;
      const rise = Math.min(30, (weight > 0 ? above / weight : below / -weight) | 0);
      const fall = Math.min(30, (weight > 0 ? below / weight : above / -weight) | 0);
      const lows = smallest[group]!;
      const highs = largest[group]!;
      for (; i < groupEnds[group]!; i++) {
        const mask = masks[cells[i]!]!;
        // A cell can rise at no cost through the run of digits that the least sum takes anyway.
        const low = mask & -mask;
        const top = lowestDigit(~lows & -low) - 1 + rise;
        const bottom = highestDigit(~highs & (-1 >>> Math.clz32(mask))) + 1 - fall;
        if (!marks.keep(cells[i]!, digitsFromTo(bottom, top))) return false;
      }
    }
    return true;
  }
}

function highestDigit(mask: number): number {
  return 32 - Math.clz32(mask);
}

/** The bounds may lie outside the digits. */
export function digitsFromTo(least: number, most: number): number {
  if (most < 1 || least > 30) return 0;
  return (most > 30 ? -1 : (1 << most) - 1) & (least < 1 ? -1 : -1 << (least - 1));
}

/** Each of the digits plus `amount`. */
function raisedBy(amount: number, digits: number): number {
  if (amount > 30 || amount < -30) return 0;
  return amount >= 0 ? digits << amount : digits >>> -amount;
}

/** `total` minus each of the digits. */
function subtractedFrom(total: number, digits: number): number {
  // Reversing the 32 bits turns each digit into 33 minus that digit.
  let bits = ((digits >>> 1) & 0x55555555) | ((digits & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = (bits >>> 24) | ((bits >>> 8) & 0xff00) | ((bits & 0xff00) << 8) | (bits << 24);
  // The digit 1 is now the sign bit, which V8 would turn into a float if it were left there.
  return raisedBy(total - 31, bits >>> 2);
}
