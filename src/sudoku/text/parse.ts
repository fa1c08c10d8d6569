// A whole text to grids.

import { ParseError } from '../../core/errors.js';
import { checkText } from '../../core/lines.js';
import { usualShape } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import type { ParsedPuzzle } from './cells.js';
import { PuzzleReader, readPlainLine } from './reader.js';
import type { ParseOptions } from './settings.js';

/** Reading in pieces stops at the first fault, whatever follows it. */
const PIECE_LENGTH = 65_536;

/**
 * Reads one puzzle in any common form: one line, `.sdk`, `.ss`, boxed, Project Euler, CSV, pencil
 * marks, `.sdx` or 729 characters, from 4×4 to 25×25. A title, comments and line ends change nothing.
 * The time grows in step with the text.
 *
 * @throws `ParseError` with the line, the column and the cause, also if there is no puzzle or there
 * are two different ones.
 * @throws `TypeError` or `RangeError` for a wrong option, or more than 128 MiB.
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
  let first: Sudoku | undefined;
  for (const { puzzle, line } of readAll(text, options)) {
    first ??= puzzle;
    if (!first.equals(puzzle))
      throw new ParseError('a second puzzle starts here: use parseAll', line);
  }
  if (first) return first;
  throw noPuzzle();
}

/**
 * Reads every puzzle of a text, each in any form that {@link parse} takes. To go on after a fault, or
 * for a text too large to hold, use {@link PuzzleReader}.
 *
 * @throws `ParseError` at the first fault, or if there are words but no puzzle.
 * @throws `TypeError` or `RangeError` for a wrong option, or more than 128 MiB.
 * @example
 * ```ts
 * import { parseAll } from 'puzzle-engines/sudoku';
 *
 * parseAll('puzzle,rating\n1.....2..3.....4,easy\n.1.....2..3.4...,easy').length; // → 2
 * ```
 * @group Reading and writing
 */
export function parseAll(text: string, options: ParseOptions = {}): Sudoku[] {
  const puzzles = Array.from(readAll(checkText(text), options), ({ puzzle }) => puzzle);
  if (puzzles.length > 0 || !/^[^\S\r\n]*[^\s#/]/m.test(text)) return puzzles;
  throw noPuzzle();
}

function noPuzzle(): ParseError {
  return new ParseError('there is no puzzle: expected a line of 81 cells, or rows of cells', 1);
}

function* readAll(text: string, options: ParseOptions | undefined): Generator<ParsedPuzzle, void> {
  const reader = new PuzzleReader(options);
  for (let start = 0; start < text.length + PIECE_LENGTH; start += PIECE_LENGTH) {
    const piece = text.slice(start, start + PIECE_LENGTH);
    for (const item of piece === '' ? reader.end() : reader.read(piece)) {
      if (item instanceof ParseError) throw item;
      yield item;
    }
  }
}
