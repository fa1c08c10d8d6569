// The mines in the solver's coordinates, and the number that each cell would show.

import type { SolverGrid } from './grid.js';

export class Minefield<Grid extends SolverGrid = SolverGrid> {
  /** 1 on a mine, else 0. */
  readonly mines: Uint8Array;
  /** For each cell, the mines that touch it. */
  readonly numbers: Uint8Array;

  constructor(readonly grid: Grid) {
    this.mines = new Uint8Array(grid.length);
    this.numbers = new Uint8Array(grid.length);
  }

  clear(): void {
    this.mines.fill(0);
    this.numbers.fill(0);
  }

  /** Lays a mine on a safe cell, or lifts the one that is there. Returns 1 or -1 accordingly. */
  toggle(cell: number): number {
    const change = 1 - 2 * this.mines[cell]!;
    this.mines[cell]! += change;
    this.grid.addAround(this.numbers, cell, change);
    return change;
  }
}
