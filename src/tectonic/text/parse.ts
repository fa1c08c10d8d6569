// Reading one puzzle, a saved game, or a file of many.

import { checkInteger, checkObject } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { onlyPuzzle, orThrow } from '../../core/text/content.js';
import type { Tectonic } from '../tectonic.js';
import { MAX_SIDE } from '../zones.js';
import { readPuzzles, type ParsedPuzzle } from './reader.js';
import { Source } from './source.js';

/**
 * The options of {@link parse} and the other readers. They give the size of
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

/**
 * Reads one puzzle in the TXT, Krazydad or puzz.link form, or JSON or a share code, which are read
 * whole. Of a game saved as TXT it keeps the clues alone: {@link parseGame} keeps it all. A title,
 * comments and separators between the cells change nothing. The time grows with the text.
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
  return readOne(readAll(text, options, false));
}

/**
 * Reads every puzzle of a text, such as a Krazydad bulk file, as {@link parse} reads one. The forms
 * may be mixed. The time grows with the text.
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
  return Array.from(readAll(text, options, false), (item) => orThrow(item).puzzle);
}

/**
 * Reads a game in progress whole: clues, the player's digits, right or wrong, pencil marks and
 * colours. A text with no game in it gives its puzzle. The time grows with the text.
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
  return readOne(parseEach(text, options));
}

/**
 * Reads the puzzles of a text one at a time, each with its line, and saved games whole. A fault is
 * given in its turn, not thrown, so one bad row does not cost a bulk file the others. Only a fault in
 * a TXT grid ends the reading. Each puzzle is read when it is asked for, in a time that grows with it.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, at once, and `RangeError` on reaching a
 * grid past 100×100.
 * @example
 * ```ts
 * import { ParseError } from 'puzzle-engines';
 * import { parseEach } from 'puzzle-engines/tectonic';
 *
 * const items = [...parseEach('3x2 13c;AABAAB\n3x2 13c1;AABAAB')];
 * items.map((item) => [item.line, item instanceof ParseError]); // → [[1, true], [2, false]]
 * ```
 * @group Reading and writing
 */
export function parseEach(
  text: string,
  options: ParseOptions = {},
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  return readAll(text, options, true);
}

function readOne(items: Iterable<ParsedPuzzle | ParseError>): Tectonic {
  const puzzle = onlyPuzzle(items, 'puzzle');
  if (puzzle) return puzzle;
  throw new ParseError('there is no puzzle in the text', 1);
}

function readAll(
  text: string,
  options: ParseOptions,
  keepsGames: boolean,
): Generator<ParsedPuzzle | ParseError, void, undefined> {
  checkObject('options', options);
  for (const side of ['width', 'height'] as const) {
    if (options[side] !== undefined) checkInteger(side, options[side], 1, MAX_SIDE);
  }
  return readPuzzles(
    new Source(text),
    { width: options.width, height: options.height },
    keepsGames,
  );
}
