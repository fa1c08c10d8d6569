// From rows to grids. One row can't tell a border from blanks, a title from letters, or a 4×4 on one
// line from the top of a 16×16, so rows wait until their neighbours settle it.

import { MIN_SIZE } from '../shape.js';
import type { Row, Token } from './scan.js';

/** Rows with no empty line, comment or title between them. */
export type Paragraph = readonly Row[];

/** The cells of each row of a grid. A puzzle on one line is a grid of one row. */
export type Block = readonly (readonly Token[])[];

type CellsOf = (row: Row) => readonly Token[];

/** The length of a 4×4 on one line, and so the size that it can be mistaken for. */
const SMALLEST_LINE = 16;

/**
 * How many rows at the front of `paragraphs` make the next puzzles, or a title, and the blocks of
 * those puzzles. With `isEndless`, the first paragraph goes on, so its length says nothing.
 */
export function findBlocks(
  paragraphs: readonly Paragraph[],
  size: number | undefined,
  isEndless: boolean,
): [rowCount: number, blocks: Block[]] {
  const first = paragraphs[0]!;
  const sample = paragraphs.flat().filter(isSure).slice(0, SMALLEST_LINE);
  if (sample.length === 0) return [first.length, []];
  const cellsOf = chooseCells(first.filter(isSure).length > 1 ? first : sample);
  const widths = sample.slice(0, 5).map((row) => cellsOf(row).length);
  const width = widths.sort((a, b) => a - b)[widths.length >> 1]!;

  const areLines = size
    ? size * size === width
    : Math.abs(width - SMALLEST_LINE) < 2 && areSmall(sample);
  if (areLines) {
    const lines = first.filter((row) => isSure(row) && !row.mayBeTitle);
    return [first.length, lines.map((row) => [row.cells])];
  }
  const side = size ?? width;
  const keep = (rows: Paragraph): Paragraph => withoutBorders(rows, side, sample, cellsOf);
  if (first[0]!.mayBeTitle) {
    // A title that is as wide as the grid shows only by being one row too many.
    const spareRows = keep(first).length % side;
    const fits = cellsOf(first[0]!).length === side;
    if (sample.length === 1 || (fits ? spareRows === 1 && first.length > 1 : spareRows > 0))
      return [1, []];
  }

  // A grid may have empty lines between its bands, but never ends within a paragraph of another.
  let taken = first;
  for (const next of paragraphs.slice(1)) {
    const longer = [...taken, ...next];
    if (keep(taken).length >= side || keep(longer).length > side) break;
    taken = longer;
  }
  const rows = keep(taken);
  if (rows.length > side && (isEndless || rows.length % side === 0)) {
    return [taken.indexOf(rows[side]!), [rows.slice(0, side).map(cellsOf)]];
  }
  return [taken.length, rows.some(isSure) ? [rows.map(cellsOf)] : []];
}

function isSure(row: Row): boolean {
  return !row.isDoubtful;
}

/** Empty fields are blanks, unless the grid has a sign for them or is whole without them. */
function chooseCells(rows: Paragraph): CellsOf {
  const sure = rows.filter(isSure);
  const hasOwnBlanks = ({ cells }: Row): boolean =>
    /[._*-]|\b0+\b.*\b0+\b/.test(cells.map(({ text }) => text).join());
  const isWhole = sure.every((row) => row.cells.length === sure.length);
  if (isWhole || sure.some((row) => !row.fields) || sure.slice(0, MIN_SIZE).some(hasOwnBlanks))
    return (row) => row.cells;
  // A separator at the end of every row, or an empty column before the grid, makes no cell.
  const isSpare = (x: number): boolean =>
    sure.every(({ fields }) => fields!.length === rows.length + 1 && !fields![x]!.text);
  const [before, after] = [isSpare(0), isSpare(rows.length)];
  const isOneSpare = before !== after && rows.length >= MIN_SIZE;
  return ({ fields, cells }) =>
    (isOneSpare ? fields?.slice(+before, +before + rows.length) : fields) ?? cells;
}

/** Lines of 16 cells are 4×4 puzzles, unless most of them hold a digit over 4. */
function areSmall(rows: Paragraph): boolean {
  const large = rows.filter((row) => row.cells.some(({ text }) => /[^0-4._*x-]|\d\d/i.test(text)));
  return rows.length === 1 || 2 * large.length <= rows.length;
}

/** A doubtful row is a row if it fits, has the grid's own blank, and is needed. */
function withoutBorders(
  rows: Paragraph,
  side: number,
  sample: Paragraph,
  cellsOf: CellsOf,
): Paragraph {
  const sure = rows.filter(isSure);
  if (sure.length > 0 && sure.length % side === 0) return sure;
  const signs = sample.flatMap(cellsOf).map(({ text }) => text);
  const fits = (cells: readonly Token[]): boolean =>
    cells.length === side && cells.every(({ text }) => signs.includes(text));
  const kept = rows.filter((row) => isSure(row) || fits(cellsOf(row)));
  const inner = kept.slice(kept.indexOf(sure[0]!), kept.indexOf(sure.at(-1)!) + 1);
  return inner.length === side ? inner : kept;
}
