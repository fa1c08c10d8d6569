// Text to one board, or to many.

import { checkInteger, checkObject } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { onlyPuzzle, readJson, type Found } from '../../core/text/content.js';
import { SlidingBoard } from '../board.js';
import { checkSide } from '../tiles.js';
import { splitBlocks } from './blocks.js';
import { withoutOtherColumns } from './columns.js';
import { readBoard } from './one-board.js';
import { readRows } from './rows.js';

/** Tells tiles from the titles and notes that may stand beside JSON. */
const ROW = /(?:\d\W+){2}\d|\d{9}/;

/**
 * The options of {@link parse} and {@link parseAll}.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /** The columns of a board that is written on one line. Without it, that is a square. */
  readonly width?: number | undefined;
  /** How many other numbers, such as an id, stand before the tiles on each line. */
  readonly skip?: number | undefined;
}

/**
 * Reads a board: rows of numbers, rows parted by slashes, all tiles on one line, or a file of the 42
 * school's n-puzzle, which starts with the size, or a board's JSON. The blank is `0`, `_`, `x`, `-`, `*`
 * or `.`, or else the number of cells. A title, a note below, `#` comments, brackets, a frame and the choice of
 * separator change nothing. An unsolvable board is read like any other. The time grows with the text.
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
  const board = onlyPuzzle(readBoards(text, options, true), 'board');
  if (board) return board;
  throw new ParseError('expected rows of tiles, found none', 1);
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
  return Array.from(readBoards(text, options, false), ({ puzzle }) => puzzle);
}

/** With `expectsOne`, a text that is not several good boards is blamed for the fault of the whole. */
function* readBoards(
  text: string,
  options: ParseOptions,
  expectsOne: boolean,
): Generator<Found<SlidingBoard>, void> {
  const { width: givenWidth, skip: givenSkip } = checkObject('options', options);
  const width = givenWidth === undefined ? undefined : checkSide('width', givenWidth);
  const skip = givenSkip === undefined ? undefined : checkInteger('skip', givenSkip, 0, 100);
  const stored = readJson(text, (json) => SlidingBoard.fromJSON(json), ROW);
  if (stored.length > 0) {
    yield* stored;
    return;
  }
  function* boards(isOne: boolean): Generator<Found<SlidingBoard>, void> {
    const rows = readRows(text, skip === undefined);
    for (const block of splitBlocks(
      isOne && !skip ? rows : withoutOtherColumns(rows, skip),
      isOne,
    )) {
      yield { puzzle: readBoard(block, width), line: block[0]!.tokens[0]!.line };
    }
  }
  // A gap can't split what is one board.
  const whole = attempt(() => [...boards(true)]);
  if (!(whole instanceof Error)) yield* whole;
  else if (!expectsOne) yield* boards(false);
  else {
    const two = attempt(() => {
      const [first, second] = boards(false);
      return first && second && [first, second];
    });
    if (!two || two instanceof Error) throw whole;
    yield* two;
  }
}

/** The result of one way to read a text, or why that is not the way. */
function attempt<Result>(read: () => Result): Result | Error {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return error;
    throw error;
  }
}
