// From the rows of one board's text to the board, or to the fault that is most likely its cause.

import type { Block, BlockLine, Form } from '../../core/text/form.js';
import { faultAt, textOf, type Token } from '../../core/text/token.js';
import { boardOf, type SlidingBoard } from '../board.js';
import { findFault, MAX_SIDE } from '../tiles.js';
import {
  foreignToken,
  isFullSet,
  isReadable,
  numberOf,
  numbersOf,
  tilesOf,
  tokenize,
  tooLarge,
  type Tokens,
} from './tokens.js';

export interface Settings {
  readonly style?: string | undefined;
  readonly width: number | undefined;
  readonly skip: number | undefined;
}

export type SlidingForm = Form<SlidingBoard, Settings>;

export const NUMBERS_AFTER_HASH = /^\s*#[\d\s,;|"'/[\]()]{0,999}$/;

interface SizeLine {
  readonly token: Token;
  readonly width: number;
  readonly height: number;
  /** `2 3` is as often the rows and the columns as the other way round. */
  readonly isAmbiguous: boolean;
}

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

/** A board that lacks the row with its highest tiles is whole without it, so that row must not pass for a note. */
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
  for (const { comment, raw, number } of lines.filter((it) =>
    NUMBERS_AFTER_HASH.test(it.comment),
  )) {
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
function findSizeLine({ titles, first }: Block, rows: readonly Tokens[]): SizeLine | null {
  const { length } = rows[0]!;
  // Two numbers may be a row that has lost its board, so they are never passed over.
  const pairs = titles.filter(({ text }) => /\d\s+\d/.test(text));
  for (const title of [...pairs, ...[...titles].reverse()]) {
    const tokens = tokenize(title).flat();
    const match = /^(\d{1,3})(?:( ?x ?| )(\d{1,3}))?$/i.exec(textOf(tokens, ' '));
    if (!match) continue;
    const [width, height] = [Number(match[1]), Number(match[3] ?? match[1])];
    const excess = Math.abs(width - (rows.length > 1 ? length : Math.sqrt(length)));
    const isNumber = !match[2] && excess % 1 === 0 && excess > (first.isAfterGap ? 0 : 1);
    const isAmbiguous = match[2] === ' ' && width !== height;
    if (!isNumber && width > 1) return { token: tokens[0]!, width, height, isAmbiguous };
  }
  return null;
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
