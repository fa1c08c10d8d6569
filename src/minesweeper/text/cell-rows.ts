// What boards and positions share: rows with a character for each cell, perhaps under a size line.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { cellsOf, isFigures } from '../../core/text/notes.js';
import { checkCells, checkTitle, gapAbove, hasShape, isRow } from '../../core/text/rows.js';
import { paragraphsOf, readCellRows, wrongSize } from '../../core/text/rows.js';
import type { CellRow, RowSyntax } from '../../core/text/rows.js';
import { faultAt, fieldsOf, tokensOf } from '../../core/text/token.js';
import { MAX_SIDE } from '../rows.js';
import { shapesOf, sizeLineOf, type SizeAndMines } from './size-line.js';

export interface CellSyntax extends RowSyntax {
  /** Matches a cell that is known to be no mine. */
  readonly safe: RegExp;
}

export const LIMITS = { longestLine: 16_000, tooLong: 'a board has at most 1000 columns' };

/** Other programs write a covered cell as `#`, so one among cells is a fault, and not a comment. */
const HASH_AS_CELL = /^#(?:[#\d.*?FH]{0,999}|(?:[\s,;]+[#\d.*?FH](?!\w)){2,999}|\s+#)$/i;
const USUAL_LEAST_HEIGHT = 8;

export function claimsRow(line: BlockLine, syntax: RowSyntax): boolean {
  return isRow(line, syntax) || hasHash(line, syntax) || sizeLineOf(line) !== undefined;
}

function hasHash(line: BlockLine, syntax: RowSyntax): boolean {
  return HASH_AS_CELL.test(line.comment) && (line.text === '' || isRow(line, syntax));
}

/** An array of strings on one line, such as `["*..", "..."]`, has a row in each. */
function rowsInArray(line: BlockLine): BlockLine[] {
  if (!/^\s*\[(?:\s*["'][^"']{2,}["']\s*[,\]]){2,}[\s;]*$/.test(line.raw)) return [line];
  return line.raw.match(/["'][^"']*["']/g)!.map((raw) => ({ ...line, raw, text: raw }));
}

/** The size line of a block, and the lines of its rows. With no row, the block is a title. */
export function takeLines(
  block: Block,
  syntax: CellSyntax,
): [SizeAndMines | undefined, BlockLine[]] {
  // A line of nothing but `#` is a comment after all, unless it is as wide as the row beside it.
  const isComment = ({ text, comment }: BlockLine, beside: BlockLine | undefined): boolean =>
    text === '' &&
    /^#+$/.test(comment) &&
    (comment === '#' || comment.length !== cellsOf(beside?.text ?? '').length);
  if (isComment(block.first, block.at(1))) return [undefined, []];
  const all = block.take(MAX_SIDE + 3).flatMap(rowsInArray);
  const row = all.find(({ text }) => text !== '');
  const lines = all.filter((line) => !isComment(line, row));
  const [first, ...below] = lines;
  const size = first && sizeLineOf(first);
  // One programming exercise ends its input with a size of `0 0`.
  if (size?.mines === undefined && below.at(-1)?.text === '0 0') below.pop();
  if (size && (!isRow(first, syntax) || isAboveRows(size, first, below, syntax)))
    return [size, below];
  return [block.titles.map(sizeLineOf).filter(Boolean).pop(), lines];
}

/** Whether a line such as `3 3 2`, which could be the top row, is the size of the rows below it. */
function isAboveRows(
  size: SizeAndMines,
  line: Line,
  below: readonly Line[],
  { safe }: CellSyntax,
): boolean {
  const [cells, next] = [cellsOf(line.text), below[0]?.text];
  if (next === undefined) return false;
  if (cellsOf(next).length !== cells.length) return true;
  const fits = hasShape(size, cells.length, below.length);
  if (/x/i.test(cells)) return fits;
  // Beside an open cell, a corner touches two mines at most.
  if (size.width > 2 || !/\S[\s,;]+\S/.test(next)) return true;
  // Only `2 2` and `2 3 2` can be both a size and a row of numbers, and then the next row is all mines.
  const mayCountMines = /^23?2$/.test(cells) && !safe.test(next);
  return fits && below.length > 1 && !mayCountMines;
}

