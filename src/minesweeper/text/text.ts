// Boards and positions as text, reader and writer side by side.

import { checkChoice, checkObject } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { onlyPuzzle, readJson } from '../../core/text/content.js';
import { Board } from '../board.js';
import { checkBoardOrPosition, COVERED, Position } from '../position.js';
import { countAround } from '../rows.js';
import { readCellRows, ROWS } from './cell-rows.js';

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
  /**
   * How a board's safe cells are written: as `.` (`'plain'`, the default) or as their `'numbers'`.
   * `'mine'` writes a board or a position as a `.mine` file for JSMinesweeper, with no question mark.
   */
  readonly style?: 'plain' | 'numbers' | 'mine' | undefined;
}

/**
 * Reads a board: rows of `*`, `x` or `X` for a mine, and `.` or a digit for a safe cell. It also reads
 * a `.mine` file that holds all its mines, and a board's JSON. A title, a note, a size line and
 * separators between the cells change nothing. The time grows with the text.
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
  const boards = readJson(text, (json) => Board.fromJSON(json), ROWS);
  return onlyPuzzle(boards, 'board') ?? readBoard(text);
}

function readBoard(text: string): Board {
  const expected = '* or x (a mine), or . or a digit (safe)';
  const { rows, header, firstLine } = readCellRows(text, /[^*xX.0-8HhFfM?]/g, expected);
  const board = new Board(rows.map((row) => row.replace(/[xfm?]/gi, '*').replace(/[\dh]/gi, '.')));
  const has = (signs: RegExp): boolean => rows.some((row) => signs.test(row));
  // In a .mine file, H is a safe covered cell only if every mine is marked by ?, M or F.
  const isPosition = has(/[hfm?]/i)
    ? header?.mines !== board.mines
    : board.mines === 0 && has(/[1-8]/);
  if (isPosition) {
    const cause = 'not every mine is shown, so this looks like a position: use parsePosition';
    throw new ParseError(cause, firstLine);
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
 * in either letter case, or a position's JSON. The total of mines is an option, or a first line such as
 * `30x16x99`. The time grows with the text.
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
  const positions = readJson(text, (json) => Position.fromJSON(json), ROWS);
  const position = onlyPuzzle(positions, 'position') ?? readPosition(text, options.mines);
  if (options.mines === undefined || options.mines === position.mines) return position;
  const { mines } = new Position(position.rows, options.mines);
  const cause = `the text says ${position.mines} mines, but the option mines says ${mines}`;
  throw new ParseError(cause, 1);
}

function readPosition(text: string, given: number | undefined): Position {
  const expected = '0 to 8 (open), . or H (covered), F or ?';
  const { rows, header, firstLine } = readCellRows(text, /[^0-8.HhFfM?]/g, expected);
  const mines = header ? header.mines : given;
  if (mines === undefined) {
    const cause =
      'the total of mines is missing: give the option mines, or a first line WIDTHxHEIGHTxMINES';
    throw new ParseError(cause, firstLine);
  }
  if (header && mines > header.width * header.height) {
    throw new ParseError(`the size line has ${mines} mines, more than its cells`, header.line);
  }
  return new Position(
    rows.map((row) => row.toUpperCase().replace(/[HM]/g, COVERED)),
    mines,
  );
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
  checkChoice('style', style, ['plain', 'numbers', 'mine']);
  checkBoardOrPosition(value);
  const isPosition = value instanceof Position;
  const sizeLine = `${value.width}x${value.height}x${value.mines}`;
  if (style === 'mine') {
    // JSMinesweeper takes a question mark for a mine, and knows no dot.
    const rows = value.rows.map((row) => row.replace(/[.?]/g, 'H').replaceAll('*', 'M'));
    return [sizeLine, ...rows].join('\n');
  }
  if (isPosition) return [sizeLine, ...value.rows].join('\n');
  return (style === 'plain' ? value.rows : numberedRows(value)).join('\n');
}

export function numberedRows({ rows }: Board): string[] {
  return rows.map((row, y) =>
    row.replace(/\./g, (_, x: number) => String(countAround(rows, x, y, '*'))),
  );
}
