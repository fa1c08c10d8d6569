// The changes since the last guess, each with its cause, from which a contradiction is traced back.

import type { Agenda } from './agenda.js';
import type { Cells } from '../../../digits/cells.js';

/** A rule with more cells than this is too loose to blame any of them. */
const MOST_BLAMED = 16;

export class Trail {
  length = 0;
  /** Of the next change: a slot of the agenda, or the complement of a cell that is placed or guessed. */
  cause = 0;
  /** The cell whose last candidate a peer took, or -1. */
  emptied = -1;
  /** For each change, its cell and its cause. */
  private readonly changes: number[] = [];
  /** By cell, the number of the last trace that reached it, and of the last that listed it. */
  private readonly reached: number[];
  private readonly listed: number[];
  private traces = 0;

  constructor(cellCount: number) {
    this.reached = new Array<number>(cellCount).fill(0);
    this.listed = new Array<number>(cellCount).fill(0);
  }

  clear(): void {
    this.length = 0;
    this.emptied = -1;
  }

  add(cell: number): void {
    this.changes[2 * this.length] = cell;
    this.changes[2 * this.length++ + 1] = this.cause;
  }

  culprits(agenda: Agenda): { broken: Cells; changed: Cells } {
    const { changes, reached, listed, cause, emptied } = this;
    const trace = ++this.traces;
    const ofRule = cause < 0 ? [emptied] : agenda.cells[cause]!;
    const broken = cause >= agenda.firstHandler && ofRule.length > MOST_BLAMED ? [] : ofRule;
    for (let i = 0; i < broken.length; i++) reached[broken[i]!] = trace;
    if (cause < 0) reached[~cause] = trace;
    if (emptied >= 0) reached[emptied] = trace;

    const changed: number[] = [];
    for (let at = 2 * this.length - 2; at >= 0; at -= 2) {
      const cell = changes[at]!;
      if (reached[cell] !== trace) continue;
      if (listed[cell] !== trace) changed.push(cell);
      listed[cell] = trace;
      const earlier = changes[at + 1]!;
      if (earlier < 0) reached[~earlier] = trace;
      // Following a hidden single to all of its house would reach most of the grid.
      if (earlier < agenda.firstHandler) continue;
      const cells = agenda.cells[earlier]!;
      if (cells.length > MOST_BLAMED) continue;
      for (let i = 0; i < cells.length; i++) reached[cells[i]!] = trace;
    }
    return { broken, changed };
  }
}
