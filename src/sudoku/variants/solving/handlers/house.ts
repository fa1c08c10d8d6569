// A house holds every digit, so a digit with one place left goes there.

import { fullMask } from '../../../../digits/bits.js';
import type { Cells } from '../parts.js';
import type { Handler, Marks } from './handler.js';

export class HouseHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  private readonly everyDigit: number;

  constructor(cells: Cells) {
    this.cells = cells;
    this.cost = cells.length >> 2;
    this.everyDigit = fullMask(cells.length);
  }

  narrow(marks: Marks): boolean {
    const { cells } = this;
    const { masks } = marks;
    let once = 0;
    let twice = 0;
    let placed = 0;
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]!]!;
      twice |= once & mask;
      once |= mask;
      placed |= (mask & (mask - 1)) === 0 ? mask : 0;
    }
    if (once !== this.everyDigit) return false;
    const hidden = once & ~twice & ~placed;
    if (hidden === 0) return true;
    for (let i = 0; i < cells.length; i++) {
      const digit = masks[cells[i]!]! & hidden;
      if (digit === 0) continue;
      if ((digit & (digit - 1)) !== 0 || !marks.keep(cells[i]!, digit)) return false;
    }
    return true;
  }
}
