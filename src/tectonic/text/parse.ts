// Reading one puzzle, a saved game, or a file of many.

import { checkInteger } from '../../core/check.js';
import type { ParseError } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import type { Grammar } from '../../core/text/form.js';
import { readAll, readEach, readOne } from '../../core/text/reader.js';
import { Tectonic } from '../tectonic.js';
import { MAX_SIDE } from '../zones.js';
import type { ReadOptions } from './fields.js';
import { KRAZYDAD } from './krazydad.js';
import { PUZZ_LINK } from './puzz-link.js';
import { CODE } from './share-code.js';
import { TXT } from './txt.js';

const GRAMMAR: Grammar<Tectonic, ReadOptions> = {
  noun: 'puzzle',
  forms: [TXT, KRAZYDAD, PUZZ_LINK, CODE],
  type: Tectonic,
  // A bulk row of 100×100, with its solution, has 30,000.
  longestLine: 100_000,
  tooLong: 'a grid must be at most 100×100, and a line 100000 characters',
};

/**
 * A puzzle with its place in a text.
 *
 * @group Reading and writing
 */
export interface ParsedPuzzle {
  /** The grid, with the player's digits and marks if it is a saved game. */
  readonly puzzle: Tectonic;
  /** The line on which it starts, from 1. */
  readonly line: number;
}

/**
 * The options of {@link parse} and the other readers. The sides are those of Krazydad's
 * `clues;zones`, and a text that states its own size ignores them.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /**
   * The one form to read: `'txt'` for rows of zones and then of values, `'krazydad'` for `clues;zones`,
   * `'puzzlink'` for a puzz.link address, or `'code'` for a share code. By default the text shows it.
   */
  readonly style?: 'txt' | 'krazydad' | 'puzzlink' | 'code' | undefined;
  /** The number of columns. It is needed only if the zones fit several widths, or none. */
  readonly width?: number | undefined;
  /** The number of rows, which serves as well. */
  readonly height?: number | undefined;
}

/**
 * Reads one Tectonic from text: a TXT file, a Krazydad line, a puzz.link address, JSON or a share code.
 * Of a game saved as TXT it keeps only the clues, and {@link parseGame} keeps it all. A title,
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
  return readOne(GRAMMAR, text, readOptionsOf(options, false));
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
  return readAll(GRAMMAR, text, readOptionsOf(options, false));
}

/**
 * Loads the grid of a saved game: the clues, the player's digits, right or wrong, pencil marks and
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
  return readOne(GRAMMAR, text, readOptionsOf(options, true));
}

/**
 * Reads the puzzles of a text one at a time, each with its line, and saved games whole. A fault is
 * given in its turn, not thrown, so one bad row does not cost a bulk file the others. So is a grid
 * past 100×100. Each puzzle is read when it is asked for, in a time that grows with it.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument, at once.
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
  return readEach(GRAMMAR, text, readOptionsOf(options, true));
}

function readOptionsOf(options: ParseOptions, keepsGames: boolean): ReadOptions {
  checkOptions(options, { width: true, height: true });
  for (const side of ['width', 'height'] as const) {
    if (options[side] !== undefined) checkInteger(side, options[side], 1, MAX_SIDE);
  }
  return { ...options, keepsGames };
}
