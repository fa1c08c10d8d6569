// Text to grids.

import { ParseError } from '../../core/errors.js';
import { checkText } from '../../core/lines.js';
import type { ShapeOptions } from '../shape.js';
import { Sudoku } from '../sudoku.js';

/**
 * Reads one puzzle: a character for each cell, with `.` or `0` for a blank.
 *
 * @throws `ParseError` with the cause.
 * @group Reading and writing
 */
export function parse(text: string, options: ShapeOptions = {}): Sudoku {
  const symbols = checkText(text).replace(/\s/g, '').replaceAll('0', '.');
  try {
    return new Sudoku(symbols, options);
  } catch (error) {
    throw error instanceof RangeError ? new ParseError(error.message, 1) : error;
  }
}
