// The hidden truth in the solver's coordinates: the mines, and the number that each cell would show.

import { Board } from '../board.js';
import { Grid } from './grid.js';

const MINE_CODE = 42; // *
const SAFE_CODE = 46; // .

export class Minefield {
  readonly grid: Grid;
  /** 1 on a mine, else 0. */
  readonly mines: Uint8Array;
  /** For each cell, the mines around it. */
  readonly numbers: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.mines = new Uint8Array(grid.length);
    this.numbers = new Uint8Array(grid.length);
  }

  clear(): void {
    this.mines.fill(0);
    this.numbers.fill(0);
  }

  /** Lays a mine on a safe cell, or lifts the one that is there. Returns 1 or -1 accordingly. */
  toggle(cell: number): number {
    const { mines, numbers } = this;
    const change = 1 - 2 * mines[cell]!;
    mines[cell]! += change;
    const { stride } = this.grid;
    for (let middle = cell - stride; middle <= cell + stride; middle += stride) {
      numbers[middle - 1]! += change;
      numbers[middle]! += change;
      numbers[middle + 1]! += change;
    }
    numbers[cell]! -= change;
    return change;
  }

  toBoard(): Board {
    const { grid, mines } = this;
    const rows: string[] = [];
    const codes = new Array<number>(grid.width);
    for (let y = 0; y < grid.height; y++) {
      const first = grid.cellAt(0, y);
      for (let x = 0; x < grid.width; x++) {
        codes[x] = SAFE_CODE + mines[first + x]! * (MINE_CODE - SAFE_CODE);
      }
      rows.push(String.fromCharCode(...codes));
    }
    return new Board(rows);
  }
}

export function minefieldOf(board: Board): Minefield {
  const field = new Minefield(new Grid(board.width, board.height));
  board.rows.forEach((row, y) => {
    for (let x = row.indexOf('*'); x >= 0; x = row.indexOf('*', x + 1)) {
      field.toggle(field.grid.cellAt(x, y));
    }
  });
  return field;
}
