// A tile grid as text. The wall is the character that runs round the border, and the floor is the other.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine, Form } from '../../core/text/form.js';
import { LONGEST_ROW } from '../../core/text/lines.js';
import { cellsOf } from '../../core/text/notes.js';
import { isOrnament, isPictureRow, pictureRowOf, takePicture } from '../../core/text/pictures.js';
import type { PictureSyntax, PictureRow } from '../../core/text/pictures.js';
import { checkNoGap, checkSides, raggedRow } from '../../core/text/rows.js';
import { fromBytes } from '../codes.js';
import type { TileMap } from '../drawing/tile-map.js';
import type { Maze } from '../maze.js';
import { isFreeBlocks, readBlocks } from './blocks.js';
import { readLattice } from './lattice.js';
import { LETTERS, readTilePicture, type TilePicture } from './tile-picture.js';
import { LIMIT, MOST_TILES, toMaze, type WrittenMaze } from './written-maze.js';

export interface StyleOption {
  readonly style?: string | undefined;
}

/** Each kind of wall, with all its spellings. */
const WALL_SIGNS = ['#█▓■⬛', 'Xx', '*', '@', '%', '1', '0'];
/** With the signs of a path. */
const FLOOR_SIGNS = '.·_-⬜*•';
/** Free blocks need no border, so their top rows may have no wall. Dashes alone underline a title. */
const OPEN_ROW = /^\s*(?![-_]+$|[seabg]+$)[.·_⬜seabg-]{3,}$/i;
const MOST_OPEN_ROWS = 100;
const BINARY = /^(?=.*\d)[01seab]+$/i;

export const TILES: Form<Maze, StyleOption> = {
  name: 'tiles, such as # for wall and . for floor',
  styles: ['tiles', 'blocks'],
  isPicture: true,
  claims: (line) => wallOf(rowOf(line)) !== undefined || OPEN_ROW.test(rowOf(line).text),
  continues: () => true,
  read(block, options) {
    const wall = wallOf(firstWalledRow(block));
    if (!wall) return [];
    const [syntax, readRow] = [syntaxOf(wall), /\d/.test(wall) ? digitRowOf : pictureRowOf];
    if (isOrnament(block, syntax, readRow)) return [];
    const rows = takePicture(block, syntax, MOST_TILES, readRow);
    const { text } = rows.at(-1)!;
    const isUnderlined = /^-{3,}$/.test(text) && text.length !== rows[0]!.text.length;
    return readTiles(isUnderlined ? rows.slice(0, -1) : rows, options);
  },
};

export function formatTiles(map: TileMap): string {
  return Array.from({ length: map.rows }, (_, row) => fromBytes(map.row(row))).join('\n');
}

function rowOf(line: BlockLine): PictureRow {
  const digits = digitRowOf(line);
  return BINARY.test(digits.text) ? digits : pictureRowOf(line);
}

/** The first row with a wall, if the rows of floor above it are as long. Otherwise the top row. */
function firstWalledRow(block: Block): PictureRow {
  const top = rowOf(block.first);
  if (!OPEN_ROW.test(top.text)) return top;
  const isAsLong = (line: BlockLine): boolean => rowOf(line).text.length === top.text.length;
  const rows = block
    .linesWhile((line, i) => i < MOST_OPEN_ROWS && line.number === top.number + i && isAsLong(line))
    .map(rowOf);
  return rows.find(({ text }) => !OPEN_ROW.test(text)) ?? top;
}

/** Digits may have any separators, brackets and comments. */
function digitRowOf(line: BlockLine): PictureRow {
  const text = cellsOf(line.text.slice(0, LONGEST_ROW));
  return { number: line.number, text, length: text.length };
}

/** The wall of a picture that starts with this row, if one can. */
function wallOf(top: PictureRow): string | undefined {
  const first = /[^\s.·_⬜seabg-]/i.exec(top.text)?.[0];
  const wall = WALL_SIGNS.find((signs) => first && signs.includes(first));
  if (!wall || top.text.length < 3 || !isPictureRow(top, syntaxOf(wall))) return undefined;
  return /\d/.test(wall) && !/^[01seab]{3,}$/i.test(top.text) ? undefined : wall;
}

