// From rows to grids. One row can't tell a border from blanks, a title from letters, or a 4×4 on one
// line from the top of a 16×16, so rows wait here until their neighbours settle it.

import { ParseError } from '../../core/errors.js';
import { MAX_SIZE, MIN_SIZE } from '../shape.js';
import { isBlankSign } from './alphabet.js';
import { faultAt, readCells, readWholeLine, type ParsedPuzzle } from './cells.js';
import { isExplicitBlank, type Row, type Token } from './scan.js';
import type { ParseOptions } from './settings.js';

type Cells = readonly Token[];

/** Reads one puzzle, or throws `ParseError`. */
export type Reading = (settings: ParseOptions) => ParsedPuzzle;

/** Rows with no empty line, comment or title between them. */
export type Paragraph = Row[];

const SMALLEST_LINE = 16;
/** How far a line's length may be from a grid's, and still be meant as one. */
const MISCOUNT = 2;

/**
 * Takes the rows of one or more puzzles off the front of `paragraphs`, or those of a title. With
 * `isCut`, the last paragraph goes on, so its length says nothing.
 */
export function takePuzzles(
  paragraphs: Paragraph[],
  size: number | undefined,
  isCut: boolean,
): Reading[] {
  const isEndless = isCut && paragraphs.length === 1;
  const first = paragraphs[0]!;
  if (first.every((row) => row.isDoubtful) && !isRowOfBlanks(paragraphs)) {
    paragraphs.shift();
    return [];
  }
  const rows = paragraphs.flat();
  const cellsOf = chooseCells(first.length > 1 ? first : rows, isEndless);
  const sure = rows.filter((row) => !row.isDoubtful).slice(0, SMALLEST_LINE);
  const width = commonest(sure.slice(0, 5).map((row) => cellsOf(row).length));

  if (
    size === undefined
      ? areSmallPuzzles(sure, width)
      : width > size + MISCOUNT && size ** 2 <= MAX_SIZE
  ) {
    const lines = take(paragraphs, isEndless ? SMALLEST_LINE : first.length);
    const isMeant = (row: Row): boolean =>
      !row.isDoubtful && (!row.mayBeTitle || row.cells.length === width);
    return lines.filter(isMeant).map((row) => (settings) => readWholeLine(row.cells, settings));
  }
  const side = size ?? width;
  if (startsWithTitle(first, rows.length, side, cellsOf)) {
    take(paragraphs, 1);
    return [];
  }

  // A grid may have empty lines between its bands, but never ends within a paragraph of another.
  const kept = (part: readonly Row[]): Row[] => keepRows(part, side, sure, cellsOf);
  let part = first;
  for (const next of paragraphs.slice(1)) {
    if (kept(part).length >= side || kept([...part, ...next]).length > side) break;
    part = [...part, ...next];
  }
  let lines = kept(part);
  if (isEndless && lines.length > side) {
    lines = lines.slice(0, side);
    part = part.slice(0, part.indexOf(lines.at(-1)!) + 1);
  }
  take(paragraphs, part.length);
  const count = lines.length % side === 0 ? side : lines.length;
  return Array.from({ length: Math.ceil(lines.length / count) }, (_, i) => (settings) => {
    const grid = lines.slice(i * count, (i + 1) * count);
    return readCells(checkSquare(grid.map(cellsOf), side, grid[0]!.line), side, settings);
  });
}

function take(paragraphs: Paragraph[], count: number): Row[] {
  const taken: Row[] = [];
  while (taken.length < count) {
    taken.push(...paragraphs[0]!.splice(0, count - taken.length));
    if (paragraphs[0]!.length === 0) paragraphs.shift();
  }
  return taken;
}

/** Whether doubtful rows that stand apart are a band of the grid below, as its blanks are the same. */
function isRowOfBlanks([first, ...rest]: readonly Paragraph[]): boolean {
  const { cells } = first![0]!;
  const next = rest.find((paragraph) => paragraph.some((row) => !row.isDoubtful));
  const isAlike = (row: Row): boolean =>
    row.cells.length === cells.length && row.cells.some(({ text }) => text === cells[0]!.text);
  return next !== undefined && next.length < cells.length && next.some(isAlike);
}

function commonest(values: readonly number[]): number {
  const votes = (value: number): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (votes(value) >= votes(best) ? value : best), 0);
}

