// The check that lets a user's clues become a grid.

import { checkArray, checkInteger, mismatch } from '../core/check.js';
import { checkDigitString } from '../digits/contents.js';
import { encodeDigits } from '../digits/symbols.js';
import { MAX_SIZE, MIN_SIZE } from './shape.js';

/** Rows of numbers or a string of symbols, as a string of symbols that fills a square. */
export function checkClues(clues: unknown): string {
  if (typeof clues === 'string') {
    const root = Math.sqrt(clues.length);
    const size = checkInteger('the square root of the length of clues', root, MIN_SIZE, MAX_SIZE);
    return checkDigitString('clues', clues, size * size, size);
  }
  if (!Array.isArray(clues)) throw mismatch('clues', 'a string or rows of numbers', clues);
  const size = checkInteger('the number of rows', clues.length, MIN_SIZE, MAX_SIZE);
  const rows = Array.from(clues, (row: unknown, y) => {
    const cells = checkArray(`clues[${y}]`, row);
    if (cells.length !== size) throw mismatch(`clues[${y}].length`, `${size}`, cells.length, true);
    return Array.from(cells, (digit, x) => checkInteger(`clues[${y}][${x}]`, digit ?? 0, 0, size));
  });
  return encodeDigits(rows.flat());
}
