// Cells whose first digit chooses the rule that they follow. A candidate stays while some case allows it.

import { lowestBit } from '../../../../digits/bits.js';
import type { Cells } from '../../../../digits/cells.js';
import { TrialMarks, type Handler, type HandlerMarks } from './handler.js';

export class CasesHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  /** By the first cell's digit, from 0. */
  private readonly cases: readonly Handler[];
  private readonly trial: HandlerMarks;
  private readonly possible: Int32Array;

  constructor(cells: Cells, cases: readonly Handler[], cellCount: number) {
    this.cells = cells;
    this.cost = cases.reduce((total, { cost }) => total + cost, 0) >> 1;
    this.cases = cases;
    this.trial = new TrialMarks(cellCount);
    this.possible = new Int32Array(cells.length);
  }

  narrow(marks: HandlerMarks): boolean {
    const { cells, trial, possible } = this;
    possible.fill(0);
    for (let rest = marks.masks[cells[0]!]!; rest !== 0; rest &= rest - 1) {
      for (const cell of cells) trial.masks[cell] = marks.masks[cell]!;
      trial.masks[cells[0]!] = rest & -rest;
      if (!this.cases[lowestBit(rest)]!.narrow(trial)) continue;
      for (let i = 0; i < cells.length; i++) possible[i]! |= trial.masks[cells[i]!]!;
    }
    return cells.every((cell, i) => marks.keep(cell, possible[i]!));
  }
}
