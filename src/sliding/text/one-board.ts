// From the rows of one board's text to the board, or to the fault that is most likely its cause.

import { faultAt, textOf, type Token } from '../../core/text/token.js';
import { boardOf, type SlidingBoard } from '../board.js';
import { findFault, MAX_SIDE } from '../tiles.js';
import type { Row } from './rows.js';
import {
  foreignToken,
  isFullSet,
  isReadable,
  isTile,
  numberOf,
  numbersOf,
  tilesOf,
  tooLarge,
  type Tokens,
} from './tokens.js';

interface SizeLine {
  readonly token: Token;
  readonly width: number;
  readonly height: number;
  /** `2 3` is as often the rows and the columns as the other way round. */
  readonly isAmbiguous: boolean;
}

/** `written` has a row, and `given` is the option width. */
export function readBoard(written: readonly Row[], given: number | undefined): SlidingBoard {
  const block = withoutNumber(written);
  checkForeign(block);
  const [first, ...below] = block.map((row) => row.tokens) as [Tokens, ...Tokens[]];
  const size = readSizeLine(first, below);
  const rows = (size ? below : [first, ...below]).map(tilesOf);
  checkSkipped(block, rows, given);
  const tokens = rows.flat();
  const start = tokens[0]!;

  const width = rows.length > 1 ? widthOfRows(rows) : (given ?? widthOfLine(tokens, size));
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
  const tiles = numbersOf(tokens);
  const fault = findFault(tiles);
  if (fault) throw faultAt(tokens[fault.at]!, fault.cause);
  return boardOf(tiles, width);
}

/** A number above a whole board is its title, unless it may be meant as its size or is a board. */
function withoutNumber(block: readonly Row[]): readonly Row[] {
  const [top, ...rest] = block as [Row, ...Row[]];
  const isBoard = (rows: readonly Row[]): boolean =>
    isFullSet(rows.flatMap((row) => tilesOf(row.tokens)));
  const number = textOf(top.tokens, ' ');
  if (!/^[1-9]\d{0,3}$/.test(number) || !isBoard(rest) || isBoard(block) || isBoard([top])) {
    return block;
  }
  const { length } = tilesOf(rest[0]!.tokens);
  const excess = Math.abs(Number(number) - (rest.length > 1 ? length : Math.sqrt(length)));
  return excess > (rest[0]!.isAfterGap ? 0 : 1) && excess % 1 === 0 ? rest : block;
}

function checkForeign(rows: readonly Row[]): void {
  rows.forEach(({ tokens, title }, i) => {
    // Words may stand below a size line, but not between two rows.
    const isBelowSize = i === 1 && rows[0]!.tokens.length === 1 && tokens.length > 1;
    if (title && i > 0 && !isBelowSize) throw foreignToken(rows[i - 1]!.note ?? title);
    if (!isReadable(tokens)) throw foreignToken(tokens);
  });
}

/** Skipping a row as if it were a title, a note or a comment could give a wrong board in silence. */
function checkSkipped(source: readonly Row[], rows: readonly Tokens[], given?: number): void {
  const tiles = rows.flat();
  for (const words of source.flatMap(({ title, note }) => [title, note])) {
    if (words && looksLikeRow(words, rows)) throw foreignToken(words);
  }
  const width = given ?? Math.max(...rows.map((row) => row.length));
  for (const [hash, ...numbers] of source.flatMap((row) => row.hashes)) {
    const blank = { ...hash!, text: '0' };
    for (const rest of numbers.length === 1 ? [numbers, tilesOf([numbers[0]!])] : [numbers]) {
      const cells = tiles.length + 1 + rest.length;
      const isRectangle = cells % width === 0 || Number.isInteger(Math.sqrt(cells));
      if (isRectangle && isFullSet([...tiles, blank, ...rest])) {
        throw faultAt(hash!, '# starts a comment, so it is no blank: write 0 for the blank');
      }
    }
  }
}

/** A mistyped row is about as long as the others, and mostly tiles that they lack. */
function looksLikeRow(words: Tokens, rows: readonly Tokens[]): boolean {
  const tokens = tilesOf(words);
  const excess = tokens.length - rows[0]!.length;
  if (Math.abs(excess) > 1) return false;
  const tiles = rows.flat();
  // Beside a board on one line, it would be another board, with the same tiles.
  const taken = new Set(rows.length > 1 ? tiles.map(numberOf) : []);
  const highest = Math.max(tiles.length, rows[0]!.length ** 2) + tokens.length;
  const lacking = tokens.filter(
    (token) => isTile(token) && !taken.has(numberOf(token)) && numberOf(token) <= highest,
  );
  const mayNameBlank = excess === 0 && !taken.has(0);
  const hasWord = !mayNameBlank && words.some(({ text }) => /\p{L}{3}/u.test(text));
  return 2 * lacking.length >= tokens.length + Number(hasWord);
}

/** A first line such as `4`, `4x3` or `4 3`, unless it is a row. */
function readSizeLine(first: Tokens, below: readonly Tokens[]): SizeLine | null {
  const [next] = below;
  const match = /^(\d+)(?:( ?x ?| )(\d+))?$/i.exec(textOf(first, ' '));
  if (!match || !next) return null;
  const width = Number(match[1]);
  const height = Number(match[3] ?? width);
  if (width < 2 || height < 2) return null;
  const tiles = below.flatMap(tilesOf);
  const fits = tiles.length === width * height && !tiles.some(({ text }) => +text > tiles.length);
  // A lone figure above spaced tiles is no row, so it is held to be a size even when it is wrong.
  const isAlone = first.length === 1 && (next.length > 1 || first[0]!.text.length === 1);
  const isAmbiguous = match[2] === ' ' && width !== height;
  return fits || isAlone ? { token: first[0]!, width, height, isAmbiguous } : null;
}

/** People write a size either way round. */
function hasShape(size: SizeLine, width: number, height: number): boolean {
  return size.width * size.height === width * height && [width, height].includes(size.width);
}

function widthOfRows(rows: readonly Tokens[]): number {
  // The row to blame is the one that differs from most.
  const usual = [...rows].sort((a, b) => a.length - b.length)[rows.length >> 1]!;
  const odd = rows.find((row) => row.length !== usual.length);
  if (!odd) return usual.length;
  const lacksBlank = odd.length < usual.length && rows.flat().every((it) => numberOf(it) > 0);
  throw faultAt(
    odd[0]!,
    `ragged rows: row ${rows.indexOf(odd) + 1} has ${odd.length} tiles, but row ${rows.indexOf(usual) + 1} has ${usual.length}` +
      (lacksBlank ? '; write 0 for the blank' : ''),
  );
}

function widthOfLine(tokens: readonly Token[], size: SizeLine | null): number {
  if (size?.isAmbiguous) {
    throw faultAt(size.token, 'the size may be either way round: give the option width');
  }
  const side = size?.width ?? Math.sqrt(tokens.length);
  if (Number.isInteger(side)) return side;
  const advice = isFullSet(tokens) ? '' : ', or skip for numbers before the tiles';
  const cause = `${tokens.length} tiles don't make a square: give the option width${advice}`;
  throw faultAt(tokens[0]!, cause);
}
