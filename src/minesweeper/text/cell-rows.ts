// The rows of a board or a position, and the size line that may stand above them.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { readContent } from '../../core/text/content.js';
import { isFigures } from '../../core/text/notes.js';
import { blocksOf, checkRectangle, findRows, gapAbove, type Row } from '../../core/text/rows.js';
import { faultAt, fieldsOf } from '../../core/text/token.js';
import type { Content } from '../../core/text/unwrap.js';
import type { Size } from '../presets.js';
import { MAX_SIDE } from '../rows.js';

export interface CellRows {
  readonly rows: string[];
  readonly firstLine: number;
  /** A line such as `30x16x99` above the rows, already checked against their shape. */
  readonly header: Header | undefined;
}

type Header = Size & { readonly line: number };

/** Tells rows from the titles and notes that may stand beside JSON. */
export const ROWS = /^(?=.*[.H])[\s,;.*\dHFx?]{4,}$/;
const SIZE_LINE = /^[\s,;"]*(\d+)\s*[x×]\s*(\d+)\s*[x×/]\s*(\d+)[\s,;"]*$/i;
/** Other programs write a covered cell as `#`, so one among cells starts no comment. */
const HASH_AS_CELL = /^#(?:[#\d.*?FH]{0,999}|(?:[\s,;]+[#\d.*?FH](?!\w)){2,999}|\s+#)$/i;
const USUAL_LEAST_HEIGHT = 8;
/** No top row can hold these: a cell on the edge between two open ones touches 3 mines at most. */
const COLUMN_NUMBERS = /^0?1234(5(6(78?)?)?)?$/;

export function readCellRows(text: string, foreign: RegExp, expected: string): CellRows {
  const sizeLines: Header[] = [];
  const isCells = (comment: string): boolean => HASH_AS_CELL.test(comment);
  function* lines(): Generator<Content, void> {
    for (const line of readContent(text, { isCells })) {
      const [width, height, mines] = SIZE_LINE.exec(line.text)?.slice(1).map(Number) ?? [];
      if (width !== undefined && sizeLines.length < 2) {
        sizeLines.push({ width, height: height!, mines: mines!, line: line.number });
      }
      if (line.text !== '#') yield { ...line, text: line.text.replaceAll('·', '.') };
    }
  }
  // Where `x` is a mine, `1x2x1` is a row unless the rows below it have the size that it states.
  const isTitle = ([top, ...below]: readonly Row[]): boolean =>
    top!.number === sizeLines[0]?.line
      ? hasShape(sizeLines[0], below)
      : top!.number < (sizeLines[0]?.line ?? 0) && isFigures(top!);
  const rows = findRows(lines(), { noun: 'board', maxSide: MAX_SIDE, foreign, expected, isTitle });

  const firstLine = rows[0]!.number;
  const header = sizeLines.find(({ line }) => line < firstLine);
  const second = rows.find((row) => SIZE_LINE.test(row.text) && !isAsWide(row, rows[0]!));
  if (header && second) {
    throw new ParseError('a second size line: give one board at a time', second.number);
  }
  checkFields(rows);
  checkRectangle(rows);
  if (!header) checkOneBoard(rows);
  else if (!hasShape(header, rows)) {
    const cause = `the size line says ${header.width}×${header.height}, but the rows are ${rows[0]!.cells.length}×${rows.length}`;
    throw new ParseError(cause, header.line);
  }
  return { rows: rows.map(({ cells }) => cells), firstLine, header };
}

function hasShape({ width, height }: Size, rows: readonly Row[]): boolean {
  return rows.length === height && rows[0]!.cells.length === width;
}

function isAsWide(a: Row, b: Row): boolean {
  return a.cells.length === b.cells.length;
}

/** An empty field, or one such as `1.0`, would shift the cells after it. */
function checkFields(rows: readonly Row[]): void {
  // Tabs and bars may be doubled or lead a row, as long as every row fills the same fields.
  const filledIn = ({ text }: Row): number[] =>
    text.split(/[\t|]/).flatMap((field, i) => (/[^\s"]/.test(field) ? [i] : []));
  const columns = filledIn(rows[0]!);
  for (const row of rows) {
    const fields = /[,;]/.test(row.text) ? fieldsOf(row) : [];
    while (fields.at(-1)?.text === '') fields.pop();
    const odd = fields.length > 1 && fields.find(({ text }) => !/^'?.'?$/.test(text));
    if (odd) throw faultAt(odd, `a field must hold one cell, found ${show(odd.text)}`);
    const own = filledIn(row);
    if (own.length > 1 && own.length === columns.length && own.join() !== columns.join()) {
      const cause = `the empty fields are not those of line ${rows[0]!.number}: a field must hold one cell`;
      throw new ParseError(cause, row.number);
    }
  }
}

/** Without a size line, a gap may part two boards, and figures on top may be none of the board's. */
function checkOneBoard(rows: readonly Row[]): void {
  const advice = ', or a first line WIDTHxHEIGHTxMINES';
  const blocks = blocksOf(rows);
  const heights = blocks.map(({ length }) => length);
  const areAlike = heights.every((height) => height > 1 && height === heights[0]);
  if (blocks[1] && (areAlike || heights.every((height) => height >= USUAL_LEAST_HEIGHT))) {
    throw gapAbove(blocks[1][0]!, 'board', advice);
  }
  const top = rows[0]!;
  const isSetApart = (heights[0] === 1 && isFigures(top)) || /^20[1-3]\d$/.test(top.cells);
  if (rows.length > 1 && (isSetApart || COLUMN_NUMBERS.test(top.cells))) {
    const cause = `${show(top.cells)} could be a row, a title or column numbers: take it out, or give a first line WIDTHxHEIGHTxMINES`;
    throw new ParseError(cause, top.number);
  }
}
