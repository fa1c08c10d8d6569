// Boards and positions as text, reader and writer side by side.

import { checkChoice, checkObject } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { Board } from '../board.js';
import { checkBoardOrPosition, COVERED, Position } from '../position.js';
import { countAround } from '../rows.js';
import { readCellRows } from './cell-rows.js';

/**
 * The options of {@link parsePosition}.
 *
 * @group Reading and writing
 */
export interface ParsePositionOptions {
  /** The total of mines. It is needed unless the text starts with `WIDTHxHEIGHTxMINES`. */
  readonly mines?: number | undefined;
}

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /** How a board's safe cells are written: as `.` (`'plain'`, the default) or as their `'numbers'`. */
  readonly style?: 'plain' | 'numbers' | undefined;
}

/**
 * Reads a board: rows of `*`, `x` or `X` for a mine, and `.` or a digit for a safe cell. A title, a
 * size line and separators between the cells change nothing. The time grows with the text.
 *
 * @throws `ParseError` with the line, the column and the cause.
 * @throws `RangeError` past 1,000×1,000.
 * @example
 * ```ts
 * import { parse } from 'puzzle-engines/minesweeper';
 *
 * parse('My board\n0 1 X\n0 1 1').rows; // → ['..*', '...']
 * ```
 * @group Reading and writing
 */
export function parse(text: string): Board {
  const alphabet = { foreign: /[^*xX.0-8]/g, expected: '* or x (a mine), or . or a digit (safe)' };
  const { rows, header, firstLine } = readCellRows(text, alphabet);
  const board = new Board(rows.map((row) => row.replace(/x/gi, '*').replace(/\d/g, '.')));
  if (board.mines === 0 && rows.some((row) => /[1-8]/.test(row))) {
    throw new ParseError(
      'there are numbers but no mine: this looks like a position, not a board',
      firstLine,
    );
  }
  if (header && header.mines !== board.mines) {
    throw new ParseError(
      `the size line says ${header.mines} mines, but the rows have ${board.mines}`,
      header.line,
    );
  }
  return board;
}

/**
 * Reads what a player sees: rows of `0` to `8` (open), `.` or `H` (covered), `F` (flagged) and `?`,
 * in either letter case. The total of mines is an option, or a first line such as `30x16x99`.
 * The time grows with the text.
 *
 * @throws `ParseError` with the line, the column and the cause, also if the total is missing or the
 * two totals disagree.
 * @throws `RangeError` past 1,000×1,000, or if the option `mines` is more than the cells.
 * @example
 * ```ts
 * import { parsePosition } from 'puzzle-engines/minesweeper';
 *
 * parsePosition('3x2x1\n01H\n01f').rows; // → ['01.', '01F']
 * ```
 * @group Reading and writing
 */
export function parsePosition(text: string, options: ParsePositionOptions = {}): Position {
  checkObject('options', options);
  const alphabet = {
    foreign: /[^0-8.HhFf?]/g,
    expected: '0 to 8 (open), . or H (covered), F or ?',
  };
  const { rows, header, firstLine } = readCellRows(text, alphabet);
  const { mines = header?.mines } = options;
  if (mines === undefined) {
    const cause =
      'the total of mines is missing: give the option mines, or a first line WIDTHxHEIGHTxMINES';
    throw new ParseError(cause, firstLine);
  }
  if (header && header.mines > header.width * header.height) {
    throw new ParseError(
      `the size line has ${header.mines} mines, more than its cells`,
      header.line,
    );
  }
  const position = new Position(
    rows.map((row) => row.toUpperCase().replaceAll('H', COVERED)),
    mines,
  );
  if (header && header.mines !== mines) {
    throw new ParseError(
      `the size line says ${header.mines} mines, but the option mines says ${mines}`,
      header.line,
    );
  }
  return position;
}

/**
 * Writes a board for {@link parse}, or a position, with its size line, for {@link parsePosition}.
 * There is no newline after the last row. The time grows with the cells.
 *
 * @throws `TypeError` for any other value, and `RangeError` for an unknown style.
 * @example
 * ```ts
 * import { Board, format } from 'puzzle-engines/minesweeper';
 *
 * format(new Board(['..*', '...']), { style: 'numbers' }); // → '01*\n011'
 * ```
 * @group Reading and writing
 */
export function format(value: Board | Position, options: FormatOptions = {}): string {
  const { style = 'plain' } = checkObject('options', options);
  checkChoice('style', style, ['plain', 'numbers']);
  checkBoardOrPosition(value);
  if (value instanceof Position) {
    return [`${value.width}x${value.height}x${value.mines}`, ...value.rows].join('\n');
  }
  return (style === 'plain' ? value.rows : numberedRows(value)).join('\n');
}

export function numberedRows({ rows }: Board): string[] {
  return rows.map((row, y) =>
    row.replace(/\./g, (_, x: number) => String(countAround(rows, x, y, '*'))),
  );
}
