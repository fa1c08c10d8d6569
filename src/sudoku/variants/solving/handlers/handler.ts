// What a handler is: the code that strikes the candidates which one part of a constraint rules out.

import type { Cells } from '../../../../digits/cells.js';

/** The candidates of a grid, as a handler sees them. A method gives false at a contradiction. */
export interface HandlerMarks {
  /** The candidates of each cell, as a mask that is never empty. A placed digit is a single one. */
  readonly masks: Int32Array;
  /** Strikes from a cell all but those digits. */
  keep(cell: number, digits: number): boolean;
  /** Notes that each of the digits stands in at least one of the cells. */
  require(cells: Cells, digits: number): boolean;
}

export interface Handler {
  /** It runs again whenever one of these loses a candidate. */
  readonly cells: Cells;
  /** The steps that one run takes from a budget. */
  readonly cost: number;
  /** Whether a second run at once would find nothing more. */
  readonly isThorough?: boolean;
  /**
   * False if the part can't hold. It may leave candidates that are impossible, but must be right
   * once each of its cells has a single one.
   */
  narrow(marks: HandlerMarks): boolean;
}

/** Candidates to try a handler on. What it strikes from its cells goes no further. */
export class TrialMarks implements HandlerMarks {
  readonly masks: Int32Array;

  constructor(cellCount: number) {
    this.masks = new Int32Array(cellCount);
  }

  keep(cell: number, digits: number): boolean {
    return (this.masks[cell]! &= digits) !== 0;
  }

  require(): boolean {
    return true;
  }
}
