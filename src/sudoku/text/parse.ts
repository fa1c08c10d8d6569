// A whole text to grids.

import type { ParseError } from '../../core/errors.js';
import { checkText } from '../../core/text/lines.js';
import { readAll, readEach, readOne } from '../../core/text/reader.js';
import type { Sudoku } from '../sudoku.js';
import type { ParsedPuzzle } from './cells.js';
import { grammarFor } from './grammar.js';
import { readPlainLine } from './line.js';
import { withSymbols } from './reader.js';
import { resolveSettings, type ParseOptions } from './settings.js';

/**
 * Reads one Sudoku from text, in any common format: one line, `.sdk`, `.ss`, boxed, Project Euler,
 * CSV, pencil marks, `.sdx`, 729 characters, OpenSudoku, a HoDoKu library line, an address, a share
 * code or JSON, from 4×4 to 25×25. A title, comments and line ends change nothing. The time grows in
 * step with the text.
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
  if (plain) return plain;
  const given = resolveSettings(options);
  return readOne(grammarFor(given), text, given).puzzle;
}

/**
 * Reads every Sudoku in a file of many, each in any form that {@link parse} takes. To go on after a
 * fault, use {@link parseEach}. The time grows in step with the text.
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
  const given = resolveSettings(options);
  return readAll(grammarFor(given), text, given).map(({ puzzle }) => puzzle);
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
  const given = resolveSettings(options);
  return withSymbols(readEach(grammarFor(given), text, given));
}
