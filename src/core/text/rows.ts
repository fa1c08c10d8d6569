// Grids of any size with a character for each cell. Nothing but their own rows says how high they are,
// so a row that was taken for a title would give a wrong grid in silence.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import type { Block } from './form.js';
import { LONGEST_ROW, type Line } from './lines.js';
import { cellsOf, isDate, isFigures, mayBeCutRow } from './notes.js';
import { checkFrame, tokensOf } from './token.js';

export interface GridLimit {
  /** Such as `'board'`. */
  readonly noun: string;
  readonly maxSide: number;
}

/** What a form's rows look like. */
export interface RowSyntax extends GridLimit {
  /** Matches a cell, or several run together. */
  readonly cells: RegExp;
  /** The cells, for an error message. */
  readonly expected: string;
}

export interface CellRow extends Line {
  /** The text without its separators. */
  readonly cells: string;
}

/** Refuses a grid past the limit. `lines` are those that it is written on. */
export function checkSides(
  { noun, maxSide }: GridLimit,
  lines: readonly Line[],
  width: number,
  height = lines.length,
): void {
  if (width <= maxSide && height <= maxSide) return;
  const [line, side] = width > maxSide ? [lines[0]!, 'columns'] : [lines.at(-1)!, 'rows'];
  throw new RangeError(`line ${line.number}: a ${noun} has at most ${maxSide} ${side}`);
}

export function isRow({ text }: Line, { cells }: RowSyntax): boolean {
  return cells.test(cellsOf(text.slice(0, LONGEST_ROW)));
}

/** The lines as a rectangle of cells, less a last one in figures, such as a year, which is a note. */
export function readCellRows(lines: readonly Line[], syntax: RowSyntax): CellRow[] {
  const rows = lines.map(({ number, text }) => {
    const row = { number, text, cells: text.length > LONGEST_ROW ? text : cellsOf(text) };
    checkSides(syntax, [row], row.cells.length);
    return row;
  });
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const isApart = last.cells.length !== first.cells.length && rows.length > 2;
  if (isApart && isFigures(last) && !mayBeCutRow(last, rows.at(-2)!)) rows.pop();
  checkSides(syntax, rows, first.cells.length);
  for (const row of rows) checkCells(row, syntax);
  checkFrame(rows);
  const odd = rows.find(({ cells }) => cells.length !== first.cells.length);
  if (odd) throw raggedRow(odd, odd.cells.length, first, first.cells.length);
  return rows;
}

export function raggedRow(
  row: Line,
  length: number,
  top: Line,
  width: number,
  unit = 'cells',
): ParseError {
  const cause = `ragged rows: this one has ${length} ${unit}, but line ${top.number} has ${width}`;
  return new ParseError(cause, row.number);
}

/** Refuses a title in cells that may as well be the top row, whole or cut. */
export function checkTitle(block: Block, top: CellRow, syntax: RowSyntax, isNoRow = isDate): void {
  const title = block.titles.at(-1);
  if (!title || !isRow(title, syntax) || isNoRow(title)) return;
  if (cellsOf(title.text).length !== top.cells.length && !mayBeCutRow(title, top)) return;
  const cause = `${show(title.text.trim())} could be a row or a title: mend it, or start it with #`;
  throw new ParseError(cause, title.number);
}

/** Refuses the first character that is neither a cell nor a separator. */
export function checkCells(line: Line, syntax: RowSyntax): void {
  if (isRow(line, syntax)) return;
  for (const word of tokensOf(line, /[^\s,;|"]+/g)) {
    const index = word.text.split('').findIndex((it) => cellsOf(it) && !syntax.cells.test(it));
    if (index < 0) continue;
    const within = word.text.length > 1 ? ` in ${show(word.text)}` : '';
    const cause = `expected ${syntax.expected}, found ${show(word.text[index])}${within}`;
    throw new ParseError(cause, word.line, word.column + index);
  }
}

/** The rows in groups, which empty lines part. An empty line after every row parts nothing. */
export function paragraphsOf<Row extends Line>(rows: readonly Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  rows.forEach((row, i) => {
    if (rows[i - 1]?.number === row.number - 1) paragraphs.at(-1)!.push(row);
    else paragraphs.push([row]);
  });
  return paragraphs.length === rows.length ? [paragraphs.flat()] : paragraphs;
}

/** Refuses rows that an empty line parts, since they may be two grids. */
export function checkNoGap(rows: readonly Line[], noun: string, advice?: string): void {
  const [, second] = paragraphsOf(rows);
  if (second) throw gapAbove(second[0]!, noun, advice);
}

export function gapAbove({ number }: Line, noun: string, advice = ''): ParseError {
  return new ParseError(`a gap splits the rows: give one ${noun} at a time${advice}`, number);
}

/** A line above a grid that states its size. */
export interface SizeLine {
  readonly width: number;
  readonly height: number;
  /** Whether it may as well mean the height and then the width. */
  readonly isEitherWay: boolean;
  readonly line: number;
}

export function hasShape(size: SizeLine, width: number, height: number): boolean {
  if (size.width === width && size.height === height) return true;
  return size.isEitherWay && size.width === height && size.height === width;
}

/** `found` says what follows instead. */
export function wrongSize({ width, height, line }: SizeLine, found: string): ParseError {
  return new ParseError(`the size line says ${width}×${height}, but ${found}`, line);
}
