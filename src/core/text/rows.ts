// Finds the rows of a text that holds one grid with a character for each cell, between its titles and
// its notes. Skipping a mistyped row would give a wrong grid in silence, so it is refused.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import { isBlank, type Line } from './lines.js';
import { isDate, isFigures, isRule, withoutNote } from './notes.js';
import { tokensOf } from './token.js';
import type { Content } from './unwrap.js';

/** What an engine's rows look like. */
export interface RowSyntax {
  /** Such as `'board'`. */
  readonly noun: string;
  readonly maxSide: number;
  /** Matches, globally, each character that is not a cell. */
  readonly foreign: RegExp;
  /** The cells, for an error message. */
  readonly expected: string;
  /** Whether the top row is a title, though it is written in cells. */
  readonly isTitle?: (rows: readonly Row[]) => boolean;
  /** Whether this line is the first of something else, so that the search ends. */
  readonly endsRows?: (line: Row, rows: readonly Row[]) => boolean;
}

export interface Row extends Line {
  /** The text without its separators. */
  readonly cells: string;
}

const SEPARATORS = /[\s,;|"']+/g;
/** A line with more characters than this for each cell is neither a row nor a title. */
const WIDEST_SPACING = 16;
/** How many titles may be written in cells: a number, a date and a size, say. */
const MOST_TITLES = 3;

export function cellsOf(text: string): string {
  return text.replace(SEPARATORS, '');
}

export function tooLarge(noun: string, limit: number, line: number, what: string): RangeError {
  return new RangeError(`line ${line}: a ${noun} has at most ${limit} ${what}`);
}

/** At least one row. They may be ragged, and have gaps between them. */
export function findRows(lines: Iterable<Content>, syntax: RowSyntax): Row[] {
  const { noun, maxSide, expected } = syntax;
  const { rows, notes } = scan(lines, syntax);
  while (rows.length > 1 && (syntax.isTitle?.(rows) || standsApart(rows))) rows.shift();
  while (rows.length > 2 && standsApart([...rows].reverse())) rows.pop();
  const [first, last] = [rows[0], rows.at(-1)!];
  if (!first) {
    if (notes[0]) throw foreignCell(notes.at(-1)!, syntax);
    throw new ParseError(`expected rows of ${expected}, found none`, 1);
  }
  if (rows.length > maxSide) throw tooLarge(noun, maxSide, last.number, 'rows');
  // A size or a date above rows in other signs must not be taken for the whole grid.
  const isOnlyTitle = rows.length === 1 && isFigures(first) && first.cells.length > 2;
  for (const note of notes) {
    const isBelow = note.number > first.number;
    if (looksLikeRow(note, first, syntax) || (isBelow && isOnlyTitle && !hasWord(note, syntax))) {
      throw foreignCell(note, syntax);
    }
    if (isBelow && note.number < last.number) {
      throw foreignCell(note, syntax, `. This line splits the rows: give one ${noun} at a time`);
    }
  }
  return rows;
}

/** The lines that are all cells, and the other lines that stand next to one of those. */
function scan(lines: Iterable<Content>, syntax: RowSyntax): { rows: Row[]; notes: Row[] } {
  const { noun, maxSide, foreign } = syntax;
  const rows: Row[] = [];
  const notes: Row[] = [];
  let notesInARow = 1;
  const isCells = ({ text }: Line): boolean => cellsOf(text).search(foreign) < 0;
  const isAsWide = (line: Line): boolean =>
    cellsOf(line.text).length === rows.at(-1)!.cells.length && isCells(line);
  for (const whole of lines) {
    if (whole.fault) throw foreignCell(whole, syntax);
    if (isBlank(whole) || isRule(whole)) continue;
    const { number } = whole;
    if (whole.text.length > WIDEST_SPACING * maxSide)
      throw tooLarge(noun, maxSide, number, 'columns');
    const mayHaveNote = rows.length > 0 && notesInARow === 0 && !isCells(whole);
    const { text } = mayHaveNote ? withoutNote(whole, isAsWide) : whole;
    const row = { number, text, cells: cellsOf(text) };
    if (syntax.endsRows?.(row, rows)) break;
    if (row.cells.search(foreign) >= 0) {
      if (++notesInARow > 2) notes.pop();
      if (rows.length === 0) notes.pop();
      notes.push(row);
    } else if (row.cells !== '') {
      if (row.cells.length > maxSide) throw tooLarge(noun, maxSide, number, 'columns');
      if (rows.push(row) > maxSide + MOST_TITLES) throw tooLarge(noun, maxSide, number, 'rows');
      notesInARow = 0;
    }
  }
  return { rows, notes };
}

/** Whether the first line is figures that can't be a row like the next, or a cut one. */
function standsApart([title, next, third]: readonly Row[]): boolean {
  if (!title || !next || !isFigures(title)) return false;
  if (title.cells.length === next.cells.length)
    return isDate(title) && /\D\d\d\D/.test(title.cells);
  const isNear = (a: Row, b: Row): boolean => Math.abs(a.number - b.number) === 1;
  const isSetApart = !isNear(title, next) && (!third || isNear(next, third));
  const isUnlike = /^(19|20)\d\d$|\D/.test(title.cells) || !/\d/.test(next.cells);
  const isFarShorter = 4 * title.cells.length <= next.cells.length;
  return isFarShorter || isSetApart || isUnlike || isFigures(next);
}

/** A year counts as a word, and one letter again and again does not. */
function hasWord({ text }: Line, { foreign }: RowSyntax): boolean {
  const isWord = (letters: string): boolean =>
    new Set(letters.match(foreign)).size > (/\p{Ll}{2}/u.test(letters) ? 0 : 1) &&
    new Set(letters).size > 1;
  return /\b(?:19|20)\d\d\b/.test(text) || (text.match(/\p{L}{2,}/gu) ?? []).some(isWord);
}

function looksLikeRow(note: Row, model: Row, syntax: RowSyntax): boolean {
  if (isFigures(note)) return false;
  const { length } = note.cells;
  const width = model.cells.length;
  const valid = note.cells.replace(syntax.foreign, '').length;
  const isAsLong = Math.abs(length - width) <= 1;
  if (isAsLong && valid > 0 && length - valid <= Math.max(1, width / 4)) return true;
  const startsWithRow = note.cells.slice(0, width).search(syntax.foreign) < 0 && length > width;
  if (startsWithRow && note.number > model.number && !/^\s*\p{L}{2}/u.test(note.text)) return true;
  if (!hasWord(note, syntax)) {
    // With no valid cell, it may be a row in the signs of another program.
    return isAsLong ? valid > 0 || length === width : 2 * valid > Math.max(length, width);
  }
  // Among words: most of a row's cells, each by itself, or a whole row as one word.
  const words = note.text.split(/[\s,;|":=]+/).filter((it) => it && it.search(syntax.foreign) < 0);
  if (words.filter((word) => word.length === 1).length > Math.max(2, width / 2)) return true;
  const isFigure = (text: string): boolean => isFigures({ text, number: note.number });
  return width > 2 && words.some((word) => word.length === width && !isFigure(word));
}

function foreignCell({ text, number }: Line, syntax: RowSyntax, advice = ''): ParseError {
  const culprit = [...text.matchAll(syntax.foreign)].find(([found]) => cellsOf(found) !== '');
  const index = culprit?.index ?? 0;
  const word = tokensOf({ text, number }, /[^\s,;|"]+/g)
    .filter((it) => it.column <= index + 1)
    .pop();
  const within = word && word.text.length > 1 ? ` in ${show(word.text)}` : '';
  const cause = `expected ${syntax.expected}, found ${show(text[index])}${within}${advice}`;
  return new ParseError(cause, number, index + 1);
}

export function checkRectangle(rows: readonly Row[]): void {
  const first = rows[0]!;
  const odd = rows.find(({ cells }) => cells.length !== first.cells.length);
  if (!odd) return;
  const cause = `ragged rows: this one has ${odd.cells.length} cells, but line ${first.number} has ${first.cells.length}`;
  throw new ParseError(cause, odd.number);
}

/** The rows in blocks, which empty lines part. An empty line after every row parts nothing. */
export function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  rows.forEach((row, i) => {
    if (rows[i - 1]?.number === row.number - 1) blocks.at(-1)!.push(row);
    else blocks.push([row]);
  });
  return blocks.length === rows.length ? [blocks.flat()] : blocks;
}

export function gapAbove({ number }: Line, noun: string, advice = ''): ParseError {
  return new ParseError(`a gap splits the rows: give one ${noun} at a time${advice}`, number);
}
