// Tells a title or a note from a row gone wrong. Skipping such a row would give a wrong board in
// silence, so a line that could be either is refused.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isComment, type Line } from '../../core/text/lines.js';

export interface Alphabet {
  /** Matches, globally, each character that is not a cell. */
  readonly foreign: RegExp;
  /** The cells, for an error message. */
  readonly expected: string;
}

export interface Row extends Line {
  /** The text without its separators. */
  readonly cells: string;
}

const SEPARATOR = /[\s,;|"]/;
const SEPARATORS = /[\s,;|"]+/g;
const DATE_OR_TIME = /\d\d[-/:]\d\d/;
const DOTTED_DATE = /\d\d\.\d\d\.\d{4}/;
const FIGURES = /^[\dx]+$/;
/** Up to this long, a number that starts a line is taken for a year or a rank. */
const LONGEST_NUMBER = 4;

export function rowOf({ number, text }: Line): Row {
  return { number, text, cells: text.replace(SEPARATORS, '') };
}

export function isCells(text: string, { foreign }: Alphabet): boolean {
  return text !== '' && text.search(foreign) < 0;
}

/** A line of a drawn frame, or the one under the head of a Markdown table. */
export function isBorder({ text }: Line): boolean {
  return !/[^\s|+:=-]/.test(text) && /[|+]/.test(text);
}

export function foreignCell({ text, number }: Line, { foreign, expected }: Alphabet): ParseError {
  const culprit = [...text.matchAll(foreign)].find(([found]) => !SEPARATOR.test(found));
  const column = culprit?.index ?? 0;
  const advice = hasWord(text) ? '. A note goes on a line of its own, after #' : '';
  const cause = `expected ${expected}, found ${show(text[column])}${advice}`;
  return new ParseError(cause, number, column + 1);
}

export function looksLikeRow(note: Row, model: Row, alphabet: Alphabet): boolean {
  const { cells, text } = note;
  const width = model.cells.length;
  const isWorded = hasWord(text);
  // Other programs write covered cells as #, but no space follows one unless it follows every cell.
  const isSpacedApart = /^\s*\S+\s/.test(text) && model.text.trim() === model.cells;
  if (isComment(note) && (isWorded || isSpacedApart)) return false;
  if (sharesLineWithRow(text, width, alphabet)) return true;
  if (DATE_OR_TIME.test(text) || (isWorded && DOTTED_DATE.test(text))) return false;

  const valid = cells.replace(alphabet.foreign, '').length;
  const isAsLong = Math.abs(cells.length - width) <= 1;
  if (isWorded || !isAsLong) return valid > cells.length / 2 && valid >= width - 2;
  // With no valid cell, it is a ruler, unless other programs write covered cells that way.
  return valid > 0 || (cells.length === width && /^[#?_-]+$/.test(cells));
}

function hasWord(text: string): boolean {
  return /[a-z]{2}/i.test(text.replace(/[xfh]/gi, ' '));
}

/** Whether the text starts or ends with a whole row, as in `..*. # top` or `Board: ..*.`. */
function sharesLineWithRow(text: string, width: number, alphabet: Alphabet): boolean {
  const cellsAtStart = (words: readonly string[]): string => {
    const end = words.findIndex((word) => !isCells(word, alphabet));
    return words.slice(0, Math.max(end, 0)).join('');
  };
  const words = text.split(/[\s,;|":=]+/).filter(Boolean);
  const head = cellsAtStart(words);
  const tail = cellsAtStart(words.reverse());
  return (
    (head.length === width && (width > LONGEST_NUMBER || !FIGURES.test(head))) ||
    (tail.length === width && !FIGURES.test(tail))
  );
}
