// A whole text to grids.

import { ParseError } from '../../core/errors.js';
import { secondPuzzle } from '../../core/text/content.js';
import { checkText, splitLines } from '../../core/text/lines.js';
import { MAX_SIZE, usualShape } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { BlockFinder } from './block-finder.js';
import type { ParsedPuzzle } from './cells.js';
import { TOO_LARGE } from './limits.js';
import { withOwnMarks } from './other-programs.js';
import { readPlainLine } from './plain-line.js';
import { PuzzleReader } from './reader.js';
import type { ParseOptions } from './settings.js';

/** Reading in pieces stops at the first fault, whatever follows it. */
const PIECE_LENGTH = 65_536;
/** A wider line is more likely a miscounted 9×9. */
const WIDEST_ROW = 70;

/**
 * Reads one puzzle in any common form: one line, `.sdk`, `.ss`, boxed, Project Euler, CSV, pencil
 * marks, `.sdx`, 729 characters, OpenSudoku, a HoDoKu library line, an address, a share code or JSON, from
 * 4×4 to 25×25. A title, comments and line ends change nothing. The time grows in step with the text.
 *
 * @throws `ParseError` with the line, the column and the cause, also if there is no puzzle or there
 * are two different ones, which {@link parseAll} reads.
 * @throws `TypeError` or `RangeError` for a wrong option, a grid past 25×25, or more than 128 MiB.
 * @example
 * ```ts
 * import { parse } from 'puzzle-engines/sudoku';
 *
 * parse('My puzzle\n1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4').clues; // → '1.....2..3.....4'
 * parse('1000002003000004', { diagonals: true }).shape.diagonals; // → true
 * ```
 * @group Reading and writing
 */
export function parse(text: string, options?: ParseOptions): Sudoku {
  const plain = checkText(text).length === 81 && options === undefined && readPlainLine(text);
  if (plain) return gridOf(usualShape(9), plain);
  return readOne(text, options);
}

/**
 * Reads every puzzle of a text, each in any form that {@link parse} takes. To go on after a fault, use
 * {@link parseEach}. The time grows in step with the text.
 *
 * @throws `ParseError` at the first fault, or if there are words but no puzzle.
 * @throws `TypeError` or `RangeError` for a wrong option, a grid past 25×25, or more than 128 MiB.
 * @example
 * ```ts
 * import { parseAll } from 'puzzle-engines/sudoku';
 *
 * parseAll('puzzle,rating\n1.....2..3.....4,easy\n.1.....2..3.4...,easy').length; // → 2
 * ```
 * @group Reading and writing
 */
export function parseAll(text: string, options?: ParseOptions): Sudoku[] {
  const puzzles = Array.from(parseEach(text, options), (item) => {
    if (!(item instanceof ParseError)) return item.puzzle;
    throw item.cause.startsWith(TOO_LARGE) ? new RangeError(item.message) : item;
  });
  if (puzzles.length > 0 || !/^[^\S\r\n]*[^\s#/]/m.test(text)) return puzzles;
  throw noPuzzle();
}

/**
 * Reads the puzzles of a text as they are asked for, each with its line. A fault is given in its turn,
 * not thrown, so one bad line does not cost a file the others. The time grows in step with the text.
 * For a text too large to hold, use {@link PuzzleReader}.
 *
 * @throws `TypeError` or `RangeError` for a wrong option or more than 128 MiB, at once.
 * @example
 * ```ts
 * import { ParseError } from 'puzzle-engines';
 * import { parseEach } from 'puzzle-engines/sudoku';
 *
 * const items = [...parseEach('1.....2..3.....4\n1.....2..3.....5')];
 * items.map((item) => [item.line, item instanceof ParseError]); // → [[1, false], [2, true]]
 * ```
 * @group Reading and writing
 */
export function parseEach(
  text: string,
  options?: ParseOptions,
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  return readPieces(checkText(text), new PuzzleReader(options));
}

function* readPieces(
  text: string,
  reader: PuzzleReader,
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    yield* reader.read(text.slice(start, start + PIECE_LENGTH));
  }
  yield* reader.end();
}

function readOne(text: string, options: ParseOptions = {}): Sudoku {
  let first: Sudoku | undefined;
  let fault: Error | undefined;
  const finder = new BlockFinder(options, {
    onItem(item, line, width = 0) {
      if (item instanceof Error) {
        fault ??= isOversize(text, width) ? new RangeError(TOO_LARGE) : item;
      } else {
        const isSame = !first || first.equals(item.puzzle);
        first = isSame ? item.puzzle : withOwnMarks(first!, item.puzzle);
        if (!first) fault ??= secondPuzzle('puzzle', line);
      }
    },
  });
  let lastLine = 1;
  for (const line of splitLines(text, (it) => it)) {
    if (fault) throw fault;
    finder.read(line);
    lastLine = line.number;
  }
  finder.end(lastLine);
  if (fault || !first) throw fault ?? noPuzzle();
  return first;
}

/** A bad line too wide for a row, in a text with as many lines, is a row of a grid past the limit. */
function isOversize(text: string, width: number): boolean {
  return width > MAX_SIZE && text.split(/[\r\n]+/, WIDEST_ROW).length >= width;
}

function noPuzzle(): ParseError {
  return new ParseError('there is no puzzle: expected a line of 81 cells, or rows of cells', 1);
}
