// Which rows of a block are the next grid's. Empty lines may part its bands, grids may touch, and a line
// of `-`, of `*` or of empty fields may be a border or a row of blanks.

import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine } from '../../core/text/form.js';
import { isLabels } from '../../core/text/notes.js';
import { checkFrame, faultAt, textOf, type Token } from '../../core/text/token.js';
import { checkLength } from './cells.js';
import { isFilled, scan, type Cells } from './scan.js';

/** A move under a Simple Sudoku grid: `I013` places a 3 in cell 1, and `E04005` strikes a 5 from cell 4. */
export const MOVE = /^[\s"]*(?:I(\d\d)(\d)|E(\d\d)(\d{3}))[\s",;]*$/;
/** Enough for two of the largest grids with a border under each row. */
const MOST_LINES = 120;
/** Enough rows that a title and a damaged one are outvoted. */
const VOTERS = 5;

/** The lines from `start` to the next gap. */
export function paragraphAt(block: Block, start: number): BlockLine[] {
  const lines: BlockLine[] = [];
  for (
    let line = block.at(start);
    line && !MOVE.test(line.text);
    line = block.at(start + lines.length)
  ) {
    if (lines.length === MOST_LINES || (lines.length > 0 && line.isAfterGap)) break;
    lines.push(line);
  }
  return lines;
}

/** The first paragraph or, if that has a single row, the first few. */
export function sampleOf(block: Block): BlockLine[] {
  const lines = paragraphAt(block, 0);
  if (lines.filter(isFilled).length > 1) return lines;
  while (lines.length < 16 && block.at(lines.length)) lines.push(block.at(lines.length)!);
  return lines;
}

/**
 * Takes the lines of the first grid, and gives the cells of its rows, which make a square. It gives no
 * row if the block starts with a mere border.
 */
export function takeRows(
  block: Block,
  size: number | undefined,
  cellsOf: (line: BlockLine) => Cells,
): { rows: Cells[]; lineCount: number } {
  const sample = sampleOf(block).filter(isFilled);
  const widths = sample.slice(0, VOTERS).map((line) => cellsOf(line).length);
  const side = size ?? widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  const isUsed = (sign: Token): boolean =>
    sample.some((line) => cellsOf(line).some(({ text }) => text === sign.text));
  const mayBeBlanks = (line: BlockLine): boolean =>
    cellsOf(line).length === side && cellsOf(line).every(isUsed);
  const rowsIn = (lines: BlockLine[]): BlockLine[] => withoutBorders(lines, side, mayBeBlanks);

  // A grid may have empty lines between its bands, but never ends within a paragraph of another.
  let lines = paragraphAt(block, 0);
  while (lines.length < MOST_LINES && rowsIn(lines).length < side) {
    const longer = [...lines, ...paragraphAt(block, lines.length)];
    if (longer.length === lines.length || rowsIn(longer).length > side) break;
    lines = longer;
  }
  let kept = rowsIn(lines);
  if (kept[0] !== block.first || !kept.some(isFilled)) return { rows: [], lineCount: 0 };
  if (kept.length > side && (lines.length >= MOST_LINES || kept.length % side === 0)) {
    lines = lines.slice(0, lines.indexOf(kept[side]!));
    kept = kept.slice(0, side);
  }
  block.take(lines.length);
  const rows = kept.map(cellsOf);
  checkFrame(kept);
  const hasGroups = rows.some((row) => row.some(({ text }) => /\d{3}/.test(text)));
  for (const [y, row] of rows.entries()) {
    const { words, fields = row } = scan(kept[y]!);
    // Among groups of pencil marks, a row that was cut after a few is no run of single digits.
    const isCutShort =
      hasGroups && words.length > 0 && words.length < row.filter(({ text }) => text).length;
    checkLength('row', isCutShort ? words : row.length > 0 ? row : fields, side, side);
  }
  const title = block.titles.at(-1);
  const hasSpare = title && mayBeTopRow(title, kept, cellsOf(title));
  if (rows.length === side && !hasSpare) return { rows, lineCount: lines.length };
  const cause = `${rows.length + Number(hasSpare ?? 0)} rows start here, but a ${side}×${side} grid needs ${side}`;
  throw hasSpare ? new ParseError(cause, title.number) : faultAt(rows[0]![0]!, cause);
}

/** What may be a border is a row only if it looks like the grid's blanks, and is needed. */
function withoutBorders(
  lines: BlockLine[],
  side: number,
  mayBeBlanks: (line: BlockLine) => boolean,
): BlockLine[] {
  const filled = lines.filter(isFilled);
  const kept = lines.filter((line) => isFilled(line) || mayBeBlanks(line));
  const inner = kept.slice(kept.indexOf(filled[0]!), kept.indexOf(filled.at(-1)!) + 1);
  // The labels of the columns must not stand in for a row of blanks.
  const mayHaveLabels = inner.length === side + 1 && isLabels(filled[0]!);
  if (filled.length > 0 && filled.length % side === 0 && !mayHaveLabels) return filled;
  return inner.length === side ? inner : kept;
}

/** Whether the title right above a grid fits it as a row, so that the spare row may be at either end. */
function mayBeTopRow(title: BlockLine, rows: readonly BlockLine[], cells: Cells): boolean {
  if (title.number !== rows[0]!.number - 1 || cells.length !== rows.length) return false;
  if (isLabels(title)) return !rows.every(isFilled);
  return (
    cells.every(({ text }) => +text <= rows.length) ||
    (/^[\dA-Z]*\.[\dA-Z.]*$/.test(textOf(cells)) && rows.length > 10)
  );
}
