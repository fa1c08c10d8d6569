// Text to a board or a position.

import { ParseError } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import { readOne } from '../../core/text/reader.js';
import { Board } from '../board.js';
import { Position } from '../position.js';
import { BOARD } from './board.js';
import { LIMITS } from './cell-rows.js';
import { POSITION } from './position.js';

/**
 * The options of {@link parse}.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /**
   * With `'spaces'`, a space is a safe cell. With `'plain'`, `'numbers'` or `'mine'`, the styles of
   * {@link format}, spaces only part the cells. By default the text shows it.
   */
  readonly style?: 'plain' | 'numbers' | 'mine' | 'spaces' | undefined;
}

/**
 * The options of {@link parsePosition}.
 *
 * @group Reading and writing
 */
export interface ParsePositionOptions {
  /** The total of mines. It is needed unless the text starts with `WIDTHxHEIGHTxMINES`. */
  readonly mines?: number | undefined;
  /** `'plain'` has `.` for a covered cell, and `'mine'` has `H`. Either style reads both. */
  readonly style?: 'plain' | 'mine' | undefined;
}

/**
 * Reads a board from text: rows of `*`, `x` or `X` for a mine, and `.`, a space or its number for a
 * safe cell. The numbers are checked. It also reads a `.mine` file that holds all its mines, and a
 * board's JSON. A title, a note, a size line and separators between the cells change nothing. The
 * time grows with the text.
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
export function parse(text: string, options: ParseOptions = {}): Board {
  return readOne({ ...LIMITS, noun: 'board', forms: [BOARD], type: Board }, text, options);
}

/**
 * Reads a position, which is what a player sees, from text: rows of `0` to `8` (open), `.`, `H` or
 * `x` (covered), `F` (flagged) and `?`, in either letter case, or a position's JSON. The total of
 * mines is an option, or a first line such as `30x16x99`. The time grows with the text.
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
  checkOptions(options, { mines: true });
  const grammar = { ...LIMITS, noun: 'position', forms: [POSITION], type: Position };
  const position = readOne(grammar, text, options);
  if (options.mines === undefined || options.mines === position.mines) return position;
  const { mines } = new Position(position.rows, options.mines);
  const cause = `the text says ${position.mines} mines, but the option mines says ${mines}`;
  throw new ParseError(cause, 1);
}
