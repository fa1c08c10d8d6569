// What the player sees.

import { checkCell, type Point } from '../core/cell.js';
import { checkInstance, checkInteger, wrongValue } from '../core/check.js';
import { openStored, type Stored } from '../core/stored.js';
import { Board } from './board.js';
import { checkRows, sameRows } from './rows.js';

/**
 * What a cell shows: its number once it is open, or else how it is marked.
 *
 * @group Values
 */
export type CellView = number | 'covered' | 'flagged' | 'questioned';

const FORMAT = 'minesweeper-position';

export const COVERED = '.';
export const FLAGGED = 'F';
export const QUESTIONED = '?';

const ZERO_CODE = 48;
/** A number past 9, which only a game on a tiling has, is this plus the number, clear of the marks. */
const LARGE_NUMBER_CODE = 128;

export function characterOf(number: number): string {
  return String.fromCharCode(number + (number > 9 ? LARGE_NUMBER_CODE : ZERO_CODE));
}

export function viewOf(character: string): CellView {
  if (character === COVERED) return 'covered';
  if (character === FLAGGED) return 'flagged';
  if (character === QUESTIONED) return 'questioned';
  const code = character.charCodeAt(0);
  return code - (code > LARGE_NUMBER_CODE ? LARGE_NUMBER_CODE : ZERO_CODE);
}

/**
 * What the player sees: open numbers, covered cells, marks and the total number of mines. Immutable.
 * It may contradict itself; {@link hint} and {@link probabilities} then answer `'unsolvable'`.
 *
 * @example
 * ```ts
 * import { Position } from 'puzzle-engines/minesweeper';
 *
 * const position = new Position(['01F', '01.'], 1);
 * position.viewAt({ x: 1, y: 0 }); // → 1
 * position.viewAt({ x: 2, y: 0 }); // → 'flagged'
 * ```
 * @group Values
 */
export class Position {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The total number of mines, flagged or not. */
  readonly mines: number;
  /** `rows[y][x]` is `0` to `8` (open), `.` (covered), `F` (flagged) or `?` (questioned). */
  readonly rows: readonly string[];

  /**
   * A position from its rows and its total of mines. For text as people type it, use
   * {@link parsePosition}.
   *
   * @throws `RangeError` for ragged rows, another character, a side over 1,000, or more mines than
   * cells.
   */
  constructor(rows: readonly string[], mines: number) {
    this.rows = checkRows(rows, /[^0-8.F?]/, '0 to 8, ., F or ?');
    this.width = this.rows[0]!.length;
    this.height = this.rows.length;
    this.mines = checkInteger('mines', mines, 0, this.width * this.height);
    Object.freeze(this);
  }

  /**
   * Reads what {@link Position.toJSON} wrote.
   *
   * @throws `TypeError` or `RangeError` for anything else.
   */
  static fromJSON(json: unknown): Position {
    const { rows, mines } = openStored(json, FORMAT, 1);
    return new Position(rows as string[], mines as number);
  }

  /**
   * What the cell shows.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  viewAt(cell: Point): CellView {
    const { x, y } = checkCell('cell', cell, this.width, this.height);
    return viewOf(this.rows[y]![x]!);
  }

  /** Whether `other` is a position that shows the same, with the same total of mines. */
  equals(other: unknown): boolean {
    return (
      other instanceof Position && this.mines === other.mines && sameRows(this.rows, other.rows)
    );
  }

  /** Plain data for storage or `postMessage`. */
  toJSON(): Stored {
    return { format: FORMAT, version: 1, mines: this.mines, rows: [...this.rows] };
  }
}

export function checkPosition(position: unknown): Position {
  return checkInstance('position', position, Position, 'a Position', 'parsePosition');
}

export function checkBoardOrPosition(value: unknown): Board | Position {
  const isEither = (held: unknown): held is Board | Position =>
    held instanceof Board || held instanceof Position;
  if (isEither(value)) return value;
  throw wrongValue('value', 'a Board or a Position', value, isEither, 'parse');
}
