// Text to one board, or to many.

import { checkInteger, checkObject } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { faultAt } from '../../core/text/token.js';
import type { SlidingBoard } from '../board.js';
import { checkSide } from '../tiles.js';
import { splitBlocks } from './blocks.js';
import { withoutOtherColumns } from './columns.js';
import { Block, readBoard } from './one-board.js';
import { readRows } from './rows.js';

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
 * school's n-puzzle, which starts with the size. The blank is `0`, `_`, `x`, `-`, `*` or `.`, or else
 * the number of cells. A title, a note below, `#` comments, brackets, a frame and the choice of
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
  const checked = checkOptions(options);
  const whole = attempt(() => readWhole(text, checked));
  if (!(whole instanceof Error)) return whole;
  const second = attempt(() => {
    const [one, other] = blocksOf(text, checked);
    if (!one || !other) throw whole;
    for (const block of [one, other]) readBoard(block, checked.width);
    return other.rows[0]!.tokens[0];
  });
  throw second instanceof Error
    ? whole
    : faultAt(second, 'a second board starts here, but only one is expected');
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
  const checked = checkOptions(options);
  // A gap can't split what is one board.
  const whole = attempt(() => readWhole(text, checked));
  if (!(whole instanceof Error)) return [whole];
  return Array.from(blocksOf(text, checked), (block) => readBoard(block, checked.width));
}

function checkOptions(options: ParseOptions): ParseOptions {
  const { width, skip } = checkObject('options', options);
  return {
    width: width === undefined ? undefined : checkSide('width', width),
    skip: skip === undefined ? undefined : checkInteger('skip', skip, 0, 100),
  };
}

function readWhole(text: string, { width, skip }: ParseOptions): SlidingBoard {
  const block = new Block();
  const rows = readRows(text);
  for (const row of skip ? withoutOtherColumns(rows, skip) : rows) block.add(row);
  if (block.rows.length === 0) throw new ParseError('expected rows of tiles, found none', 1);
  return readBoard(block, width);
}

function blocksOf(text: string, { skip }: ParseOptions): Generator<Block, void> {
  return splitBlocks(withoutOtherColumns(readRows(text), skip));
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
