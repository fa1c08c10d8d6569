// The alphabets in which digits are written, and how a text gives its own away.

import { checkChoice, mismatch } from '../../core/check.js';
import { SYMBOLS } from '../../digits/symbols.js';

/**
 * How the digits over 9 are written, named after the 16×16 forms. The first symbol is the digit 1 in each.
 *
 * - `'1-G'`: `1` to `9`, and then letters.
 * - `'0-F'`: hexadecimal, so `0` is read as 1. Only a 16×16 may use it.
 * - `'A-P'`: letters alone.
 * - `'numbers'`: `1` to `16`, with spaces between them.
 *
 * @group Reading and writing
 */
export type Symbols = '1-G' | '0-F' | 'A-P' | 'numbers';

export const ALPHABETS: readonly Symbols[] = ['1-G', '0-F', 'A-P', 'numbers'];
const HEX_SIZE = 16;
const LETTER_X = 33;
/** The value of `A`, as a digit of base 36. */
const LETTER_A = 10;

export function checkSymbols(symbols: unknown, size: number): Symbols {
  const checked = checkChoice('symbols', symbols, ALPHABETS);
  if (checked !== '0-F' || size === HEX_SIZE) return checked;
  throw mismatch('size', '16 for the symbols 0-F', size, true);
}

export function spell(digit: number, symbols: Symbols): string {
  if (symbols === 'numbers') return String(digit);
  if (symbols === '1-G') return SYMBOLS[digit]!;
  return (digit - 1 + (symbols === 'A-P' ? LETTER_A : 0)).toString(36).toUpperCase();
}

/** `0` does not count, since it may be a digit. `X` does, though the largest grids of letters use it. */
export function isBlankSign(text: string): boolean {
  return /^[._*x-]*$/i.test(text);
}

/** The digit that a symbol or a number stands for: 0 for a blank, and NaN for what is neither. */
export function readDigit(text: string, symbols: Symbols, size: number): number {
  const value = /^\d\d$/.test(text)
    ? Number(text)
    : /^[\da-z]$/i.test(text)
      ? parseInt(text, 36)
      : NaN;
  const isLetters = symbols === 'A-P';
  if (isBlankSign(text) && !(isLetters && value === LETTER_X && value - LETTER_A < size)) return 0;
  if (symbols === '0-F') return value + 1;
  if (!isLetters || value === 0) return value;
  return /\d/.test(text) ? NaN : value - LETTER_A + 1;
}

/** The alphabet of a grid's symbols and blanks, or the two that it could be. */
export function detectSymbols(
  texts: readonly string[],
  size: number,
): Symbols | readonly [Symbols, Symbols] {
  if (size < LETTER_A) return '1-G';
  const signs = texts.filter((text) => !isBlankSign(text));
  const values = signs.map((text) => readDigit(text, '1-G', size));
  const zeros = values.filter((value) => value === 0).length;
  const isNumbers = signs.some((text) => text.length > 1);
  const usual = isNumbers ? 'numbers' : '1-G';
  if (zeros === signs.length && (zeros === 0 || signs.length === texts.length)) return usual;
  if (zeros < signs.length && !/[1-9]/.test(signs.join(''))) {
    return values.some((value) => value > size) ? 'A-P' : ['1-G', 'A-P'];
  }
  if (size !== HEX_SIZE || values.includes(HEX_SIZE) || zeros > HEX_SIZE) return usual;
  if (zeros > 0) return '0-F';
  return isNumbers ? usual : ['1-G', '0-F'];
}
