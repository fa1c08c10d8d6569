// Where the mines are.

import { checkCell, type Point } from '../core/cell.js';
import { checkInstance } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { checkRows, countAround, countMinesIn, sameRows } from './rows.js';

const FORMAT = 'minesweeper-board';

/**
 * Where the mines are: the hidden side of a game. Immutable.
 *
 * @example
 * ```ts
 * import { Board } from 'puzzle-engines/minesweeper';
 *
 * const board = new Board(['..*', '..*']);
 * board.mines; // → 2
 * board.numberAt({ x: 1, y: 0 }); // → 2
 * ```
 * @group Values
 */
export class Board {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The number of mines. */
  readonly mines: number;
  /** `rows[y][x]` is `*` for a mine and `.` for a safe cell. */
  readonly rows: readonly string[];

  /**
   * A board from rows of `*` and `.`. For text as people type it, use {@link parse}.
   *
   * @throws `RangeError` for ragged rows, another character, or a side over 1,000.
   */
  constructor(rows: readonly string[]) {
    this.rows = checkRows(rows, /[^*.]/, '* or .');
    this.width = this.rows[0]!.length;
    this.height = this.rows.length;
    this.mines = countMinesIn(this.rows);
    Object.freeze(this);
  }

  /**
   * Reads what {@link Board.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Board {
    return new Board(openStored(json, FORMAT, 1).rows as string[]);
  }

  /**
   * Whether the cell holds a mine.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  isMine(cell: Point): boolean {
    const { x, y } = checkCell('cell', cell, this.width, this.height);
    return this.rows[y]![x] === '*';
  }

  /**
   * How many of the cell's eight neighbours hold a mine.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  numberAt(cell: Point): number {
    const { x, y } = checkCell('cell', cell, this.width, this.height);
    return countAround(this.rows, x, y, '*');
  }

  /** Whether `other` is a board of the same size with the same mines. */
  equals(other: unknown): boolean {
    return other instanceof Board && sameRows(this.rows, other.rows);
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    return { format: FORMAT, version: 1, rows: [...this.rows] };
  }
}

export function checkBoard(board: unknown): Board {
  return checkInstance('board', board, Board, 'a Board', 'parse');
}
