// A board as exercises write it, with a space for a safe cell or a 0, perhaps in a frame or in quotes.

import { ParseError } from '../../core/errors.js';
import type { BlockLine } from '../../core/text/form.js';
import { cellsOf } from '../../core/text/notes.js';
import { foreignCell, isRow, tooLarge, type RowSyntax } from '../../core/text/rows.js';
import { checkFrame } from '../../core/text/token.js';
import { MAX_SIDE } from '../rows.js';
import type { CellRows } from './cell-rows.js';
import { hasShape, wrongShape, type SizeLine } from './size-line.js';

const FRAMED = /^[\s[]*["']?[|"'│]([^|"'│]*)[|"'│]["']?[\s,;\]]*$/;

export function isRowOfSpaces({ raw }: BlockLine): boolean {
  return /^ {2,}$|^[|│] *$/.test(raw) || /^ +$/.test(FRAMED.exec(raw)?.[1] ?? '');
}

/** A line of spaces is a row only if it is as long as a line that holds something. */
export function withoutEmptyLines(lines: readonly BlockLine[]): BlockLine[] {
  const lengths = new Set(
    lines.flatMap(({ raw }) => (raw.trim() === '' || FRAMED.test(raw) ? [] : [raw.length])),
  );
  const isAllEmpty = lines.every(({ raw }) => raw.trim() === '');
  return lines.filter(({ raw }) => isAllEmpty || raw.trim() !== '' || lengths.has(raw.length));
}

function insideOf({ raw }: BlockLine): string {
  return FRAMED.exec(raw)?.[1] ?? raw;
}

/** Spaces that only part the cells or indent the rows stand in the same places in each row. */
export function hasSpacesForCells(
  size: SizeLine | undefined,
  lines: readonly BlockLine[],
): boolean {
  const rows = lines.map(insideOf);
  const filled = lines.filter((line) => !isRowOfSpaces(line));
  const isFramed = lines.some(({ raw }) => FRAMED.test(raw));
  if (lines.length === 0 || rows.some((row) => /[^ *x1-8|]|\S\|+\S|\| \S \|/i.test(row)))
    return false;
  if (filled.length === 0) return isFramed || size !== undefined || lines.length > MAX_SIDE;
  const width = cellsOf(filled[0]!.text).length;
  if (size)
    return (
      !hasShape(size, width, filled.length) ||
      filled.some(({ text }) => cellsOf(text).length !== width)
    );
  const layouts = new Set(rows.map((row) => row.trimEnd().replace(/\S/g, '*')));
  const areAsLong = rows.every(({ length }) => length === rows[0]!.length);
  if (rows.some((row) => /\d/.test(row))) return layouts.size > 1 && areAsLong;
  // Read without its spaces, this is nothing but mines.
  const isPadded = areAsLong && (isFramed ? /^ | $/ : /^ .* $/).test(rows[0]!);
  const hasEmptyRow = lines.at(-1)!.number - lines[0]!.number >= lines.length;
  if (hasEmptyRow && rows.some((row) => /\S \S/.test(row))) return true;
  const hasUnevenSpaces = rows.some((row) => /\S {2,}\S|\S\S \S|\S \S\S/.test(row));
  return layouts.size > 1 ? rows.some((row) => row.includes(' ')) : isPadded || hasUnevenSpaces;
}

/** Editors trim the spaces that end a row, and only a size line then tells how large the board is. */
export function readSpacedRows(
  size: SizeLine | undefined,
  lines: readonly BlockLine[],
  syntax: RowSyntax,
): CellRows {
  const foreign = lines.find((line) => !isRowOfSpaces(line) && !isRow(line, syntax));
  if (foreign) throw foreignCell(foreign, syntax);
  checkFrame(lines);
  const rows = lines.map((line) => ({ ...line, cells: insideOf(line) }));
  const [first, last] = [rows[0], rows.at(-1)];
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const odd =
    rows.find(({ cells }) => cells.length < width) ??
    rows.find(({ number }, y) => number > first!.number + y);
  if (!first || !last || Math.max(width, rows.length) > syntax.maxSide) {
    throw tooLarge(syntax.noun, syntax.maxSide, first?.number ?? 1, 'rows and columns');
  }
  if (!odd && (!size || hasShape(size, width, rows.length))) return { rows, size };
  if (!size) {
    const cause =
      'with spaces for safe cells, the rows must be equally long: put them between bars, or give a first line WIDTHxHEIGHTxMINES';
    throw new ParseError(cause, odd!.number);
  }
  const height = last.number - size.line;
  const [shape, other] = size.shapes.filter(
    ([a, b]) => a >= width && b >= height && Math.max(a, b) <= syntax.maxSide,
  );
  const isTrimmed = rows.every(({ raw }) => !raw.endsWith(' ') && !FRAMED.test(raw));
  if (!shape || other || !isTrimmed) throw wrongShape(size, width, height);
  const byLine = new Map(rows.map(({ number, cells }) => [number, cells]));
  const padded = Array.from({ length: shape[1] }, (_, y) => {
    const number = size.line + 1 + y;
    const cells = (byLine.get(number) ?? '').padEnd(shape[0]);
    return { number, text: cells, cells };
  });
  return { rows: padded, size };
}
