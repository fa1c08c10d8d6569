// Distinct cells that hold one of a list of digit sets: a cage with a sum, or a renban line. A candidate
// stays while some set can use it. The loops avoid branches, which the processor would often mispredict.

import { fullMask, MAX_DIGIT } from '../../../../digits/bits.js';
import type { Cells } from '../../../../digits/cells.js';
import { GeneralFitter, PackedFitter, type Fitter } from './fitting.js';
import type { Handler, HandlerMarks } from './handler.js';

/** What a run needs for itself. All handlers share one, so that it stays in the processor's cache. */
class Scratch {
  readonly openCells = new Int32Array(MAX_DIGIT + 1);
  readonly openMasks = new Int32Array(MAX_DIGIT + 1);
  readonly sets = [0];
  readonly packed = new PackedFitter();
  readonly general = new GeneralFitter();
}

let scratch: Scratch | undefined;

export class CombinationHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  readonly isThorough = true;
  private readonly options: readonly number[];
  /** For each house that holds several of the cells, its other cells. */
  private readonly remainders: readonly Cells[];
  private readonly size: number;
  private readonly scratch = (scratch ??= new Scratch());

  constructor(cells: Cells, options: readonly number[], remainders: Cells[], size: number) {
    this.cells = cells;
    this.cost = cells.length + options.length;
    this.options = options;
    this.remainders = remainders;
    this.size = size;
  }

  narrow(marks: HandlerMarks): boolean {
    const { cells, options } = this;
    const { openCells, openMasks, sets, packed, general } = this.scratch;
    const { masks } = marks;
    if (options.length === 0) return false;
    let placed = 0;
    let repeated = 0;
    let available = 0;
    let openCount = 0;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]!;
      const mask = masks[cell]!;
      const ifPlaced = ((mask & (mask - 1)) - 1) >> 31;
      available |= mask;
      repeated |= placed & mask & ifPlaced;
      placed |= mask & ifPlaced;
      openCells[openCount] = cell;
      openMasks[openCount] = mask;
      openCount += 1 + ifPlaced;
    }
    if (repeated !== 0) return false;
    const forced = openCount > 1 ? placed | this.digitsLeftByHouses(masks) : placed;
    let setCount = 0;
    for (let option = 0; option < options.length; option++) {
      const digits = options[option]!;
      sets[setCount] = digits ^ placed;
      setCount += (((digits & ~available) | (forced & ~digits)) - 1) >>> 31;
    }

    const fitter: Fitter = this.size <= 9 && openCount <= 6 ? packed : general;
    fitter.begin(openMasks, openCount);
    let required = -1;
    for (let set = 0; set < setCount; set++) {
      if (!fitter.fit(sets[set]!)) continue;
      required &= sets[set]!;
      if ((required & ~forced) === 0 && fitter.hasUsedAll()) break;
    }
    if (required === -1) return false;
    if (!fitter.hasUsedAll()) {
      for (let i = 0; i < openCount; i++) marks.keep(openCells[i]!, fitter.usedIn(i));
    }
    return required === 0 || marks.require(cells, required);
  }

  /** The digits that some house has room for only in these cells. */
  private digitsLeftByHouses(masks: Int32Array): number {
    const { remainders } = this;
    let elsewhere = -1;
    for (let house = 0; house < remainders.length; house++) {
      const others = remainders[house]!;
      let digits = 0;
      for (let i = 0; i < others.length; i++) digits |= masks[others[i]!]!;
      elsewhere &= digits;
    }
    return fullMask(this.size) & ~elsewhere;
  }
}
