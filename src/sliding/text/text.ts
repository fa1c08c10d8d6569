// Boards as text, reader and writer side by side.

import { checkChoice, checkObject } from '../../core/check.js';
import { boardOf, checkBoard, type SlidingBoard } from '../board.js';
import { checkSide, findFault, MAX_SIDE } from '../tiles.js';
import { faultAt, readTokenRows, tilesOf, tooLarge, type Row, type Token } from './token-rows.js';

/**
 * The options of {@link parse}.
 *
 * @group Reading and writing
 */
export interface ParseOptions {
  /** The columns of a board that is written on one line. Without it, that is a square. */
  readonly width?: number | undefined;
}

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /**
   * A line for each row (`'rows'`, the default), the same with the columns `'aligned'`, or one line
   * with `'slashes'` between the rows. For square boards only: one plain `'line'`, or `'n-puzzle'`,
   * which has the size above aligned rows.
   */
  readonly style?: 'rows' | 'aligned' | 'slashes' | 'line' | 'n-puzzle' | undefined;
}

interface SizeLine {
  readonly token: Token;
  readonly width: number;
  readonly height: number;
}

/**
 * Reads a board: rows of numbers, rows parted by slashes, all tiles on one line, or a file of the 42
 * school's n-puzzle, which starts with the size. The blank is `0`, `_`, `x`, `-`, `*` or `.`, or else
 * the number of cells. A title, `#` comments, brackets, a frame and the choice of separator change
 * nothing. An unsolvable board is read like any other.
 *
 * @throws `ParseError` that names the line and the tile: repeated, missing, or in a ragged row.
 * @throws `RangeError` past 100×100.
 * @example
 * ```ts
 * import { parse } from 'puzzle-engines/sliding';
 *
 * parse('5 4 _\n6 1 8\n7 3 2').equals(parse('540618732')); // → true
 * parse('1, 2, 3, 4, 5, 6', { width: 3 }).toRows(); // → [[1, 2, 3], [4, 5, 0]]
 * ```
 * @group Reading and writing
 */
export function parse(text: string, options: ParseOptions = {}): SlidingBoard {
  const { width: option } = checkObject('options', options);
  const given = option === undefined ? undefined : checkSide('width', option);
  const [first, ...below] = readTokenRows(text);
  const size = readSizeLine(first, below);
  const rows = (size ? below : [first, ...below]).map(tilesOf);
  const tokens = rows.flat();
  const start = tokens[0]!;

  const width = rows.length > 1 ? widthOfRows(rows) : (given ?? size?.width ?? squareSide(tokens));
  const height = tokens.length / width;
  if (size && !hasShape(size, width, height)) {
    const found =
      rows.length > 1 ? `the rows are ${width}×${height}` : `${tokens.length} tiles follow`;
    throw faultAt(size.token, `the size line says ${size.width}×${size.height}, but ${found}`);
  }
  if (given !== undefined && given !== width) {
    throw faultAt(start, `the rows have ${width} tiles, but the option width says ${given}`);
  }
  if (!Number.isInteger(height)) {
    throw faultAt(start, `${tokens.length} tiles don't make whole rows of ${width}`);
  }
  if (width > MAX_SIDE || height > MAX_SIDE) throw tooLarge(start.line);
  if (width < 2 || height < 2) {
    throw faultAt(start, `a board is at least 2×2, but this one is ${width}×${height}`);
  }
  return boardOf(readTiles(tokens), width);
}

/** A first line such as `4`, `4x3` or `4 3`, unless it is a row. */
function readSizeLine(first: Row, below: readonly Row[]): SizeLine | null {
  const [next] = below;
  const match = /^(\d+)(?:(?: ?x ?| )(\d+))?$/i.exec(first.map(({ text }) => text).join(' '));
  if (!match || !next) return null;
  const width = Number(match[1]);
  const height = Number(match[2] ?? width);
  if (width < 2 || height < 2) return null;
  const tiles = below.flatMap(tilesOf);
  const fits = tiles.length === width * height && !tiles.some(({ text }) => +text > tiles.length);
  // A lone figure above spaced tiles is no row, so it is held to be a size even when it is wrong.
  const isAlone = first.length === 1 && (next.length > 1 || first[0].text.length === 1);
  return fits || isAlone ? { token: first[0], width, height } : null;
}

/** People write a size either way round. */
function hasShape(size: SizeLine, width: number, height: number): boolean {
  return size.width * size.height === width * height && [width, height].includes(size.width);
}

function widthOfRows(rows: readonly Row[]): number {
  // The row to blame is the one that differs from most.
  const usual = [...rows].sort((a, b) => a.length - b.length)[rows.length >> 1]!;
  const odd = rows.find((row) => row.length !== usual.length);
  if (!odd) return usual.length;
  const lacksBlank = odd.length < usual.length && rows.flat().every(({ text }) => Number(text) > 0);
  throw faultAt(
    odd[0],
    `ragged rows: row ${rows.indexOf(odd) + 1} has ${odd.length} tiles, but row ${rows.indexOf(usual) + 1} has ${usual.length}` +
      (lacksBlank ? '; write 0 for the blank' : ''),
  );
}

function squareSide(tokens: readonly Token[]): number {
  const side = Math.sqrt(tokens.length);
  if (Number.isInteger(side)) return side;
  throw faultAt(tokens[0]!, `${tokens.length} tiles don't make a square: give the option width`);
}

function readTiles(tokens: readonly Token[]): number[] {
  const tiles = tokens.map(({ text }) => Number(text) || 0);
  const highest = tiles.indexOf(tiles.length);
  if (highest >= 0 && !tiles.includes(0)) tiles[highest] = 0;
  const fault = findFault(tiles);
  if (fault) throw faultAt(tokens[fault.at]!, fault.cause);
  return tiles;
}

/**
 * Writes a board for {@link parse}, with 0 for the blank and no newline after the last row.
 *
 * @throws `RangeError` for an unknown style, or one for square boards on another board.
 * @example
 * ```ts
 * import { format, SlidingBoard } from 'puzzle-engines/sliding';
 *
 * const snail = SlidingBoard.solved(3, 3, 'snail');
 * format(snail); // → '1 2 3\n8 0 4\n7 6 5'
 * format(snail, { style: 'slashes' }); // → '1 2 3/8 0 4/7 6 5'
 * ```
 * @group Reading and writing
 */
export function format(board: SlidingBoard, options: FormatOptions = {}): string {
  const { width, height, tiles } = checkBoard(board);
  const { style: name = 'rows' } = checkObject('options', options);
  const style = checkChoice('style', name, ['rows', 'aligned', 'slashes', 'line', 'n-puzzle']);
  if (width !== height && (style === 'line' || style === 'n-puzzle')) {
    throw new RangeError(
      `the style ${style} is for square boards, received ${width}×${height}: use slashes or rows`,
    );
  }
  const digits = style === 'aligned' || style === 'n-puzzle' ? String(tiles.length - 1).length : 0;
  const rows = board
    .toRows()
    .map((row) => row.map((tile) => String(tile).padStart(digits)).join(' '));
  if (style === 'n-puzzle') rows.unshift(String(width));
  return rows.join(style === 'slashes' ? '/' : style === 'line' ? ' ' : '\n');
}
