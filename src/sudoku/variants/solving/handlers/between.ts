// A line whose inner digits lie strictly between those of its ends. Either end may be the low one.

import { lowestDigit } from '../../../../digits/bits.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Handler, HandlerMarks } from './handler.js';
import { digitsFromTo } from './sum.js';

export class BetweenHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  private readonly inner: Cells;

  constructor(cells: Cells) {
    this.cells = cells;
    this.cost = 3 * cells.length;
    this.inner = cells.slice(1, -1);
  }

  narrow(marks: HandlerMarks): boolean {
    const { masks } = marks;
    const first = this.cells[0]!;
    const last = this.cells.at(-1)!;
    const rising = this.allowed(masks, first, last);
    const falling = this.allowed(masks, last, first);
    return (
      marks.keep(first, rising.low | falling.high) &&
      marks.keep(last, rising.high | falling.low) &&
      this.inner.every((cell) => marks.keep(cell, rising.inner | falling.inner))
    );
  }

  /** The digits of each role, if `lowEnd` is the smaller end. */
  private allowed(
    masks: Int32Array,
    lowEnd: number,
    highEnd: number,
  ): { low: number; inner: number; high: number } {
    const inner = digitsFromTo(lowestDigit(masks[lowEnd]!) + 1, 31 - Math.clz32(masks[highEnd]!));
    let low = -1;
    let high = -1;
    for (const cell of this.inner) {
      const digits = masks[cell]! & inner;
      if (digits === 0) return { low: 0, inner: 0, high: 0 };
      low &= digitsFromTo(1, 31 - Math.clz32(digits));
      high &= -1 << lowestDigit(digits);
    }
    return { low, inner, high };
  }
}
