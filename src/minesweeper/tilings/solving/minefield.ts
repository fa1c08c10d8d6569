// The hidden truth on a tiling: the mines, and the number that each cell would show.

import type { Task } from '../../../core/driver.js';
import type { Field } from '../../solving/layout.js';
import type { TilingBoard } from '../board.js';
import { layoutOf, type TilingLayout } from './layout.js';

export class TilingMinefield implements Field {
  readonly grid: TilingLayout;
  readonly mines: Uint8Array;
  /** For each cell, the mines that touch it. */
  readonly numbers: Uint8Array;

  constructor(grid: TilingLayout) {
    this.grid = grid;
    this.mines = new Uint8Array(grid.length);
    this.numbers = new Uint8Array(grid.length);
  }

  clear(): void {
    this.mines.fill(0);
    this.numbers.fill(0);
  }

  toggle(cell: number): number {
    const { mines, numbers } = this;
    const { starts, offsets } = this.grid;
    const change = 1 - 2 * mines[cell]!;
    mines[cell]! += change;
    const first = starts[cell]!;
    const end = first + offsets[first - 1]!;
    for (let i = first; i < end; i++) numbers[cell + offsets[i]!]! += change;
    return change;
  }

  listMines(): number[] {
    const { mines } = this;
    const cells: number[] = [];
    for (let cell = 0; cell < mines.length; cell++) if (mines[cell]) cells.push(cell);
    return cells;
  }
}

export function* tilingMinefieldOf({ tiling, mineCells }: TilingBoard): Task<TilingMinefield> {
  const field = new TilingMinefield(yield* layoutOf(tiling));
  for (const cell of mineCells) field.toggle(cell);
  return field;
}