function floorsOf(wall: string): string {
  return /\d/.test(wall) ? '01'.replace(wall, '') : `${FLOOR_SIGNS.replace(wall, '')} \t`;
}

function syntaxOf(wall: string): PictureSyntax {
  const signs = wall + floorsOf(wall).trim();
  return { strokes: new RegExp(`[${signs.replace('-', '\\-')}]`, 'g'), letters: LETTERS };
}

export function readTiles(written: readonly PictureRow[], { style }: StyleOption): Maze {
  const rows = withoutSpacing(written);
  const top = rows[0]!;
  const wall = wallOf(rows.find(({ text }) => !OPEN_ROW.test(text)) ?? top) ?? WALL_SIGNS[0]!;
  const floors = floorsOf(wall);
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S|$/)), Infinity);
  const columns = top.text.length - indent;
  checkSides(LIMIT, rows, columns >> 1, rows.length >> 1);
  const short = rows.filter(({ text }) => text.length !== top.text.length);
  const refuseShort = (isWrong: (row: PictureRow) => boolean): void => {
    const row = short.find(isWrong);
    if (row) throw raggedRow(row, row.text.length - indent, top, columns, 'tiles');
  };
  // A space for a door in the east border is lost at the end of a line.
  const hasSpaceFloor = rows.some(({ text }) => /\s/.test(text.slice(indent)));
  refuseShort(({ text }) => !hasSpaceFloor || text.length > top.text.length);

  const startOf = (x: number): number => indent + x;
  const picture = readTilePicture(rows, columns, startOf, (x, y) => {
    const tile = rows[y]!.text[indent + x];
    if (tile && wall.includes(tile)) return undefined;
    if (!tile || floors.includes(tile)) return '';
    if (tile.search(LETTERS) === 0) return tile;
    const cause = `expected ${wall[0]!} (wall), ${floors[0]!} (floor), S, E or G, found ${show(tile)}`;
    throw new ParseError(cause, rows[y]!.number, indent + x + 1);
  });
  const isBlocks = style ? style === 'blocks' : isFreeBlocks(picture);
  refuseShort((row) => (isBlocks ? row.length < top.text.length : rows.indexOf(row) % 2 === 0));
  return toMaze(isBlocks ? readBlocks(picture) : readTileLattice(picture));
}

function readTileLattice(picture: TilePicture): WrittenMaze {
  const { rows, map, ends } = picture;
  const advice = ends.entry && ends.exit ? '. For free blocks, give the style "blocks"' : '';
  if (map.rows % 2 === 0) checkNoGap(rows, 'maze', ', and keep the spaces of a row with no wall');
  if (map.columns % 2 === 0 || map.rows % 2 === 0 || map.columns < 3) {
    const cause = `a tile grid has an odd number of columns and of rows, from 3, found ${map.columns}×${map.rows}: give one whole maze`;
    throw new ParseError(cause + advice, rows[0]!.number);
  }
  const maze = readLattice(picture, advice);
  // Among tiles, the two doors only stand in for the letters, so the border is closed again.
  for (const { x, y, side } of maze.doors) maze.bytes[y * maze.width + x]! |= 1 << side;
  return maze;
}

/** A space or a tab after every tile shows in the top wall, which would else be all doors. */
function withoutSpacing(rows: readonly PictureRow[]): readonly PictureRow[] {
  const top = rows[0]!.text;
  if (top.trim().length < 5 || rows.some(({ text }) => /\S\S/.test(text))) return rows;
  const indent = top.search(/\S/);
  return rows.map((row) => {
    const spaced = row.text.slice(indent);
    const text = top.includes('\t', indent)
      ? spaced.replace(/([^\t]?)\t/g, (_, tile: string) => tile || ' ')
      : spaced.replace(/(.)\s/g, '$1');
    return { ...row, text, length: text.length + ((row.length - row.text.length) >> 1) };
  });
}
