// Checks that the rows found in a text are one board, with every cell in its own column.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Row } from './notes.js';

const USUAL_LEAST_HEIGHT = 8;
/** No top row can hold these: a cell on the edge between two open ones touches 3 mines at most. */
const COLUMN_NUMBERS = /^0?1234(5(6(78?)?)?)?$/;

export function checkRectangle(rows: readonly Row[]): void {
  const first = rows[0]!;
  const columns = filledFields(first.text);
  for (const { cells, text, number } of rows) {
    checkFields(text, number);
    if (cells.length !== first.cells.length) {
      const cause = `ragged rows: this one has ${cells.length} cells, but line ${first.number} has ${first.cells.length}`;
      throw new ParseError(cause, number);
    }
    const own = filledFields(text);
    if (own.length > 1 && own.length === columns.length && own.join() !== columns.join()) {
      const cause = `the empty fields are not those of line ${first.number}: a field must hold one cell`;
      throw new ParseError(cause, number);
    }
  }
}

/** Tabs and bars may be doubled or lead a row, as long as every row has its cells in the same fields. */
function filledFields(text: string): number[] {
  return text.split(/[\t|]/).flatMap((field, i) => (/[^\s"]/.test(field) ? [i] : []));
}

/** In a spreadsheet's row, an empty field or one such as `1.0` would shift the cells after it. */
function checkFields(text: string, line: number): void {
  const fields = text.replaceAll('"', ' ').split(/[,;]/);
  while (fields.at(-1)?.trim() === '') fields.pop();
  if (fields.length < 2) return;
  let column = 1;
  for (const field of fields) {
    if (field.trim().length !== 1) {
      throw new ParseError(`a field must hold one cell, found ${show(field.trim())}`, line, column);
    }
    column += field.length + 1;
  }
}

/** A stray empty line changes nothing, but one between blocks that look like boards may part two. */
export function checkOneBoard(rows: readonly Row[]): void {
  const starts = rows.flatMap((row, i) => (rows[i - 1]?.number === row.number - 1 ? [] : [i]));
  const heights = starts.map((start, i) => (starts[i + 1] ?? rows.length) - start);
  const areAlike = heights.every((height) => height > 1 && height === heights[0]);
  if (starts.length > 1 && (areAlike || heights.every((height) => height >= USUAL_LEAST_HEIGHT))) {
    throw new ParseError(
      'a gap splits the rows: give one board at a time, or a first line WIDTHxHEIGHTxMINES',
      rows[starts[1]!]!.number,
    );
  }
}

/** Digits are cells, so a line of figures on top may be none of the board's. */
export function checkTopRow(rows: readonly Row[]): void {
  const { cells, number } = rows[0]!;
  if (rows.length > 1 && (COLUMN_NUMBERS.test(cells) || startsWithNumber(rows))) {
    throw new ParseError(
      `${show(cells)} could be a row, a title or column numbers: take it out, or give a first line WIDTHxHEIGHTxMINES`,
      number,
    );
  }
}

/** Whether the first row is a number or a date, set apart from rows that follow one another. */
export function startsWithNumber([first, second, third]: readonly Row[]): boolean {
  return (
    first !== undefined &&
    second !== undefined &&
    /^(\d+|\d+\.\d+\.\d+)$/.test(first.cells) &&
    second.number > first.number + 1 &&
    third?.number === second.number + 1
  );
}
