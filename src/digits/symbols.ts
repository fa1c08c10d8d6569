// The one character that a value keeps for each digit.

/** Indexed by digit, with 0 for a blank. */
export const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';
export const BLANK = '.';

const CODE_OF_0 = 48;
const CODE_OF_A = 65;

/** The digit at one cell of a string of symbols, or 0 for a blank. */
export function digitIn(symbols: string, cell: number): number {
  const code = symbols.charCodeAt(cell);
  return code >= CODE_OF_A ? code - CODE_OF_A + 10 : Math.max(0, code - CODE_OF_0);
}

export function decodeDigits(symbols: string): Uint8Array {
  const digits = new Uint8Array(symbols.length);
  for (let cell = 0; cell < digits.length; cell++) digits[cell] = digitIn(symbols, cell);
  return digits;
}

export function encodeDigits(digits: ArrayLike<number>): string {
  const codes = new Array<number>(digits.length);
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = SYMBOLS.charCodeAt(digits[cell]!);
  return String.fromCharCode(...codes);
}

export function withDigit(symbols: string, cell: number, digit: number): string {
  return symbols.slice(0, cell) + SYMBOLS[digit]! + symbols.slice(cell + 1);
}
