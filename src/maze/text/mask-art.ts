// A mask from text art.

import { ParseError } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import type { Form } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { isRule } from '../../core/text/notes.js';
import { isPictureRow, pictureRowOf, takePicture } from '../../core/text/pictures.js';
import { readOne } from '../../core/text/reader.js';
import { checkCells, checkNoGap, checkSides, readCellRows } from '../../core/text/rows.js';
import { checkSize, MAX_SIDE } from '../codes.js';
import { centredMask, Mask } from '../mask.js';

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
  cells: /^[xX#█.·]+$/,
  expected: 'X or # (masked) or . (free)',
};
const PICTURE = { strokes: /[x#█.·|+-]/gi };

const ART: Form<Mask, ParseMaskOptions> = {
  name: 'art with X or # for a masked cell, and . for a free one',
  styles: [],
  claims: (line) => /[x#█.·]/i.test(line.raw) && isPictureRow(pictureRowOf(line), PICTURE),
  continues: () => true,
  read(block, options) {
    const lines = takePicture(block, PICTURE, MAX_SIDE + 2).filter((it) => it.text && !isRule(it));
    return lines.length > 0 ? readArt(lines, options) : [];
  },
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
  checkOptions(options, { width: true, height: true });
  const { width, height } = options;
  return readOne({ noun: 'mask', forms: [ART], type: Mask }, text, { width, height });
}

function readArt(lines: readonly Line[], options: ParseMaskOptions): Mask {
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
  checkNoGap(lines, 'mask');
  return readCellRows(lines, SYNTAX).map(({ cells }) => cells);
}

/** Here an empty line is a row of free cells. */
function spacedRows(lines: readonly Line[]): string[] {
  const inside = lines.map(({ text }) => text.replace(/^\s*\|(.*)\|$/, '$1'));
  const top = lines[0]!.number;
  const height = lines.at(-1)!.number - top + 1;
  const width = Math.max(...inside.map(({ length }) => length));
  checkSides(SYNTAX, lines, width, height);
  const rows = new Array<string>(height).fill('.'.repeat(width));
  for (const [i, { text, number }] of lines.entries()) {
    checkCells({ text, number }, SYNTAX);
    const cause = 'a tab or a bar has no known width: use . for a free cell';
    if (/[\t|]/.test(inside[i]!)) throw new ParseError(cause, number, text.search(/[\t|]/) + 1);
    rows[number - top] = inside[i]!.replaceAll(' ', '.').padEnd(width, '.');
  }
  return rows;
}
