// A tile grid as text. The wall is the character that runs round the border, and the floor is the other.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, BlockLine, Form } from '../../core/text/form.js';
import { LONGEST_ROW } from '../../core/text/lines.js';
import { cellsOf } from '../../core/text/notes.js';
import { isOrnament, isPictureRow, pictureRowOf, takePicture } from '../../core/text/pictures.js';
import type { Ink, PictureRow } from '../../core/text/pictures.js';
import { fromBytes } from '../codes.js';
import { FLOOR, TileMap } from '../drawing/tile-map.js';
import type { Maze } from '../maze.js';
import { blocksDraft, isFreeBlocks } from './blocks.js';
import { MOST_TILES, toMaze, tooLarge, type Marks } from './draft.js';
import { latticeDraft } from './lattice.js';
import { addMark, LETTERS } from './picture-ends.js';

export interface StyleOption {
  readonly style?: string | undefined;
}

/** Each kind of wall, with all its spellings. */
const WALLS = ['#█▓■⬛', 'Xx', '*', '@', '%', '1', '0'];
/** With the signs of a path. */
const FLOORS = '.·_-⬜*•';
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
    const [ink, spell] = [inkOf(wall), /\d/.test(wall) ? digitsOf : pictureRowOf];
    if (isOrnament(block, ink, spell)) return [];
    const rows = takePicture(block, ink, MOST_TILES, spell);
    const { text } = rows.at(-1)!;
    const isUnderlined = /^-{3,}$/.test(text) && text.length !== rows[0]!.text.length;
    return readTiles(isUnderlined ? rows.slice(0, -1) : rows, options);
  },
};

export function formatTiles(map: TileMap): string {
  return Array.from({ length: map.rows }, (_, row) => fromBytes(map.row(row))).join('\n');
}

function rowOf(line: BlockLine): PictureRow {
  const digits = digitsOf(line);
  return BINARY.test(digits.text) ? digits : pictureRowOf(line);
}

/** The first row below those that are all floor, if it is as long as they are. Else the first of all. */
function firstWalledRow(block: Block): PictureRow {
  const top = rowOf(block.first);
  for (let i = 0, line = block.at(0); line && i < MOST_OPEN_ROWS; line = block.at(++i)) {
    const row = rowOf(line);
    if (row.number !== top.number + i || row.text.length !== top.text.length) break;
    if (!OPEN_ROW.test(row.text)) return row;
  }
  return top;
}

/** Digits may have any separators, brackets and comments. */
function digitsOf(line: BlockLine): PictureRow {
  const text = cellsOf(line.text.slice(0, LONGEST_ROW));
  return { number: line.number, text, length: text.length };
}

/** The wall of a picture that starts with this row, if one can. */
function wallOf(top: PictureRow): string | undefined {
  const first = /[^\s.·_⬜seabg-]/i.exec(top.text)?.[0];
  const wall = WALLS.find((signs) => first && signs.includes(first));
  if (!wall || top.text.length < 3 || !isPictureRow(top, inkOf(wall))) return undefined;
  return /\d/.test(wall) && !/^[01seab]{3,}$/i.test(top.text) ? undefined : wall;
}

function floorsOf(wall: string): string {
  return /\d/.test(wall) ? '01'.replace(wall, '') : `${FLOORS.replace(wall, '')} \t`;
}

function inkOf(wall: string): Ink {
  const signs = wall + floorsOf(wall).trim();
  return { strokes: new RegExp(`[${signs.replace('-', '\\-')}]`, 'g'), letters: LETTERS };
}

export function readTiles(written: readonly PictureRow[], { style }: StyleOption): Maze {
  const rows = withoutSpacing(written);
  const top = rows[0]!;
  const wall = wallOf(rows.find(({ text }) => !OPEN_ROW.test(text)) ?? top) ?? WALLS[0]!;
  const floors = floorsOf(wall);
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S|$/)), Infinity);
  const columns = top.text.length - indent;
  if (columns > MOST_TILES) throw tooLarge(top.number, 'columns');
  if (rows.length > MOST_TILES) throw tooLarge(rows.at(-1)!.number, 'rows');
  const hasSpaceFloor = rows.some(({ text }) => /\s/.test(text.slice(indent)));
  const ragged = ({ text, number }: PictureRow): ParseError => {
    const cause = `ragged rows: this one has ${text.length - indent} tiles, but line ${top.number} has ${columns}`;
    return new ParseError(cause, number);
  };
  // A space for a door in the east border is lost at the end of a line.
  const short = rows.filter(({ text }) => text.length !== top.text.length);
  const wrong = short.find(({ text }) => !hasSpaceFloor || text.length > top.text.length);
  if (wrong) throw ragged(wrong);

  const map = new TileMap(columns, rows.length);
  const marks: Marks = { goals: [] };
  rows.forEach(({ text, number }, y) => {
    for (let x = 0; x < columns; x++) {
      const tile = text[indent + x];
      if (tile && wall.includes(tile)) continue;
      map.tiles[y * columns + x] = FLOOR;
      if (!tile || floors.includes(tile)) continue;
      const column = indent + x + 1;
      if (tile.search(LETTERS) < 0) {
        const cause = `expected ${wall[0]!} (wall), ${floors[0]!} (floor), S, E or G, found ${show(tile)}`;
        throw new ParseError(cause, number, column);
      }
      addMark(marks, tile, { x, y, line: number, column });
    }
  });
  const cut = short.find(({ length }) => length < top.text.length);
  if (style === 'blocks' || (!style && isFreeBlocks(map, marks))) {
    if (cut) throw ragged(cut);
    return toMaze(blocksDraft(map, marks, rows));
  }
  const postRow = rows.find((row, y) => y % 2 === 0 && short.includes(row));
  if (postRow) throw ragged(postRow);
  return toMaze(latticeDraft(map, marks, rows, indent));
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
