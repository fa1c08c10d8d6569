// Distinct cells that hold one of a list of digit sets: a cage with a sum, or a renban line. Each set
// is tried as a small house of its own, by naked and hidden singles.

import type { Cells } from '../parts.js';
import type { Handler, Marks } from './handler.js';

export class CombinationHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  readonly isThorough = true;
  private readonly options: readonly number[];
  /** For each house that holds several of the cells, its other cells. */
  private readonly remainders: readonly Cells[];
  private readonly everyDigit: number;
  // By open cell: its candidates, those that the set being tried uses, and those that any set uses.
  private readonly open: number[];
  private readonly fitted: number[];
  private readonly possible: number[];

  constructor(cells: Cells, options: readonly number[], remainders: Cells[], everyDigit: number) {
    this.cells = cells;
    this.cost = cells.length + options.length;
    this.options = options;
    this.remainders = remainders;
    this.everyDigit = everyDigit;
    this.open = cells.map(() => 0);
    this.fitted = cells.map(() => 0);
    this.possible = cells.map(() => 0);
  }

  narrow(marks: Marks): boolean {
    const { cells, options, open, fitted, possible } = this;
    const { masks } = marks;
    let placed = 0;
    let available = 0;
    let openCount = 0;
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]!]!;
      available |= mask;
      if ((mask & (mask - 1)) === 0) {
        if ((placed & mask) !== 0) return false;
        placed |= mask;
      } else {
        possible[openCount] = 0;
        open[openCount++] = mask;
      }
    }
    const forced = openCount > 1 ? placed | this.digitsLeftByHouses(masks) : placed;

    let required = -1;
    for (let option = 0; option < options.length; option++) {
      const digits = options[option]!;
      if (((digits & ~available) | (forced & ~digits)) !== 0) continue;
      if (!this.fit(digits ^ placed, openCount)) continue;
      required &= digits ^ placed;
      let unused = 0;
      for (let i = 0; i < openCount; i++) unused |= open[i]! ^ (possible[i]! |= fitted[i]!);
      if ((unused | (required & ~forced)) === 0) break;
    }
    if (required === -1) return false;

    for (let i = 0, next = 0; next < openCount; i++) {
      const mask = masks[cells[i]!]!;
      if ((mask & (mask - 1)) !== 0 && !marks.keep(cells[i]!, possible[next++]!)) return false;
    }
    return required === 0 || marks.require(cells, required);
  }

  /** The digits that some house has room for only in these cells. */
  private digitsLeftByHouses(masks: Int32Array): number {
    const { remainders } = this;
    let elsewhere = this.everyDigit;
    for (let house = 0; house < remainders.length; house++) {
      const others = remainders[house]!;
      let digits = 0;
      for (let i = 0; i < others.length; i++) digits |= masks[others[i]!]!;
      elsewhere &= digits;
    }
    return this.everyDigit ^ elsewhere;
  }

  /** Shares the digits out among the open cells, into `fitted`. False if they can't be. */
  private fit(digits: number, count: number): boolean {
    const { fitted } = this;
    for (let source = this.open; ; source = fitted) {
      let once = 0;
      let twice = 0;
      let naked = 0;
      for (let i = 0; i < count; i++) {
        const mask = (fitted[i] = source[i]! & digits);
        if ((mask & (mask - 1)) === 0) {
          if ((mask & ~naked) === 0) return false;
          naked |= mask;
        }
        twice |= once & mask;
        once |= mask;
      }
      if (once !== digits) return false;
      const hidden = once & ~twice & ~naked;
      if ((hidden | (naked & twice)) === 0) return true;
      for (let i = 0; i < count; i++) {
        const mask = fitted[i]!;
        if ((mask & (mask - 1)) === 0) continue;
        const own = mask & hidden;
        if ((own & (own - 1)) !== 0) return false;
        fitted[i] = own || mask & ~naked;
      }
    }
  }
}
