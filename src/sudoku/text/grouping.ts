// From rows to blocks. One row can't tell a border from blanks, a title from letters, or a 4×4 on one
// line from the top of a 16×16, so its neighbours settle it.

import { chooseColumns, type CellsOf } from './columns.js';
import { countsUp, isFilled, mayBeTitle, median, type Block, type Row } from './row.js';

/** Rows with no empty line, comment or words between them. */
export type Paragraph = readonly Row[];

/** How many rows are used up, and what they were: a grid, a title, or nothing but borders. */
type Taken = [rowCount: number, found?: Block | 'title'];

/** What the rows ahead say of the next grid. */
interface Pattern {
  readonly side: number;
  readonly cellsOf: CellsOf;
  /** The rows that are not borders. */
  readonly keep: (rows: Paragraph) => Paragraph;
}

/** The length of a 4×4 on one line, and so the size that it can be mistaken for. */
const SMALLEST_LINE = 16;
/** Enough rows that a title and a damaged one are outvoted. */
const VOTERS = 5;

/** Takes from the front. With `isEndless`, the first paragraph goes on, so its length says nothing. */
export function takeNext(
  paragraphs: readonly Paragraph[],
  size: number | undefined,
  isEndless: boolean,
): Taken {
  const first = paragraphs[0]!;
  const top = first[0]!;
  const sample = paragraphs.flat().filter(isFilled).slice(0, SMALLEST_LINE);
  if (sample.length === 0) return [first.length];
  if (sample.length === 1 && mayBeTitle(top)) return [1, 'title'];
  const cellsOf = chooseColumns(first.filter(isFilled).length > 1 ? first : sample);
  const width = median(sample.slice(0, VOTERS).map((row) => cellsOf(row).length));
  if (size ? size * size === width : areSmallPuzzles(sample, width)) {
    return isFilled(top) ? [1, mayBeTitle(top) ? 'title' : [top.cells]] : [1];
  }
  const side = size ?? width;
  const signs = sample.flatMap(cellsOf).map(({ text }) => text);
  const mayBeBlanks = (row: Row): boolean =>
    cellsOf(row).length === side && cellsOf(row).every(({ text }) => signs.includes(text));
  const keep = (rows: Paragraph): Paragraph => withoutBorders(rows, side, mayBeBlanks);
  const pattern = { side, cellsOf, keep };
  return takeTitle(first, pattern) ?? takeGrid(joinBands(paragraphs, pattern), pattern, isEndless);
}

/** Lines of about 16 cells are 4×4 puzzles, unless most of them hold a digit over 4. */
function areSmallPuzzles(rows: Paragraph, width: number): boolean {
  const large = rows.filter((row) => row.cells.some(({ text }) => /[^0-4._*x-]|\d\d/i.test(text)));
  return (
    Math.abs(width - SMALLEST_LINE) < 2 && (rows.length === 1 || 2 * large.length <= rows.length)
  );
}

/** What may be a border is a row only if it looks like the grid's blanks, and is needed. */
function withoutBorders(
  rows: Paragraph,
  side: number,
  mayBeBlanks: (row: Row) => boolean,
): Paragraph {
  const filled = rows.filter(isFilled);
  if (filled.length > 0 && filled.length % side === 0) return filled;
  const kept = rows.filter((row) => isFilled(row) || mayBeBlanks(row));
  const inner = kept.slice(kept.indexOf(filled[0]!), kept.indexOf(filled.at(-1)!) + 1);
  return inner.length === side ? inner : kept;
}

/** A title that is as wide as the grid must be one row too many, and a header or not its digits. */
function takeTitle(rows: Paragraph, { side, cellsOf, keep }: Pattern): Taken | undefined {
  const top = rows[0]!;
  if (!mayBeTitle(top)) return undefined;
  const fits = cellsOf(top).length === side;
  const isNeeded = keep(rows).length % side === 0;
  const isSpare = rows.length > 1 && keep(rows.slice(1)).length % side === 0;
  const isNoRow = countsUp(top.cells) || !top.cells.every(({ text }) => +text <= side);
  if (fits ? isSpare && !isNeeded && isNoRow : isSpare || !isNeeded) return [1, 'title'];
  // The spare row could be at either end. Left whole, the block is refused.
  if (isSpare) return [rows.length, rows.map(cellsOf)];
  return undefined;
}

/** A grid may have empty lines between its bands, but never ends within a paragraph of another. */
function joinBands(paragraphs: readonly Paragraph[], { side, keep }: Pattern): Paragraph {
  let rows = paragraphs[0]!;
  for (const next of paragraphs.slice(1)) {
    const longer = [...rows, ...next];
    if (keep(rows).length >= side || keep(longer).length > side) break;
    rows = longer;
  }
  return rows;
}

/** The first of several grids that touch, or else all the rows, whether or not they make a grid. */
function takeGrid(rows: Paragraph, { side, cellsOf, keep }: Pattern, isEndless: boolean): Taken {
  const kept = keep(rows);
  if (kept.length > side && (isEndless || kept.length % side === 0)) {
    return [rows.indexOf(kept[side]!), kept.slice(0, side).map(cellsOf)];
  }
  return kept.some(isFilled) ? [rows.length, kept.map(cellsOf)] : [rows.length];
}
