// A board as exercises write it, with a space for a safe cell or a 0, perhaps in a frame or in quotes.

import { ParseError } from '../../core/errors.js';
import type { BlockLine } from '../../core/text/form.js';
import { cellsOf } from '../../core/text/notes.js';
import { checkCells, checkSides, hasShape, wrongSize } from '../../core/text/rows.js';
import type { CellRow, RowSyntax, SizeLine } from '../../core/text/rows.js';
import { checkFrame } from '../../core/text/token.js';
import { MAX_SIDE } from '../rows.js';
import { shapesOf } from './size-line.js';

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
  const top = rows[0]!;
  if (rows.some((row) => /[^ *x1-8|]|\S\|+\S|\| \S \|/i.test(row))) return false;
  const widths = lines.filter((it) => !isRowOfSpaces(it)).map(({ text }) => cellsOf(text).length);
  const isFramed = lines.some(({ raw }) => FRAMED.test(raw));
  if (widths.length === 0) return isFramed || size !== undefined || lines.length > MAX_SIDE;
  if (size) return new Set(widths).size > 1 || !hasShape(size, widths[0]!, widths.length);

  const doSpacesDiffer = new Set(rows.map((row) => row.trimEnd().replace(/\S/g, '*'))).size > 1;
  const areAsLong = rows.every(({ length }) => length === top.length);
  if (rows.some((row) => /\d/.test(row))) return doSpacesDiffer && areAsLong;
  // Read without its spaces, this is nothing but mines.
  if (doSpacesDiffer) return rows.some((row) => row.includes(' '));
  if (areAsLong && (isFramed ? /^ | $/ : /^ .* $/).test(top)) return true;
  if (!/^\S(?: \S)+$/.test(top.trim())) return top.trim().includes(' ');
  const cause =
    'these spaces may be safe cells, or only part the mines: give the style "spaces" or "plain"';
  throw new ParseError(cause, lines[0]!.number);
}

/** Editors trim the spaces that end a row, and only a size line then tells how large the board is. */
export function readSpacedRows(
  size: SizeLine | undefined,
  lines: readonly BlockLine[],
  syntax: RowSyntax,
): CellRow[] {
  for (const line of lines) checkCells(line, syntax);
  checkFrame(lines);
  const rows = lines.map((line) => ({ ...line, cells: insideOf(line) }));
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  checkSides(syntax, rows, width);
  const odd =
    rows.find(({ cells }) => cells.length < width) ??
    rows.find(({ number }, y) => number > rows[0]!.number + y);
  if (!odd && (!size || hasShape(size, width, rows.length))) return rows;
  if (!size) {
    const cause =
      'with spaces for safe cells, the rows must be equally long: put them between bars, or give a first line WIDTHxHEIGHTxMINES';
    throw new ParseError(cause, odd!.number);
  }
  const height = rows.at(-1)!.number - size.line;
  const [shape, other] = shapesOf(size).filter(([a, b]) => a >= width && b >= height);
  const isTrimmed = rows.every(({ raw }) => !raw.endsWith(' ') && !FRAMED.test(raw));
  if (!shape || other || !isTrimmed) throw wrongSize(size, `the rows are ${width}×${height}`);
  checkSides(syntax, rows, ...shape);
  const byLine = new Map(rows.map(({ number, cells }) => [number, cells]));
  return Array.from({ length: shape[1] }, (_, y) => {
    const number = size.line + 1 + y;
    const cells = (byLine.get(number) ?? '').padEnd(shape[0]);
    return { number, text: cells, cells };
  });
}
