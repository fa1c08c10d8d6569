// Clues as Krazydad and puzz.link write them: digits, and a letter for each run of blanks.

import { show } from '../../core/check.js';
import { BLANK } from '../../digits/symbols.js';
import { faultIn, type Field } from './source.js';

const CODE_OF_Z = 122;

/** `first` is the letter for one blank, and `z` is the longest run. Letter case changes nothing. */
export function readRuns(field: Field, first: string, cellCount: number): string {
  const { text } = field;
  let clues = '';
  for (let i = 0; i < text.length; i++) {
    const symbol = text[i]!.toLowerCase();
    const length = lengthOf(symbol, first);
    if (Number.isNaN(length)) {
      const expected = `a clue from 1 to 9, or ${first} to z for a run of blanks`;
      throw faultIn(field, `expected ${expected}, found ${show(text[i])}`, i);
    }
    clues += symbol < first ? symbol : BLANK.repeat(length);
    if (clues.length > cellCount) {
      throw faultIn(field, `the clues run past the ${cellCount} cells of the grid`, i);
    }
  }
  if (clues.length === cellCount) return clues;
  const cause = `the clues stop after ${clues.length} of the ${cellCount} cells`;
  throw faultIn(field, cause, text.length);
}

/** The cells that a text of digits and runs stands for. NaN if it has anything else. */
export function countCells(text: string, first: string): number {
  let count = 0;
  for (const symbol of text.toLowerCase()) count += lengthOf(symbol, first);
  return count;
}

function lengthOf(symbol: string, first: string): number {
  if (symbol >= '1' && symbol <= '9') return 1;
  return symbol >= first && symbol <= 'z' ? symbol.charCodeAt(0) - first.charCodeAt(0) + 1 : NaN;
}

export function writeRuns(clues: string, first: string): string {
  const codeOfNone = first.charCodeAt(0) - 1;
  const run = new RegExp(`\\.{1,${CODE_OF_Z - codeOfNone}}`, 'g');
  return clues.replace(run, ({ length }) => String.fromCharCode(codeOfNone + length));
}