export function readRows(
  block: Block,
  size: SizeAndMines | undefined,
  lines: readonly BlockLine[],
  syntax: RowSyntax,
): CellRow[] {
  const hashed = lines.find((line) => hasHash(line, syntax));
  if (hashed) checkCells({ ...hashed, text: hashed.raw }, syntax);
  const heights = size ? shapesOf(size).map(([, height]) => height) : [];
  const second = heights.map((height) => lines[height]).find((line) => line && sizeLineOf(line));
  if (second && heights.every((height) => lines.length > height + 1)) {
    throw new ParseError('a second size line: give one board at a time', second.number);
  }
  checkFields(lines, syntax);
  const rows = readCellRows(lines, syntax);
  const width = rows[0]!.cells.length;
  if (!size) checkOneBoard(block, rows, syntax);
  else if (!hasShape(size, width, rows.length)) {
    throw wrongSize(size, `the rows are ${width}×${rows.length}`);
  }
  return rows;
}

/** An empty field, or one such as `10` or `1.0`, would shift the cells after it. */
function checkFields(rows: readonly Line[], syntax: RowSyntax): void {
  // Tabs and bars may be doubled or lead a row, as long as every row fills the same fields.
  const filledIn = ({ text }: Line): number[] =>
    text.split(/[\t|]/).flatMap((field, i) => (/[^\s"]/.test(field) ? [i] : []));
  const columns = filledIn(rows[0]!);
  for (const row of rows.filter((it) => isRow(it, syntax))) {
    const isTable = /[,;][\s"]*[^\s,;"]/.test(row.text);
    const fields = isTable ? fieldsOf(row) : tokensOf(row, /[^\s|",;]+/g);
    while (fields.at(-1)?.text === '') fields.pop();
    // Spaces may also part a row into groups.
    const odd = fields.find(({ text }) =>
      isTable ? !/^'?.'?$/.test(text) : /^\d\.?\d$/.test(text),
    );
    if (odd && fields.length > 1)
      throw faultAt(odd, `a field must hold one cell, found ${show(odd.text)}`);
    const own = filledIn(row);
    const hasFields = own.length > 1 || cellsOf(row.text).length === 1;
    if (hasFields && own.length === columns.length && own.join() !== columns.join()) {
      const cause = `the empty fields are not those of line ${rows[0]!.number}: a field must hold one cell`;
      throw new ParseError(cause, row.number);
    }
  }
}

/** With no size line to settle it, refuses a gap that may part two boards, and a top row that may be a title. */
function checkOneBoard(block: Block, rows: readonly CellRow[], syntax: RowSyntax): void {
  const top = rows[0]!;
  checkTitle(block, top, syntax);
  const paragraphs = paragraphsOf(rows);
  const heights = paragraphs.map(({ length }) => length);
  const areAlike = heights.every((height) => height > 1 && height === heights[0]);
  if (paragraphs[1] && (areAlike || heights.every((height) => height >= USUAL_LEAST_HEIGHT))) {
    throw gapAbove(paragraphs[1][0]!, 'board', ', or a first line WIDTHxHEIGHTxMINES');
  }
  // No top row can be a year or count up to 4: its numbers would contradict each other.
  const isImpossible = /^(?:20[1-3]\d|0?1234(?:5(?:6(?:78?)?)?)?)$/.test(top.cells);
  if (rows.length > 1 && (isImpossible || (heights[0] === 1 && isFigures(top)))) {
    const cause = `${show(top.cells)} could be a row, a title or column numbers: take it out, or give a first line WIDTHxHEIGHTxMINES`;
    throw new ParseError(cause, top.number);
  }
}
