// A maze as a grid of tiles, for games in which a wall takes up space.

import type { Point } from '../../core/cell.js';
import { checkArray, checkBoolean, checkInteger, checkObject, mismatch } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import type { Area } from '../area.js';
import { bareMazeOf, hasCell, MAX_SIDE } from '../codes.js';
import { resolveEnds } from '../ends.js';
import { mazeOf, type Maze } from '../maze.js';
import { checkDrawable } from './picture.js';
import { codesOf, FLOOR, TileMap, tileMapOf, WALL } from './tile-map.js';

/**
 * The options of {@link toTiles}.
 *
 * @group Reading and writing
 */
export interface TileOptions {
  /** The width of a corridor, in tiles, from 1 (the default) to 1,000. */
  readonly corridor?: number | undefined;
  /** The thickness of a wall, in tiles, from 1 (the default) to 1,000. */
  readonly wall?: number | undefined;
  /**
   * Whether a corner between four cells is wall even when no wall touches it, as within a room. The
   * default is true. With false, such a corner is floor.
   */
  readonly pillars?: boolean | undefined;
}

const MAX_WIDTH = 1000;
const MAX_TILES = 50_000_000;

/**
 * Converts a maze to a 2D array of tiles for a game: 1 for wall and 0 for floor. The pattern is wall.
 *
 * By default there are `2 × height + 1` rows of `2 × width + 1` tiles, and the cell `x,y` is
 * `rows[2 * y + 1][2 * x + 1]`. {@link tilesOf} finds a cell at other widths. The time grows with the
 * tiles.
 *
 * @throws `RangeError` past 10 million cells or 50 million tiles, or for a wrong option.
 * @example
 * ```ts
 * import { parse, toTiles } from 'puzzle-engines/maze';
 *
 * toTiles(parse('D7')); // → [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]
 * toTiles(parse('D7'), { corridor: 2 })[1]; // → [1, 0, 0, 0, 0, 0, 1]
 * ```
 * @group Reading and writing
 */
export function toTiles(maze: Maze, options: TileOptions = {}): number[][] {
  const { width, height } = checkDrawable(maze);
  const { corridor, wall } = checkWidths(options);
  const { pillars = true } = options;
  const columns = width * (corridor + wall) + wall;
  const rows = height * (corridor + wall) + wall;
  if (columns * rows > MAX_TILES) {
    throw new RangeError(`a tile grid has at most ${MAX_TILES} tiles, received ${columns}×${rows}`);
  }
  const map = tileMapOf(maze);
  if (!checkBoolean('pillars', pillars)) removePillars(map);

  // In the map, walls have the even rows and columns, and cells the odd ones.
  const placeInMap = (tile: number): number =>
    2 * Math.floor(tile / (corridor + wall)) + (tile % (corridor + wall) < wall ? 0 : 1);
  const mapColumns = Int32Array.from({ length: columns }, (_, x) => placeInMap(x));
  return Array.from({ length: rows }, (_, y) => {
    const tiles = map.row(placeInMap(y));
    const row = new Array<number>(columns);
    for (let x = 0; x < columns; x++) row[x] = tiles[mapColumns[x]!] === WALL ? 1 : 0;
    return row;
  });
}

/**
 * The floor tiles of a cell or of a room, in the rows that {@link toTiles} gives with these options.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { tilesOf } from 'puzzle-engines/maze';
 *
 * tilesOf({ x: 2, y: 0 }, { corridor: 3 }); // → { x: 9, y: 1, width: 3, height: 3 }
 * tilesOf({ x: 0, y: 0, width: 2, height: 3 }); // → { x: 1, y: 1, width: 3, height: 5 }
 * ```
 * @group Reading and writing
 */
export function tilesOf(place: Point | Area, options: TileOptions = {}): Area {
  const { x, y, width = 1, height = 1 } = checkObject('place', place);
  const { corridor, wall } = checkWidths(options);
  const pitch = corridor + wall;
  return {
    x: checkInteger('x', x, 0, MAX_SIDE - 1) * pitch + wall,
    y: checkInteger('y', y, 0, MAX_SIDE - 1) * pitch + wall,
    width: checkInteger('width', width, 1, MAX_SIDE) * pitch - wall,
    height: checkInteger('height', height, 1, MAX_SIDE) * pitch - wall,
  };
}

function checkWidths(options: TileOptions): { corridor: number; wall: number } {
  const { corridor = 1, wall = 1 } = checkOptions(options, {
    corridor: true,
    wall: true,
    pillars: true,
  });
  return {
    corridor: checkInteger('corridor', corridor, 1, MAX_WIDTH),
    wall: checkInteger('wall', wall, 1, MAX_WIDTH),
  };
}

function removePillars(map: TileMap): void {
  for (let row = 0; row < map.rows; row += 2) {
    for (let column = 0; column < map.columns; column += 2) {
      if (map.wallsAround(column, row) === 0) map.tiles[row * map.columns + column] = FLOOR;
    }
  }
}

/**
 * Reads what {@link toTiles} wrote with its default widths: 1 or true is wall, and 0 or false is floor.
 * Tiles have no entry or exit, so the ends are the first and the last cell; see {@link Maze.withEnds}.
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
  const bare = bareMazeOf(bytes, width >> 1);
  if (!bare.codes.some(hasCell)) throw new RangeError('rows must hold a tile of floor');
  return mazeOf(bare, resolveEnds(bare, {}));
}

function checkSpan(name: string, list: unknown): number {
  const { length } = checkArray(name, list);
  if (length % 2 === 0) throw mismatch(`the length of ${name}`, 'odd', length, true);
  return checkInteger(`the length of ${name}`, length, 3, 2 * MAX_SIDE + 1);
}
