// Cells that hold some digits, each at least as often as it is listed.

import { maskOf } from '../../../../digits/bits.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Handler, HandlerMarks } from './handler.js';

export class QuadrupleHandler implements Handler {
  readonly cells: Cells;
  readonly cost = 16;
  /** How often each digit, as a mask, is listed. */
  private readonly counts = new Map<number, number>();
  private readonly listed: number = 0;

  constructor(cells: Cells, digits: readonly number[]) {
    this.cells = cells;
    for (const bit of digits.map(maskOf)) {
      this.counts.set(bit, (this.counts.get(bit) ?? 0) + 1);
      this.listed |= bit;
    }
  }

  narrow(marks: HandlerMarks): boolean {
    const { masks } = marks;
    let missing = 0;
    let missingCount = 0;
    for (const [bit, count] of this.counts) {
      const places = this.cells.filter((cell) => (masks[cell]! & bit) !== 0);
      if (places.length < count) return false;
      if (places.length === count && !places.every((cell) => marks.keep(cell, bit))) return false;
      const placed = places.filter((cell) => masks[cell] === bit).length;
      if (placed >= count) continue;
      missing |= bit;
      missingCount += count - placed;
    }
    const free = this.cells.filter((cell) => {
      const mask = masks[cell]!;
      return (mask & missing) !== 0 && (mask & (mask - 1)) !== 0;
    });
    const hasNoSpare = free.length === missingCount;
    if (hasNoSpare && !free.every((cell) => marks.keep(cell, missing))) return false;
    return marks.require(this.cells, this.listed);
  }
}
