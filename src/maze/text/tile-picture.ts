// What every picture of a maze is read into: a wall or a floor for each tile, and the letters on them.

import { ParseError } from '../../core/errors.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { FLOOR, TileMap } from '../drawing/tile-map.js';
import type { WrittenEnds } from './written-maze.js';

export const LETTERS = /[seabg]/gi;

export interface TilePicture {
  /** A line for each row of tiles. */
  readonly rows: readonly PictureRow[];
  readonly map: TileMap;
  /** In tiles, not in cells. */
  readonly ends: WrittenEnds;
  /** Where a column of tiles starts in its line, from 0. */
  readonly startOf: (x: number) => number;
}

/** `floorAt` gives undefined for a wall. For a floor it gives the letter on it, or else nothing. */
export function readTilePicture(
  rows: readonly PictureRow[],
  columns: number,
  startOf: (x: number) => number,
  floorAt: (x: number, y: number) => string | undefined,
): TilePicture {
  const map = new TileMap(columns, rows.length);
  const ends: WrittenEnds = { goals: [] };
  for (const [y, { text, number }] of rows.entries()) {
    for (let x = 0; x < columns; x++) {
      const letter = floorAt(x, y);
      if (letter !== undefined) map.tiles[y * columns + x] = FLOOR;
      if (!letter) continue;
      const end = { x, y, line: number, column: text.indexOf(letter, startOf(x)) + 1 };
      const name = /[sa]/i.test(letter) ? 'entry' : 'exit';
      if (/g/i.test(letter)) ends.goals.push(end);
      else if (!ends[name]) ends[name] = end;
      else {
        const cause = `a second ${name}: there is one on line ${ends[name].line} already`;
        throw new ParseError(cause, number, end.column);
      }
    }
  }
  return { rows, map, ends, startOf };
}
