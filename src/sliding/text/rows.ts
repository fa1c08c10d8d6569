// A board in rows, which line ends, slashes or brackets part. Under its size, it is a 42 n-puzzle file.

import type { Block, BlockLine } from '../../core/text/form.js';
import { isFigures } from '../../core/text/notes.js';
import { checkFrame, type Token, type Tokens } from '../../core/text/token.js';
import { MAX_SIDE } from '../tiles.js';
import { checkHashes, NUMBERS_AFTER_HASH, readBoard } from './one-board.js';
import type { BoardOptions, SlidingForm } from './one-board.js';
import { areTiles, rowsOn } from './scan.js';
import { isFullSet, numberOf, tilesOf, tooLarge } from './tokens.js';

const FEWEST_TILES = 4;

interface TileRow {
  readonly tokens: Tokens;
  /** Its line's place in the block. */
  readonly index: number;
  readonly isAfterGap: boolean;
  /** Whether its line is a whole board, in several rows. */
  readonly startsBoard: boolean;
}

type RowFinder = (y: number) => TileRow | undefined;

export const ROWS: SlidingForm = {
  name: 'rows of tiles',
  styles: ['rows', 'aligned', 'slashes', 'n-puzzle'],
  cells: /^\d+$/,
  claims: (line, options) => areTiles(rowsOn(line, options)) || NUMBERS_AFTER_HASH.test(line.raw),
  read(block, options) {
    const { first } = block;
    const [top, second] = rowsOn(first, options);
    if (top && !second && mayBeBoard(first, top) && !isTopRow(block, options)) return [];
    const split = splitBoards(block, options);
    const lineCount = (split.at(-1)?.at(-1)?.index ?? 0) + 1;
    const boards = split.map((rows) => rows.map(({ tokens }) => tokens));
    const [rows = []] = boards;
    // The line below may be the last row, if it starts with a `#` for the blank.
    const withBelow = block.linesWhile((_, count) => count <= lineCount);
    const lines = block.take(lineCount);
    checkHashes(withBelow, rows, options.width);
    // `12` above `3 0` is the board's number, and no row.
    if (!top || (/^\W*\d\d\W*$/.test(first.text) && rows[1]?.length === 2)) return [];
    checkFrame(lines);
    return boards.map((own) => readBoard(own, block, options.width));
  },
};

/** Whether a line of one row is meant as a whole board, and is neither a row nor a title in figures. */
export function mayBeBoard(line: BlockLine, tokens: Tokens): boolean {
  return (
    hasRunTogetherBoard(tokens) ||
    (tilesOf(tokens).length >= FEWEST_TILES && (!isFigures(line) || isFullSet(tilesOf(tokens))))
  );
}

/** Whether the next line goes on with the tiles of the first, which is otherwise a board by itself. */
export function isTopRow(block: Block, options: BoardOptions): boolean {
  const { skip = 0 } = options;
  const [top, below] = [rowsOn(block.first, options)[0]!, rowsOn(block.at(1), options)];
  if (!areTiles(below) || hasRunTogetherBoard(top)) return false;
  const [own, next] = [tilesOf(top.length > skip ? top.slice(skip) : top), tilesOf(below[0]!)];
  const numbers = new Set(own.map(numberOf));
  if (numbers.size < 2) return true;
  if (isFullSet(own) && (below.length > 1 || next.length !== tilesOf(top).length)) return false;
  const repeated = next.filter((tile) => numbers.has(numberOf(tile))).length;
  return 2 * repeated <= Math.min(own.length, next.length);
}

/** Such as `540618732,22`. */
function hasRunTogetherBoard(tokens: Tokens): boolean {
  return tokens.length > 1 && tokens.some(({ text }) => /^\d{9}$/.test(text));
}

/** The rows of the first board, and of those that start on its last line. A fault never hides a board. */
function splitBoards(block: Block, options: BoardOptions): TileRow[][] {
  const rows: TileRow[] = [];
  let lineCount = 0;
  const rowAt: RowFinder = (y) => {
    while (rows.length <= y && block.at(lineCount)) {
      for (const row of rowsAt(block, lineCount++, options)) rows.push(row);
    }
    return rows[y];
  };
  const boards: TileRow[][] = [];
  let start = 0;
  while (rowAt(start) && (start === 0 || rows[start]!.index === rows[start - 1]!.index)) {
    const height = heightOfBoard(block, (y) => rowAt(start + y));
    boards.push(rows.slice(start, start + height));
    start += height;
  }
  return boards;
}

function rowsAt(block: Block, index: number, options: BoardOptions): TileRow[] {
  const { skip = 0 } = options;
  const line = block.at(index)!;
  const rows = rowsOn(line, options);
  // A line of several rows is mostly a whole board, so it ends one as a gap does.
  const isAfterGap = line.isAfterGap || rowsOn(block.at(index - 1), options).length > 1;
  return rows.map((tokens, y) => ({
    tokens: y === 0 && tokens.length > skip ? tokens.slice(skip) : tokens,
    index,
    isAfterGap: y === 0 && isAfterGap,
    startsBoard: y === 0 && rows.length > 1 && isFullSet(rows.flatMap(tilesOf)),
  }));
}

/** A board ends where its tiles start to repeat. A gap ends it only if the rows below are not its own. */
function heightOfBoard(block: Block, rowAt: RowFinder): number {
  const tiles: Token[] = [];
  const numbers = new Set<number>();
  let [height, width, heightAtGap] = [0, 0, 0];
  for (; rowAt(height); height++) {
    const row = rowAt(height)!;
    if (hasRunTogetherBoard(row.tokens)) return Math.max(height, 1);
    const own = tilesOf(row.tokens);
    if (height > 0 && (row.startsBoard || isBoardOnOneLine(height, width, rowAt))) break;
    const repeated = own.filter((tile) => numbers.has(numberOf(tile))).length;
    const mayBeWhole =
      own.length !== width || (tiles.length >= FEWEST_TILES && 2 * numbers.size > tiles.length);
    // A repeated tile or two is a typing error.
    const startsAgain =
      2 * repeated > Math.min(own.length, tiles.length) || (row.isAfterGap && repeated > 0);
    if (mayBeWhole && startsAgain) break;
    if ((row.isAfterGap || own.length !== width) && isFullSet(tiles)) {
      if (own.length !== width && (height > 1 || row.index !== rowAt(0)!.index)) break;
      if (row.isAfterGap) heightAtGap = height;
    }
    width = own.length;
    for (const tile of own) numbers.add(numberOf(tile));
    // The columns beside a board on one line may add a few tokens.
    if (height > MAX_SIDE + 1 || tiles.length + width > MAX_SIDE ** 2 + 2 * MAX_SIDE) {
      block.take(row.index + 1);
      throw tooLarge(own[0]!.line);
    }
    tiles.push(...own);
  }
  return heightAtGap > 0 && !isFullSet(tiles) ? heightAtGap : height;
}

/** Whether row `y`, under rows of another width, is a whole board. Four tiles may be one by chance. */
function isBoardOnOneLine(y: number, width: number, rowAt: RowFinder): boolean {
  const own = tilesOf(rowAt(y)!.tokens);
  if (own.length === width || !isFullSet(own)) return false;
  if (own.length > Math.max(width, FEWEST_TILES)) return true;
  const below = rowAt(y + 1)?.tokens;
  return y === 1 && (!below || tilesOf(below).length !== own.length || isFullSet(tilesOf(below)));
}