/** Empty fields are blanks, unless the grid has a sign for them or is whole without them. */
function chooseCells(rows: readonly Row[], isEndless: boolean): (row: Row) => Cells {
  const sure = rows.filter(
    (row) => !row.isDoubtful && !(row.mayBeTitle && row.cells.length > MAX_SIZE),
  );
  const hasZeroBlanks = sure.some(
    (row) => row.cells.filter(({ text }) => /^0+$/.test(text)).length > 1,
  );
  const isWhole = sure.every((row) => row.cells.length === sure.length);
  const isFields = sure.every((row) => row.fields?.every(({ text }) => !/\s/.test(text)));
  if (
    !isFields ||
    isWhole ||
    hasZeroBlanks ||
    sure.some((row) => row.cells.some(isExplicitBlank))
  ) {
    return (row) => row.cells;
  }
  // A separator at the end of every row, or an empty column beside the grid, makes no cell.
  const height = isEndless ? Infinity : rows.length;
  const isUsed = (x: number): boolean => sure.some((row) => row.fields![x]?.text);
  const width = Math.max(...sure.map((row) => row.fields!.length));
  const used = Array.from({ length: width }, (_, x) => x).filter(isUsed);
  const isFramed =
    height >= MIN_SIZE &&
    width > height &&
    (used[0] === 0 || used.at(-1)! - used[0]! + 1 === height);
  const [from, to] =
    isFramed &&
    used.at(-1)! - used[0]! < height &&
    sure.length > height / 2 &&
    width - height <= MISCOUNT
      ? [used[0]!, used[0]! + height]
      : [0, width];
  return (row) => row.fields?.slice(from, to) ?? row.cells;
}

/** Lines of 16 cells are 4×4 puzzles, unless most of them hold a digit over 4. */
function areSmallPuzzles(rows: readonly Row[], width: number): boolean {
  if (Math.abs(width - SMALLEST_LINE) > (rows.length === 1 ? MISCOUNT : 0)) return false;
  const isLarge = (row: Row): boolean =>
    row.cells.some(({ text }) => !/^[0-4]$/.test(text) && !isBlankSign(text));
  return rows.length === 1 || 2 * rows.filter(isLarge).length <= rows.length;
}

function startsWithTitle(
  first: Paragraph,
  rowCount: number,
  side: number,
  cellsOf: (row: Row) => Cells,
): boolean {
  if (!first[0]!.mayBeTitle) return false;
  if (rowCount === 1) return true;
  const fits = cellsOf(first[0]!).length === side;
  return fits ? first.length > 1 && first.length % side === 1 : first.length % side !== 0;
}

/** Drops the borders. A doubtful row is a row if it fits, has the grid's own blank, and is needed. */
function keepRows(
  part: readonly Row[],
  side: number,
  sample: readonly Row[],
  cellsOf: (row: Row) => Cells,
): Row[] {
  const sure = part.filter((row) => !row.isDoubtful);
  if (sure.length === part.length || (sure.length > 0 && sure.length % side === 0)) return sure;
  const signs = new Set(sample.flatMap((row) => cellsOf(row).map(({ text }) => text)));
  const fits = (cells: Cells): boolean =>
    cells.length === side && cells.every(({ text }) => signs.has(text));
  const rows = part.filter((row) => !row.isDoubtful || fits(cellsOf(row)));
  const inner = rows.slice(rows.indexOf(sure[0]!), rows.indexOf(sure.at(-1)!) + 1);
  return inner.length === side ? inner : rows;
}

function checkSquare(rows: readonly Cells[], side: number, line: number): Cells {
  if (side < MIN_SIZE || side > MAX_SIZE) {
    throw new ParseError(`a row must have ${MIN_SIZE} to ${MAX_SIZE} cells, found ${side}`, line);
  }
  for (const cells of rows) {
    if (cells.length === side) continue;
    const last = cells.at(-1)!;
    const place = cells[side] ?? { ...last, column: last.column + last.text.length };
    throw faultAt(place, `this row has ${cells.length} cells, but the grid has ${side} columns`);
  }
  if (rows.length === side) return rows.flat();
  const found = rows.length === 1 ? '1 row' : `${rows.length} rows`;
  throw new ParseError(
    `the grid that starts here has ${found} of ${side} cells, but needs ${side} rows`,
    line,
  );
}
