// Which rows of a block are the next grid's. Empty lines may part its bands, grids may touch, and a line
// of `-`, of `*` or of empty fields may be a border or a row of blanks.

import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine } from '../../core/text/form.js';
import { isLabels } from '../../core/text/notes.js';
import { checkFrame, faultAt, textOf, type Token, type Tokens } from '../../core/text/token.js';
import { checkLength } from './cells.js';
import { MOVE } from './moves.js';
import { isFilled, scan } from './scan.js';

/** Enough for two of the largest grids with a border under each row. */
const MOST_LINES = 120;
/** The width is the median of this many rows, so a title and a damaged row don't change it. */
const ROWS_TO_SAMPLE = 5;

/** The lines from `start` to the next gap. */
function paragraphAt(block: Block, start: number): BlockLine[] {
  const goesOn = ({ text, isAfterGap }: BlockLine, count: number): boolean =>
    count < MOST_LINES && !MOVE.test(text) && (count === 0 || !isAfterGap);
  return block.linesWhile(goesOn, start);
}

/** The first paragraph or, if that has a single row, the first few. */
export function sampleOf(block: Block): BlockLine[] {
  const lines = paragraphAt(block, 0);
  if (lines.filter(isFilled).length > 1) return lines;
  return block.linesWhile((_, count) => count < Math.max(lines.length, 16));
}

/**
 * Takes the lines of the first grid, and gives the cells of its rows, which make a square. It gives no
 * row if the block starts with a mere border.
 */
export function takeRows(
  block: Block,
  size: number | undefined,
  cellsOf = (line: BlockLine): Tokens => scan(line).cells,
): { rows: Tokens[]; lineCount: number } {
  const sample = sampleOf(block).filter(isFilled);
  const widths = sample.slice(0, ROWS_TO_SAMPLE).map((line) => cellsOf(line).length);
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
  checkFrame(kept);
  const rows = kept.map(cellsOf);
  checkRowLengths(kept, rows, side);
  const title = block.titles.at(-1);
  const hasSpare = title !== undefined && mayBeTopRow(title, kept, cellsOf(title));
  if (rows.length === side && !hasSpare) return { rows, lineCount: lines.length };
  const cause = `${rows.length + Number(hasSpare)} rows start here, but a ${side}×${side} grid needs ${side}`;
  throw hasSpare ? new ParseError(cause, title.number) : faultAt(rows[0]![0]!, cause);
}

function checkRowLengths(lines: readonly BlockLine[], rows: readonly Tokens[], side: number): void {
  const hasGroups = rows.some((row) => row.some(({ text }) => /\d{3}/.test(text)));
  for (const [y, row] of rows.entries()) {
    const { words, fields = row } = scan(lines[y]!);
    // A row that was cut after a few groups of pencil marks must not be read as single digits.
    const isCutShort = hasGroups && words.length < row.filter(({ text }) => text).length;
    checkLength('row', isCutShort ? words : row.length > 0 ? row : fields, side, side);
  }
}

/** A line that may be a border counts as a row only if it is made of the grid's blanks, and is needed. */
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

/** Whether the title right above a grid could be its top row, which would make one row too many. */
function mayBeTopRow(title: BlockLine, rows: readonly BlockLine[], cells: Tokens): boolean {
  if (title.number !== rows[0]!.number - 1 || cells.length !== rows.length) return false;
  if (isLabels(title)) return !rows.every(isFilled);
  return (
    cells.every(({ text }) => +text <= rows.length) ||
    (/^[\dA-Z]*\.[\dA-Z.]*$/.test(textOf(cells)) && rows.length > 10)
  );
}
