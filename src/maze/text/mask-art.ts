// A mask from text art.

import { checkObject, show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import { checkSize, MAX_SIDE } from '../codes.js';
import { centredMask, type Mask } from '../mask.js';
import { tooLarge } from './draft.js';
import { readPictureLines } from './spreadsheet.js';

/**
 * The options of {@link parseMask}.
 *
 * @group Reading and writing
 */
export interface ParseMaskOptions {
  /** The columns of a wider grid, in the middle of which the art goes. */
  readonly width?: number | undefined;
  /** The rows of a higher grid, in the middle of which the art goes. */
  readonly height?: number | undefined;
}

const FOREIGN = /[^xX#█. \t]/g;

/**
 * Reads text art: `X`, `x` or `#` for a masked cell, and `.` for a free one. Art with no dot has
 * spaces for its free cells, and may be ragged; in art with dots, spaces change nothing. So does a
 * title above or a note below. The time grows with the text.
 *
 * @throws `ParseError` with the line, the column and the cause.
 * @throws `RangeError` if the art is larger than the grid, or past 10,000×10,000.
 * @example
 * ```ts
 * import { parseMask } from 'puzzle-engines/maze';
 *
 * parseMask('X.\n.X', { width: 6, height: 4 }).cells; // → [{ x: 2, y: 1 }, { x: 3, y: 2 }]
 * ```
 * @group Reading and writing
 */
export function parseMask(text: string, options: ParseMaskOptions = {}): Mask {
  const lines = artLines(text);
  const hasDots = lines.some((line) => line.text.includes('.'));
  const rows = (hasDots ? dottedRows : spacedRows)(lines).map((row) => row.replace(/[^.]/g, 'X'));
  const art = { width: rows[0]!.length, height: rows.length };
  const { width = art.width, height = art.height } = checkObject('options', options);
  const size = checkSize(width, height);
  if (art.width <= size.width && art.height <= size.height) return centredMask(size, rows);
  throw new RangeError(
    `the art is ${art.width}×${art.height}, and does not fit a ${size.width}×${size.height} grid`,
  );
}

/** The lines of the art that are not empty. */
function artLines(text: string): Line[] {
  const lines: Line[] = [];
  let noteBelow: Line | undefined;
  for (const line of readPictureLines(text)) {
    if (line.text === '') continue;
    if (line.text.length > 4 * MAX_SIDE) throw tooLarge(line.number, 'columns');
    if (line.text.search(FOREIGN) < 0) {
      if (noteBelow) throw foreignCharacter(noteBelow);
      if (line.number - (lines[0] ?? line).number >= 2 * MAX_SIDE)
        throw tooLarge(line.number, 'rows');
      lines.push(line);
      continue;
    }
    // A title or a note is mostly other characters. A row with a typing error is not.
    const ink = line.text.replace(/\s+/g, '');
    if (ink.replace(FOREIGN, '').length >= ink.length / 2) throw foreignCharacter(line);
    if (lines.length === 0) continue;
    // Right below the art, a line as long as its last row may be a row of other symbols.
    const last = lines.at(-1)!;
    const isNext = line.number === last.number + 1 && line.text.length === last.text.length;
    if (isNext && !/\p{L}{3}|```/u.test(line.text)) throw foreignCharacter(line);
    noteBelow ??= line;
  }
  if (lines.length === 0) throw new ParseError('expected rows of X and ., found none', 1);
  return lines;
}

function foreignCharacter({ text, number }: Line): ParseError {
  const column = text.search(FOREIGN);
  const cause = `expected X or # (masked) or . (free), found ${show(text[column])}`;
  return new ParseError(cause, number, column + 1);
}

function dottedRows(lines: readonly Line[]): string[] {
  const below = lines.slice(1);
  const afterGaps = below.filter((line, i) => line.number > lines[i]!.number + 1);
  if (afterGaps.length > 0 && afterGaps.length < below.length) {
    throw new ParseError('a gap splits the rows: give one mask at a time', afterGaps[0]!.number);
  }
  const rows = lines.map(({ text }) => text.replace(/\s+/g, ''));
  const width = rows[0]!.length;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd < 0) return rows;
  const cause = `ragged rows: this one has ${rows[odd]!.length} cells, but line ${lines[0]!.number} has ${width}`;
  throw new ParseError(cause, lines[odd]!.number);
}

/** Here an empty line is a row of free cells. */
function spacedRows(lines: readonly Line[]): string[] {
  const top = lines[0]!.number;
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const rows = new Array<string>(lines.at(-1)!.number - top + 1).fill('.'.repeat(width));
  for (const { text, number } of lines) {
    const tab = text.indexOf('\t');
    if (tab >= 0)
      throw new ParseError('a tab has no known width: use . for a free cell', number, tab + 1);
    rows[number - top] = text.replaceAll(' ', '.').padEnd(width, '.');
  }
  return rows;
}
