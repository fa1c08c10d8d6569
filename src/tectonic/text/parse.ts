// Reading: finds where each puzzle of a text starts, and in which form.

import { checkInteger, checkObject, show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/lines.js';
import type { Tectonic } from '../tectonic.js';
import { MAX_SIDE } from '../zones.js';
import { readKrazydad } from './krazydad.js';
import { readPuzzLink } from './puzz-link.js';
import { fieldsOf, Source } from './source.js';
import { cellsOf, loneNumber, readTxt } from './txt.js';

/**
 * The options of {@link parse}, {@link parseAll} and {@link parseGame}. They give the size of
 * Krazydad's `clues;zones`, and a text that states its own size ignores them.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /** The number of columns. It is needed only if the zones fit several widths, or none. */
  readonly width?: number | undefined;
  /** The number of rows, which serves as well. */
  readonly height?: number | undefined;
}

const FORMS =
  "a TXT file's number of rows, a puzz.link address, Krazydad's clues;zones, " +
  'or a bulk row with whole numbers for width and height, then clues and zones';
/** No title has a word this long, or a field of zone letters: such a line is a damaged puzzle. */
const CODE = /[A-Za-z\d]{25}|[\t,;]"?(?=A)[A-Z]{0,24}([A-Z])\1/;

/**
 * Reads one puzzle in the TXT, Krazydad or puzz.link form. Of a saved game it keeps the clues alone:
 * {@link parseGame} keeps it all. A title, comments and separators between the cells change nothing.
 * The time grows with the text.
 *
 * @throws `ParseError` with the line, the column and the cause, also if there are several puzzles.
 * @throws `RangeError` past 100×100.
 * @example
 * ```ts
 * import { parse } from 'puzzle-engines/tectonic';
 *
 * const puzzle = parse('2\n001\n001\n13*\n**1');
 * puzzle.clues; // → '13...1'
 * parse('13c1;AABAAB', { width: 3 }).equals(puzzle); // → true
 * ```
 * @group Reading and writing
 */
export function parse(text: string, options: ParseOptions = {}): Tectonic {
  return parseGame(text, options).restart();
}

/**
 * Reads every puzzle of a text, such as a Krazydad bulk file, as {@link parse} reads one. The forms
 * may be mixed.
 *
 * @throws `ParseError` at the first fault. A text with nothing but comments has no puzzle and no fault.
 * @throws `RangeError` past 100×100.
 * @example
 * ```ts
 * import { parseAll } from 'puzzle-engines/tectonic';
 *
 * parseAll('first\t3\t2\t13c1\tAABAAB\nsecond\t2\t2\t123a\tAAAA').length; // → 2
 * ```
 * @group Reading and writing
 */
export function parseAll(text: string, options: ParseOptions = {}): Tectonic[] {
  return Array.from(readGrids(text, options), ({ grid }) => grid.restart());
}

/**
 * Reads a game in progress whole: clues, the player's digits, right or wrong, pencil marks and
 * colours. A text with no game in it gives its puzzle.
 *
 * @throws What {@link parse} throws.
 * @example
 * ```ts
 * import { parseGame } from 'puzzle-engines/tectonic';
 *
 * const game = parseGame('1\n000\n31*\n3|N\n1|R\n12|V');
 * [game.clues, game.digits]; // → ['3..', '31.']
 * [game.marksAt({ x: 2, y: 0 }), game.colorAt({ x: 2, y: 0 })]; // → [[1, 2], 'green']
 * ```
 * @group Reading and writing
 */
export function parseGame(text: string, options: ParseOptions = {}): Tectonic {
  const [first, second] = readGrids(text, options);
  if (!first) throw new ParseError('there is no puzzle in the text', 1);
  if (!second) return first.grid;
  throw new ParseError('a second puzzle starts here: parseAll reads several', second.line);
}

/** Each grid with its first line. */
function* readGrids(
  text: string,
  options: ParseOptions,
): Generator<{ grid: Tectonic; line: number }, void> {
  checkObject('options', options);
  for (const side of ['width', 'height'] as const) {
    if (options[side] !== undefined) checkInteger(side, options[side], 1, MAX_SIDE);
  }
  const readOneLine = (line: Line): Tectonic | undefined =>
    readPuzzLink(line) ?? readKrazydad(line, options);
  const startsPuzzle = (line: Line): boolean =>
    Number(loneNumber(line)?.text.length) <= 3 || readOneLine(line) !== undefined;

  const source = new Source(text);
  const opening = source.next;
  let hasPuzzle = false;
  for (let line = source.take(); line; line = source.take()) {
    const count = loneNumber(line);
    const { next } = source;
    const isLongNumber = count !== undefined && count.text.length > 3;
    if (isLongNumber && next && cellsOf(next).length === count.text.length) throw notAPuzzle(line);
    const isYear = isLongNumber && next !== undefined && startsPuzzle(next);
    const grid = count && !isYear ? readTxt(count, source, startsPuzzle) : readOneLine(line);
    if (grid) yield { grid, line: line.number };
    else if (CODE.test(line.text) && !line.text.includes('://')) throw notAPuzzle(line);
    else if (hasPuzzle && !(isProse(line) && next && startsPuzzle(next))) throw notAPuzzle(line);
    hasPuzzle ||= grid !== undefined;
  }
  if (opening && !hasPuzzle) throw notAPuzzle(opening);
}

/** Between puzzles, a title must be one that can't be a stray row or a damaged puzzle. */
function isProse(line: Line): boolean {
  const fields = fieldsOf(line);
  const isData = /[\t;|/]/.test(line.text);
  return !isData && fields.length > 1 && fields.some(({ text }) => /^\p{L}{3}/u.test(text));
}

function notAPuzzle({ text, number }: Line): ParseError {
  return new ParseError(`expected ${FORMS}, found ${show(text)}`, number);
}
