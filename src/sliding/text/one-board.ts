// From the rows of one board's text to the board, or to the fault that is most likely its cause.

import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine, Form } from '../../core/text/form.js';
import { hasShape, wrongSize, type SizeLine } from '../../core/text/rows.js';
import { faultAt, textOf, type Tokens } from '../../core/text/token.js';
import { boardOf, type SlidingBoard } from '../board.js';
import { findFault, MAX_SIDE } from '../tiles.js';
import { foreignToken, isFullSet, isReadable, numberOf, numbersOf } from './tokens.js';
import { tilesOf, tokenize, tooLarge } from './tokens.js';

export interface BoardOptions {
  readonly style?: string | undefined;
  readonly width?: number | undefined;
  readonly skip?: number | undefined;
}

export type SlidingForm = Form<SlidingBoard, BoardOptions>;

export const NUMBERS_AFTER_HASH = /^\s*#[\d\s,;|"'/[\]()]{0,999}$/;

/** `written` has a row, and `given` is the option width. */
export function readBoard(
  written: readonly Tokens[],
  block: Block,
  given: number | undefined,
): SlidingBoard {
  const foreign = written.find((row) => !isReadable(row));
  if (foreign) throw foreignToken(foreign);
  const rows = written.map(tilesOf);
  const tokens = rows.flat();
  const start = tokens[0]!;
  const size = findSizeLine(block, rows);
  if (!size && start.line !== tokens.at(-1)!.line) {
    for (const line of [block.titles.at(-1), block.below]) if (line) checkNotLostRow(line, rows);
  }

  const width = rows.length > 1 ? widthOfRows(rows) : (given ?? widthOfLine(tokens, size));
  const height = tokens.length / width;
  // Where the tiles show the shape, even `4x3` is taken either way round.
  if (size && !hasShape({ ...size, isEitherWay: true }, width, height)) {
    const found =
      rows.length > 1 ? `the rows are ${width}×${height}` : `${tokens.length} tiles follow`;
    throw wrongSize(size, found);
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

/** Without the row of its highest tiles a board is still whole, so that row must not pass for a note. */
function checkNotLostRow(line: BlockLine, rows: readonly Tokens[]): void {
  const tiles = rows.flat();
  const { length: width } = rows[0]!;
  const words = tokenize(line).flat();
  const higher = words.filter(({ text }) => +text >= tiles.length && +text < tiles.length + width);
  const mayNameBlank =
    words.length === width &&
    higher.length === width - 1 &&
    tiles.every((tile) => numberOf(tile) > 0);
  if (mayNameBlank) throw foreignToken(words);
}

/** The tiles after a `#` would be lost as a comment, and the rest may be a smaller board. */
export function checkHashes(
  lines: readonly BlockLine[],
  rows: readonly Tokens[],
  given?: number,
): void {
  for (const { comment, raw, number } of lines) {
    if (!NUMBERS_AFTER_HASH.test(comment)) continue;
    const tiles = rows.flatMap(tilesOf);
    const width = given ?? Math.max(...rows.map((row) => tilesOf(row).length));
    const blank = { text: '0', line: number, column: raw.lastIndexOf('#') + 1 };
    const numbers = tokenize({ number, text: comment.slice(1) }).flat();
    for (const rest of numbers.length === 1 ? [numbers, tilesOf(numbers)] : [numbers]) {
      const cells = tiles.length + 1 + rest.length;
      const isRectangle = cells % width === 0 || Number.isInteger(Math.sqrt(cells));
      if (isRectangle && isFullSet([...tiles, blank, ...rest])) {
        throw faultAt(blank, '# starts a comment, so it is no blank: write 0 for the blank');
      }
    }
  }
}

/** A title such as `4`, `4x3` or `4 3`. A lone number far from the board's side is only its number. */
function findSizeLine({ titles, first }: Block, rows: readonly Tokens[]): SizeLine | undefined {
  const { length } = rows[0]!;
  // Two numbers may be a row that has lost its board, so they are never passed over.
  const pairs = titles.filter(({ text }) => /\d[\s,;"]+\d/.test(text));
  for (const title of [...pairs, ...[...titles].reverse()]) {
    const match = /^(\d{1,3})(?:( ?x ?| )(\d{1,3}))?$/i.exec(textOf(tokenize(title).flat(), ' '));
    if (!match) continue;
    const [width, height] = [Number(match[1]), Number(match[3] ?? match[1])];
    const excess = Math.abs(width - (rows.length > 1 ? length : Math.sqrt(length)));
    const isNumber = !match[2] && excess % 1 === 0 && excess > (first.isAfterGap ? 0 : 1);
    const isEitherWay = match[2] === ' ' && width !== height;
    if (!isNumber && width > 1) return { width, height, isEitherWay, line: title.number };
  }
  return undefined;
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

function widthOfLine(tokens: Tokens, size: SizeLine | undefined): number {
  if (size?.isEitherWay) {
    throw new ParseError('the size may be either way round: give the option width', size.line);
  }
  const side = size?.width ?? Math.sqrt(tokens.length);
  if (Number.isInteger(side)) return side;
  const advice = isFullSet(tokens) ? '' : ', or skip for numbers before the tiles';
  const cause = `${tokens.length} tiles don't make a square: give the option width${advice}`;
  throw faultAt(tokens[0]!, cause);
}
