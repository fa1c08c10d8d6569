// Grids of any size with a character for each cell. Nothing but their own rows says how high they are,
// so a row that was taken for a title would give a wrong grid in silence.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import type { Block } from './form.js';
import { LONGEST_ROW, type Line } from './lines.js';
import { cellsOf, isDate, isFigures, mayBeCutRow } from './notes.js';
import { checkFrame, tokensOf } from './token.js';

/** What a form's rows look like. */
export interface RowSyntax {
  /** Such as `'board'`. */
  readonly noun: string;
  readonly maxSide: number;
  /** Matches, globally, each character that is not a cell. */
  readonly foreign: RegExp;
  /** The cells, for an error message. */
  readonly expected: string;
}

export interface Row extends Line {
  /** The text without its separators. */
  readonly cells: string;
}

export function tooLarge(noun: string, limit: number, line: number, what: string): RangeError {
  return new RangeError(`line ${line}: a ${noun} has at most ${limit} ${what}`);
}

export function isRow({ text }: Line, { foreign }: RowSyntax): boolean {
  const cells = cellsOf(text.slice(0, LONGEST_ROW));
  return cells !== '' && cells.search(foreign) < 0;
}

/** The lines as a rectangle of cells, less a last one in figures, such as a year, which is a note. */
export function rowsOf(lines: readonly Line[], syntax: RowSyntax): Row[] {
  const { noun, maxSide } = syntax;
  const long = lines.find(({ text }) => text.length > LONGEST_ROW);
  if (long) throw tooLarge(noun, maxSide, long.number, 'columns');
  const rows = lines.map(({ number, text }) => ({ number, text, cells: cellsOf(text) }));
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const isApart = last.cells.length !== first.cells.length && rows.length > 2;
  if (isApart && isFigures(last) && !mayBeCut(last, rows.at(-2)!)) rows.pop();
  if (rows.length > maxSide) throw tooLarge(noun, maxSide, last.number, 'rows');
  for (const row of rows) {
    if (row.cells.length > maxSide) throw tooLarge(noun, maxSide, row.number, 'columns');
    if (!isRow(row, syntax)) throw foreignCell(row, syntax);
  }
  checkFrame(rows);
  const odd = rows.find(({ cells }) => cells.length !== first.cells.length);
  if (!odd) return rows;
  const cause = `ragged rows: this one has ${odd.cells.length} cells, but line ${first.number} has ${first.cells.length}`;
  throw new ParseError(cause, odd.number);
}

/** Refuses a title in cells that may as well be the top row, whole or cut. */
export function checkTitle({ titles }: Block, top: Row, syntax: RowSyntax, isNoRow = isDate): void {
  const title = titles.at(-1);
  if (!title || !isRow(title, syntax) || isNoRow(title)) return;
  if (cellsOf(title.text).length !== top.cells.length && !mayBeCut(title, top)) return;
  const cause = `${show(title.text.trim())} could be a row or a title: mend it, or start it with #`;
  throw new ParseError(cause, title.number);
}

/** Dots and separators between its figures make a line the more like a row. */
function mayBeCut(line: Line, row: Line): boolean {
  const isSeparated = /\d[\s,;]+\d/.test(line.text) && Math.abs(line.number - row.number) === 1;
  const text = line.text.replaceAll('.', '0');
  return !isDate(line) && (isSeparated || mayBeCutRow({ ...line, text }, row));
}

export function foreignCell({ text, number }: Line, { foreign, expected }: RowSyntax): ParseError {
  const index = [...text.matchAll(foreign)].find(([found]) => cellsOf(found) !== '')?.index ?? 0;
  const word = tokensOf({ text, number }, /[^\s,;|"]+/g)
    .filter((it) => it.column <= index + 1)
    .pop();
  const within = word && word.text.length > 1 ? ` in ${show(word.text)}` : '';
  return new ParseError(
    `expected ${expected}, found ${show(text[index])}${within}`,
    number,
    index + 1,
  );
}

/** The rows in runs, which empty lines part. An empty line after every row parts nothing. */
export function runsOf<Item extends Line>(rows: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  rows.forEach((row, i) => {
    if (rows[i - 1]?.number === row.number - 1) runs.at(-1)!.push(row);
    else runs.push([row]);
  });
  return runs.length === rows.length ? [runs.flat()] : runs;
}

export function gapAbove({ number }: Line, noun: string, advice = ''): ParseError {
  return new ParseError(`a gap splits the rows: give one ${noun} at a time${advice}`, number);
}
