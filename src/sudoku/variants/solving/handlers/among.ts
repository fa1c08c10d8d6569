// Cells that may hold only some digits.

import type { Cells } from '../../../../digits/cells.js';
import type { Handler, HandlerMarks } from './handler.js';

export class AmongHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  private readonly digits: number;

  constructor(cells: Cells, digits: number) {
    this.cells = cells;
    this.cost = cells.length;
    this.digits = digits;
  }

  narrow(marks: HandlerMarks): boolean {
    return this.cells.every((cell) => marks.keep(cell, this.digits));
  }
}
