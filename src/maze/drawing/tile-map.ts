// A maze at twice its resolution, plus one: a tile for each cell, for each wall and for each post.
// Every picture in characters is drawn from this, and read back into it.

import type { Point } from '../../core/cell.js';
import {
  EAST_WALL,
  NORTH_WALL,
  OUTSIDE,
  PATTERN_CODE,
  PRINTABLE,
  SOUTH_WALL,
  WEST_WALL,
  type BareMaze,
} from '../codes.js';
import { lettersOf } from './picture.js';
import type { Maze } from '../maze.js';

// A tile is the character that the style 'tiles' writes for it.
export const WALL = 35;
export const FLOOR = 46;
export const TRAIL = 42;

export class TileMap {
  readonly tiles: Uint8Array;

  /** All wall. */
  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.tiles = new Uint8Array(columns * rows).fill(WALL);
  }

  indexOf({ x, y }: Point): number {
    return (2 * y + 1) * this.columns + 2 * x + 1;
  }

  row(row: number): Uint8Array {
    return this.tiles.subarray(row * this.columns, (row + 1) * this.columns);
  }

  /** The sides, as wall bits, on which the tile has a wall tile beside it. */
  wallsAround(column: number, row: number): number {
    const { tiles, columns } = this;
    const i = row * columns + column;
    return (
      (row > 0 && tiles[i - columns] === WALL ? NORTH_WALL : 0) |
      (column + 1 < columns && tiles[i + 1] === WALL ? EAST_WALL : 0) |
      (row + 1 < this.rows && tiles[i + columns] === WALL ? SOUTH_WALL : 0) |
      (column > 0 && tiles[i - 1] === WALL ? WEST_WALL : 0)
    );
  }
}

/** Posts and the pattern are wall. */
export function tileMapOf({ width, height, codes }: BareMaze): TileMap {
  const map = new TileMap(2 * width + 1, 2 * height + 1);
  const { tiles, columns } = map;
  for (let y = 0; y < height; y++) {
    const row = codes[y]!;
    const firstTile = map.indexOf({ x: 0, y });
    for (let x = 0; x < width; x++) {
      const tile = firstTile + 2 * x;
      const code = row.charCodeAt(x);
      if (code & OUTSIDE) continue;
      tiles[tile] = FLOOR;
      if (!(code & NORTH_WALL)) tiles[tile - columns] = FLOOR;
      if (!(code & EAST_WALL)) tiles[tile + 1] = FLOOR;
      if (!(code & SOUTH_WALL)) tiles[tile + columns] = FLOOR;
      if (!(code & WEST_WALL)) tiles[tile - 1] = FLOOR;
    }
  }
  return map;
}

/** The tiles of a maze with a path on them, and the letters of its ends on top. */
export function markedTileMap(maze: Maze, path: readonly Point[]): TileMap {
  const map = tileMapOf(maze);
  path.forEach((cell, i) => {
    const tile = map.indexOf(cell);
    map.tiles[tile] = TRAIL;
    map.tiles[(tile + map.indexOf(path[i - 1] ?? cell)) / 2] = TRAIL;
  });
  for (const [cell, letter] of lettersOf(maze)) map.tiles[map.indexOf(cell)] = letter.charCodeAt(0);
  return map;
}

/** The codes of the cells, for an odd number of rows and columns. `refuse` must throw. */
export function codesOf(
  map: TileMap,
  refuse: (cause: string, column: number, row: number) => never,
): Uint8Array {
  const { tiles, columns, rows } = map;
  const width = columns >> 1;
  const bytes = new Uint8Array(width * (rows >> 1));
  for (let row = 0; row < rows; row++) {
    const isCellRow = row % 2 === 1;
    for (let column = row % 2; column < columns; column += 2) {
      const isWall = tiles[row * columns + column] === WALL;
      if (!isCellRow && isWall) continue;
      const walls = map.wallsAround(column, row);
      if (isCellRow) {
        const code = (isWall ? OUTSIDE : 0) | PRINTABLE | walls;
        if (isWall && code !== PATTERN_CODE) refuse('a solid cell has an open side', column, row);
        bytes[(row >> 1) * width + (column >> 1)] = code;
      } else if (walls !== 0) {
        refuse('expected a post, where the end of a wall is', column, row);
      }
    }
  }
  return bytes;
}
