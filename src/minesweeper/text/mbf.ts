// MBF, the binary board format of the speed players' programs: a byte each for the width and the
// height, two for the number of mines (high first), then an x and a y byte for each mine.

import { checkInteger, mismatch } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { Board, checkBoard } from '../board.js';

const HEADER_BYTES = 4;
const MAX_SIDE = 255;

/**
 * Reads a board from an MBF file, the binary format of speed players' programs.
 * The time grows with the cells.
 *
 * @throws `ParseError`, whose `column` is the byte from 1, if the length is wrong or a mine is
 * outside the board or listed twice.
 * @throws `TypeError` unless `bytes` is a `Uint8Array`.
 * @example
 * ```ts
 * import { parseMbf } from 'puzzle-engines/minesweeper';
 *
 * parseMbf(Uint8Array.of(4, 3, 0, 1, 3, 0)).rows; // → ['...*', '....', '....']
 * ```
 * @group Reading and writing
 */
export function parseMbf(bytes: Uint8Array): Board {
  // Not `instanceof`, which fails for the bytes of an iframe, and for a file that is read in Jest.
  if (Object.prototype.toString.call(bytes) !== '[object Uint8Array]') {
    throw mismatch('bytes', 'a Uint8Array', bytes);
  }
  const fault = (cause: string, offset: number): ParseError => new ParseError(cause, 1, offset + 1);
  if (bytes.length < HEADER_BYTES)
    throw fault(`an MBF file has at least 4 bytes, found ${bytes.length}`, 0);
  const width = bytes[0]!;
  const height = bytes[1]!;
  const mines = (bytes[2]! << 8) | bytes[3]!;
  if (width === 0 || height === 0) throw fault(`the board is ${width}×${height}, with no cell`, 0);
  const length = HEADER_BYTES + 2 * mines;
  if (bytes.length !== length) {
    throw fault(`an MBF file with ${mines} mines has ${length} bytes, found ${bytes.length}`, 2);
  }

  const rows = Array.from({ length: height }, () => new Array<string>(width).fill('.'));
  for (let offset = HEADER_BYTES; offset < length; offset += 2) {
    const x = bytes[offset]!;
    const y = bytes[offset + 1]!;
    if (x >= width || y >= height)
      throw fault(`the mine at ${x},${y} is outside the ${width}×${height} board`, offset);
    if (rows[y]![x] === '*') throw fault(`the mine at ${x},${y} is listed twice`, offset);
    rows[y]![x] = '*';
  }
  return new Board(rows.map((row) => row.join('')));
}

/**
 * Writes a board as an MBF file, with the mines in reading order. The time grows with the cells.
 *
 * @throws `RangeError` for a side over 255, which the format can't hold.
 * @example
 * ```ts
 * import { formatMbf, parse } from 'puzzle-engines/minesweeper';
 *
 * [...formatMbf(parse('...*\n....\n....'))]; // → [4, 3, 0, 1, 3, 0]
 * ```
 * @group Reading and writing
 */
export function formatMbf(board: Board): Uint8Array<ArrayBuffer> {
  const { width, height, mines, rows } = checkBoard(board);
  checkInteger('the width of an MBF board', width, 1, MAX_SIDE);
  checkInteger('the height of an MBF board', height, 1, MAX_SIDE);
  const places = rows.flatMap((row, y) =>
    [...row.matchAll(/\*/g)].flatMap(({ index }) => [index, y]),
  );
  return Uint8Array.from([width, height, mines >> 8, mines & 255].concat(places));
}
