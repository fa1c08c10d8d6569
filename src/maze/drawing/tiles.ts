// A maze as a grid of tiles, for games whose walls are as thick as their corridors.

import { checkArray, checkInteger, mismatch } from '../../core/check.js';
import { fromBytes, MAX_SIDE } from '../codes.js';
import { resolveEnds } from '../ends.js';
import { mazeOf, type Maze } from '../maze.js';
import { checkDrawable } from './picture.js';
import { codesOf, FLOOR, TileMap, tileMapOf, WALL } from './tile-map.js';

/**
 * The maze as `2 × height + 1` rows of `2 × width + 1` tiles: 1 for wall and 0 for floor. The cell
 * `x,y` is `rows[2 * y + 1][2 * x + 1]`, and the pattern is wall. The time grows with the cells.
 *
 * @throws `RangeError` past 10 million cells.
 * @example
 * ```ts
 * import { parse, toTiles } from 'puzzle-engines/maze';
 *
 * toTiles(parse('D7')); // → [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]
 * ```
 * @group Reading and writing
 */
export function toTiles(maze: Maze): number[][] {
  const map = tileMapOf(checkDrawable(maze));
  return Array.from({ length: map.rows }, (_, y) => {
    const tiles = map.row(y);
    const row = new Array<number>(map.columns);
    for (let x = 0; x < map.columns; x++) row[x] = tiles[x] === WALL ? 1 : 0;
    return row;
  });
}

/**
 * Reads what {@link toTiles} wrote, in one pass: 1 or true is wall, and 0 or false is floor. Tiles
 * have no entry or exit, so these are the first and the last cell; see {@link Maze.withEnds}.
 *
 * @throws `RangeError` or `TypeError`, with the tile, for a grid that is not of that shape.
 * @example
 * ```ts
 * import { fromTiles } from 'puzzle-engines/maze';
 *
 * fromTiles([[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]).walls({ x: 0, y: 0 }); // → 13
 * ```
 * @group Reading and writing
 */
export function fromTiles(rows: readonly (readonly (number | boolean)[])[]): Maze {
  const height = checkSpan('rows', rows);
  const width = checkSpan('rows[0]', rows[0]);
  for (let y = 0; y < height; y++) {
    const { length } = checkArray(`rows[${y}]`, rows[y]);
    if (length !== width) throw mismatch(`the length of rows[${y}]`, `${width}`, length, true);
  }
  const map = new TileMap(width, height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const tile: unknown = row[x];
      if (tile === 0 || tile === false) map.tiles[y * width + x] = FLOOR;
      else if (tile !== 1 && tile !== true) {
        throw mismatch(`rows[${y}][${x}]`, '0 or 1', tile, typeof tile === 'number');
      }
    }
  });
  const bytes = codesOf(map, (cause, x, y) => {
    throw new RangeError(`rows[${y}][${x}]: ${cause}`);
  });
  const layout = { width: width >> 1, height: height >> 1, codes: fromBytes(bytes) };
  if (!/[^_]/.test(layout.codes)) throw new RangeError('rows must hold a tile of floor');
  return mazeOf(layout, resolveEnds(layout, {}));
}

function checkSpan(name: string, list: unknown): number {
  const { length } = checkArray(name, list);
  if (length % 2 === 0) throw mismatch(`the length of ${name}`, 'odd', length, true);
  return checkInteger(`the length of ${name}`, length, 3, 2 * MAX_SIDE + 1);
}
