// The checks that let a user's clues and stored digits become a grid.

import { checkArray, checkInteger, checkString, mismatch } from '../core/check.js';
import { BLANK, encodeDigits, SYMBOLS } from '../digits/symbols.js';
import { MAX_SIZE, MIN_SIZE } from './shape.js';

/** Rows of numbers or a string of symbols, as a string of symbols that fills a square. */
export function checkClues(clues: unknown): string {
  if (typeof clues === 'string') {
    const root = Math.sqrt(clues.length);
    const size = checkInteger('the square root of the length of clues', root, MIN_SIZE, MAX_SIZE);
    return checkSymbols('clues', clues, size);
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

function checkSymbols(name: string, value: unknown, size: number): string {
  const symbols = checkString(name, value);
  if (symbols.length !== size * size) {
    throw mismatch(`the length of ${name}`, String(size * size), symbols.length, true);
  }
  const allowed = SYMBOLS.slice(0, size + 1);
  const cell = symbols.search(`[^${allowed}]`);
  if (cell < 0) return symbols;
  throw mismatch(`${name}[${cell}]`, `one of ${allowed}`, symbols[cell], true);
}

/** Stored digits, which must repeat the clues. */
export function checkDigits(value: unknown, clues: string, size: number): string {
  const digits = checkSymbols('digits', value, size);
  for (let cell = 0; cell < digits.length; cell++) {
    if (clues[cell] === BLANK || clues[cell] === digits[cell]) continue;
    throw mismatch(`digits[${cell}]`, `the clue ${clues[cell]!}`, digits[cell], true);
  }
  return digits;
}
