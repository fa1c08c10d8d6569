// Clues as Krazydad and puzz.link write them: digits, and a letter for each run of blanks.

import { show } from '../../core/check.js';
import { faultAt, type Token } from '../../core/text/token.js';
import { BLANK } from '../../digits/symbols.js';

const CODE_OF_Z = 122;
/** The bit that makes a letter small. Digits have it already. */
const LOWER_CASE = 32;

/** `first` is the letter for one blank, and `z` is the longest run. Letter case changes nothing. */
export function readRuns(field: Token, first: string, cellCount: number): string {
  const { text } = field;
  const stray = text.search(new RegExp(`[^1-9${first}-z]`, 'i'));
  if (stray >= 0) {
    const expected = `a clue from 1 to 9, or ${first} to z for a run of blanks`;
    throw faultAt(field, `expected ${expected}, found ${show(text[stray])}`, stray);
  }
  const count = countCells(text, first);
  if (count === cellCount)
    return text.replace(/\D/g, (run) => BLANK.repeat(countCells(run, first)));
  throw faultAt(field, `the clues are for ${count} cells, but the grid has ${cellCount}`);
}

/** The cells that a text of digits and runs stands for. */
export function countCells(text: string, first: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    count += 1 + Math.max(0, (text.charCodeAt(i) | LOWER_CASE) - first.charCodeAt(0));
  }
  return count;
}

export function writeRuns(clues: string, first: string): string {
  const codeOfNone = first.charCodeAt(0) - 1;
  const run = new RegExp(`\\.{1,${CODE_OF_Z - codeOfNone}}`, 'g');
  return clues.replace(run, ({ length }) => String.fromCharCode(codeOfNone + length));
}
