// Text to one board, or to many.

import { checkInteger } from '../../core/check.js';
import type { ParseError } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import type { Grammar } from '../../core/text/form.js';
import { readAll, readEach, readOne } from '../../core/text/reader.js';
import { SlidingBoard } from '../board.js';
import { checkSide } from '../tiles.js';
import type { FormatOptions } from './format.js';
import { lineForm } from './line.js';
import type { BoardOptions } from './one-board.js';
import { ROWS } from './rows.js';
import { TOO_LARGE } from './tokens.js';

/**
 * A board with its place in a text.
 *
 * @group Reading and writing
 */
export interface ParsedPuzzle {
  /** The board. */
  readonly puzzle: SlidingBoard;
  /** The line of its first tiles, from 1. */
  readonly line: number;
}

/**
 * The options of {@link parse}, {@link parseAll} and {@link parseEach}.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /**
   * The one form to read: `'line'` for all the tiles on one line, or any of `'rows'`, `'aligned'`,
   * `'slashes'` and `'n-puzzle'` for tiles in rows. By default the text shows it.
   */
  readonly style?: FormatOptions['style'];
  /** The columns of a board that is written on one line. Without it, that is a square. */
  readonly width?: number | undefined;
  /** How many other numbers, such as an id, stand before the tiles on each line. */
  readonly skip?: number | undefined;
}

/**
 * Reads a board from text: rows of numbers, rows parted by slashes, all tiles on one line, or a file
 * of the 42 school's n-puzzle, which starts with the size, or a board's JSON. The blank is `0`, `_`,
 * `x`, `-`, `*` or `.`, or else the number of cells. A title, a note below, `#` comments, brackets, a
 * frame and the choice of separator change nothing. An unsolvable board is read like any other. The
 * time grows with the text.
 *
 * @throws `ParseError` that names the line and the tile: repeated, missing, or in a ragged row. So
 * does a second board: {@link parseAll} reads those.
 * @throws `RangeError` past 100×100.
 * @example
 * ```ts
 * import { parse } from 'puzzle-engines/sliding';
 *
 * parse('5 4 _\n6 1 8\n7 3 2').equals(parse('540618732')); // → true
 * parse('1, 2, 3, 4, 5, 6', { width: 3 }).toRows(); // → [[1, 2, 3], [4, 5, 0]]
 * ```
 * @group Reading and writing
 */
export function parse(text: string, options: ParseOptions = {}): SlidingBoard {
  return readOne(grammar(), text, checkParseOptions(options));
}

/**
 * Reads every board of a text, each in any form that {@link parse} takes: one to a line, or in blocks
 * of rows. Up to four other columns on either side of the tiles, such as the id and the solution's
 * length in a benchmark set, are left out where the lines agree on them. The time grows with the text.
 *
 * @returns No board for a text with nothing but comments.
 * @throws `ParseError` at the first fault, or where the option `width` or `skip` is needed.
 * @throws `RangeError` past 100×100.
 * @example
 * ```ts
 * import { parseAll } from 'puzzle-engines/sliding';
 *
 * parseAll('1 2\n3 0\n\n0 2\n1 3').length; // → 2
 * parseAll('1 22  5 4 0 6 1 8 7 3 2\n2 3  1 2 3 0 5 6 4 7 8')[1].tiles; // → [1, 2, 3, 0, 5, 6, 4, 7, 8]
 * ```
 * @group Reading and writing
 */
export function parseAll(text: string, options: ParseOptions = {}): SlidingBoard[] {
  return readAll(grammar(), text, checkParseOptions(options));
}

/**
 * Reads the boards of a text as they are asked for, each with its line. A fault is given in its turn,
 * not thrown, so one bad board does not cost a file the others. The time grows with the text.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, at once.
 * @example
 * ```ts
 * import { ParseError } from 'puzzle-engines';
 * import { parseEach } from 'puzzle-engines/sliding';
 *
 * const items = [...parseEach('1 2/2 0\n1 2/3 0')];
 * items.map((item) => [item.line, item instanceof ParseError]); // → [[1, true], [2, false]]
 * ```
 * @group Reading and writing
 */
export function parseEach(
  text: string,
  options: ParseOptions = {},
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  return readEach(grammar(), text, checkParseOptions(options));
}

function grammar(): Grammar<SlidingBoard, BoardOptions> {
  return {
    noun: 'board',
    forms: [lineForm(), ROWS],
    type: SlidingBoard,
    // The largest board, with generous spacing.
    longestLine: 320_000,
    tooLong: TOO_LARGE,
  };
}

function checkParseOptions(options: ParseOptions): ParseOptions {
  const { width, skip } = checkOptions(options, { width: true, skip: true });
  if (width !== undefined) checkSide('width', width);
  if (skip !== undefined) checkInteger('skip', skip, 0, 100);
  return { ...options };
}
