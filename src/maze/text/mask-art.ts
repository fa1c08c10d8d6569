// A mask from text art.

import { ParseError } from '../../core/errors.js';
import type { Form } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { isRule } from '../../core/text/notes.js';
import { isPictureRow, pictureRowOf, takePicture } from '../../core/text/pictures.js';
import { readOne } from '../../core/text/reader.js';
import { foreignCell, gapAbove, isRow, rowsOf, runsOf } from '../../core/text/rows.js';
import { checkSize, MAX_SIDE } from '../codes.js';
import { centredMask, Mask } from '../mask.js';
import { LIMITS, tooLarge } from './draft.js';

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

const SYNTAX = {
  noun: 'mask',
  maxSide: MAX_SIDE,
  foreign: /[^xX#█.·]/g,
  expected: 'X or # (masked) or . (free)',
};
const INK = { strokes: /[x#█.·|+-]/gi };

const ART: Form<Mask, ParseMaskOptions> = {
  name: 'art with X or # for a masked cell, and . for a free one',
  styles: [],
  claims: (line) => /[x#█.·]/i.test(line.raw) && isPictureRow(pictureRowOf(line), INK),
  continues: () => true,
  read: (block, options) =>
    readArt(
      takePicture(block, INK, MAX_SIDE + 2).filter((row) => row.text !== '' && !isRule(row)),
      options,
    ),
};

/**
 * Reads a mask, which gives a maze its shape, from text art: `X`, `x` or `#` for a masked cell, and
 * `.` for a free one. Art with no dot has spaces for its free cells, and may be ragged. In art with
 * dots, spaces change nothing, nor does a title above or a note below. A mask's JSON is read too. The
 * time grows with the text.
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
  const fromJSON = (json: unknown): Mask => Mask.fromJSON(json);
  return readOne({ ...LIMITS, noun: 'mask', forms: [ART], fromJSON }, text, options);
}

function readArt(lines: readonly Line[], options: ParseMaskOptions): Mask | [] {
  if (lines.length === 0) return [];
  const hasDots = lines.some(({ text }) => /[.·]/.test(text));
  const rows = (hasDots ? dottedRows : spacedRows)(lines).map((row) =>
    row.replaceAll('·', '.').replace(/[^.]/g, 'X'),
  );
  const art = { width: rows[0]!.length, height: rows.length };
  const { width = art.width, height = art.height } = options;
  const size = checkSize(width, height);
  if (art.width <= size.width && art.height <= size.height) return centredMask(size, rows);
  throw new RangeError(
    `the art is ${art.width}×${art.height}, and does not fit a ${size.width}×${size.height} grid`,
  );
}

function dottedRows(lines: readonly Line[]): string[] {
  const [, second] = runsOf(lines);
  if (second) throw gapAbove(second[0]!, 'mask');
  return rowsOf(lines, SYNTAX).map(({ cells }) => cells);
}

/** Here an empty line is a row of free cells. */
function spacedRows(lines: readonly Line[]): string[] {
  const top = lines[0]!.number;
  const bottom = lines.at(-1)!.number;
  if (bottom - top >= MAX_SIDE) throw tooLarge(bottom, 'rows');
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  if (width > MAX_SIDE) throw tooLarge(top, 'columns');
  const rows = new Array<string>(bottom - top + 1).fill('.'.repeat(width));
  for (const { text, number } of lines) {
    if (!isRow({ text, number }, SYNTAX)) throw foreignCell({ text, number }, SYNTAX);
    const column = text.indexOf('\t') + 1;
    if (column > 0) {
      throw new ParseError('a tab has no known width: use . for a free cell', number, column);
    }
    rows[number - top] = text.replaceAll(' ', '.').padEnd(width, '.');
  }
  return rows;
}
