// A board in rows, which line ends, slashes or brackets part. Under its size, it is a 42 n-puzzle file.

import type { Block, BlockLine } from '../../core/text/form.js';
import { isFigures } from '../../core/text/notes.js';
import { checkFrame, type Token } from '../../core/text/token.js';
import type { SlidingBoard } from '../board.js';
import { MAX_SIDE } from '../tiles.js';
import {
  checkHashes,
  NUMBERS_AFTER_HASH,
  readBoard,
  type Settings,
  type SlidingForm,
} from './one-board.js';
import { areTiles, rowsOn } from './scan.js';
import { isFullSet, numberOf, tilesOf, tooLarge, type Tokens } from './tokens.js';

const FEWEST_TILES = 4;

interface Row {
  readonly tokens: Tokens;
  /** Its line's place in the block. */
  readonly index: number;
  readonly isAfterGap: boolean;
  /** Whether its line is a whole board, in several rows. */
  readonly startsBoard: boolean;
}

export const ROWS: SlidingForm = {
  name: 'rows of tiles',
  styles: ['rows', 'aligned', 'slashes', 'n-puzzle'],
  cells: /^\d+$/,
  claims: (line, { skip }) =>
    areTiles(rowsOn(line, skip !== undefined)) || NUMBERS_AFTER_HASH.test(line.raw),
  read(block, settings) {
    const { first } = block;
    const [top, second] = rowsOn(first, settings.skip !== undefined);
    if (top && !second && mayBeBoard(first, top) && !isTopRow(block, settings.skip)) return [];
    const boards = splitBoards(block, settings);
    const [rows = []] = boards;
    const lineCount = (boards.at(-1)?.at(-1)?.index ?? 0) + 1;
    const lines = block.take(lineCount);
    const comment = block.at(lineCount);
    checkHashes(
      comment ? [...lines, comment] : lines,
      rows.map(({ tokens }) => tokens),
      settings.width,
    );
    if (!top) return [];
    // `12` above `3 0` is the board's number, and no row.
    if (/^\W*\d\d\W*$/.test(first.text) && rows[1]?.tokens.length === 2) return [];
    checkFrame(lines);
    return boards.map((own): SlidingBoard =>
      readBoard(
        own.map(({ tokens }) => tokens),
        block,
        settings.width,
      ),
    );
  },
};

/** Whether a line of one row is meant as a whole board, and is neither a row nor a title in figures. */
export function mayBeBoard(line: BlockLine, tokens: Tokens): boolean {
  return (
    hasRunTogetherBoard(tokens) ||
    (tilesOf(tokens).length >= FEWEST_TILES && (!isFigures(line) || isFullSet(tilesOf(tokens))))
  );
}

/** Whether the next line goes on with the tiles of the first, which else is a board by itself. */
export function isTopRow(block: Block, skip: number | undefined): boolean {
  const [[top], below] = [0, 1].map((i) => {
    const line = block.at(i);
    return line ? rowsOn(line, skip !== undefined) : [];
  }) as [[Tokens], Tokens[]];
  if (!areTiles(below) || hasRunTogetherBoard(top)) return false;
  const [own, next] = [tilesOf(top.slice(top.length > (skip ?? 0) ? skip : 0)), tilesOf(below[0]!)];
  const numbers = new Set(own.map(numberOf));
  if (numbers.size < 2) return true;
  if (isFullSet(own) && (below.length > 1 || next.length !== tilesOf(top).length)) return false;
  return (
    2 * next.filter((tile) => numbers.has(numberOf(tile))).length <=
    Math.min(own.length, next.length)
  );
}

/** Such as `540618732,22`. */
function hasRunTogetherBoard(tokens: Tokens): boolean {
  return tokens.length > 1 && tokens.some(({ text }) => /^\d{9}$/.test(text));
}

/** The rows of the first board, and of those that start on its last line. A fault never hides a board. */
function splitBoards(block: Block, { skip }: Settings): Row[][] {
  const rows: Row[] = [];
  let lineCount = 0;
  const rowAt = (place: number): Row | undefined => {
    for (let line; rows.length <= place && (line = block.at(lineCount)); lineCount++) {
      // A line of several rows is mostly a whole board.
      const own = rowsOn(line, skip !== undefined);
      const isAfterRows = rows.length > 1 && rows.at(-1)!.index === rows.at(-2)!.index;
      for (const [i, all] of own.entries()) {
        const tokens = i === 0 && skip && all.length > skip ? all.slice(skip) : all;
        rows.push({
          tokens,
          index: lineCount,
          isAfterGap: i === 0 && (line.isAfterGap || isAfterRows),
          startsBoard: i === 0 && own.length > 1 && isFullSet(own.flatMap(tilesOf)),
        });
      }
    }
    return rows[place];
  };
  const boards: Row[][] = [];
  for (
    let start = 0;
    rowAt(start) && (start === 0 || rows[start]!.index === rows[start - 1]!.index);
  ) {
    const height = heightOfBoard(block, (y) => rowAt(start + y));
    boards.push(rows.slice(start, (start += height)));
  }
  return boards;
}

/** A board ends where its tiles come round again. A gap ends it only if the rows below are not its own. */
function heightOfBoard(block: Block, rowAt: (y: number) => Row | undefined): number {
  const tiles: Token[] = [];
  const numbers = new Set<number>();
  let [height, width, heightAtGap] = [0, 0, 0];
  for (let row = rowAt(0); row; row = rowAt(++height)) {
    if (hasRunTogetherBoard(row.tokens)) return Math.max(height, 1);
    const own = tilesOf(row.tokens);
    const isLineOfTiles = own.length > Math.max(width, FEWEST_TILES) && isFullSet(own);
    if (height > 0 && (row.startsBoard || isLineOfTiles)) break;
    const repeated = own.filter((tile) => numbers.has(numberOf(tile))).length;
    const mayBeWhole =
      own.length !== width || (tiles.length >= FEWEST_TILES && 2 * numbers.size > tiles.length);
    // A repeated tile or two is a typing error.
    const comesRound =
      2 * repeated > Math.min(own.length, tiles.length) || (row.isAfterGap && repeated > 0);
    if (mayBeWhole && comesRound) break;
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
