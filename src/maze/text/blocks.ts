// Free blocks, as courses draw them: each tile is a cell, and a wall tile is a masked one.

import { ParseError } from '../../core/errors.js';
import { checkNoGap, checkSides } from '../../core/text/rows.js';
import { EAST_WALL, NORTH_WALL, PATTERN_CODE, PRINTABLE } from '../codes.js';
import { SOUTH_WALL, WALLS, WEST_WALL } from '../codes.js';
import { WALL } from '../drawing/tile-map.js';
import type { TilePicture } from './tile-picture.js';
import { LIMIT, type WrittenMaze } from './written-maze.js';

/** A typing error breaks the lattice too, but at no more than one tile, and one in this many. */
const TILES_PER_ERROR = 100;

/** Whether the tiles have both letters, and break the lattice more than a typing error or a lost row does. */
export function isFreeBlocks({ map, ends }: TilePicture): boolean {
  const { columns, rows, tiles } = map;
  if (!ends.entry || !(ends.exit ?? ends.goals[0])) return false;
  if (columns % 2 === 0) return true;
  // Where a row is lost, those around it don't fit, so each row is tried alone, as cells and as posts.
  const mayLackRow = rows % 2 === 0;
  const sides = mayLackRow ? EAST_WALL | WEST_WALL : WALLS;
  const faultsIn = (y: number, isCellRow: boolean): number => {
    let faults = 0;
    for (let x = Number(isCellRow); x < columns; x += 2) {
      if ((tiles[y * columns + x] === WALL) !== isCellRow) continue;
      if ((map.wallsAround(x, y) & sides) !== (isCellRow ? sides : 0)) faults++;
    }
    return faults;
  };
  let faults = 0;
  for (let y = 0; y < rows; y++) {
    faults += mayLackRow ? Math.min(faultsIn(y, true), faultsIn(y, false)) : faultsIn(y, y % 2 > 0);
  }
  return faults > 1 + tiles.length / TILES_PER_ERROR;
}

export function readBlocks({ rows, map, ends }: TilePicture): WrittenMaze {
  const { columns: width, rows: height, tiles } = map;
  checkSides(LIMIT, rows, width);
  checkNoGap(rows, 'maze');
  const bytes = tiles.map((tile, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const border =
      (y === 0 ? NORTH_WALL : 0) |
      (x === width - 1 ? EAST_WALL : 0) |
      (y === height - 1 ? SOUTH_WALL : 0) |
      (x === 0 ? WEST_WALL : 0);
    return tile === WALL ? PATTERN_CODE : PRINTABLE | border | map.wallsAround(x, y);
  });

  // If both sides are walls, a top or a bottom with more than two gaps shows that a row was lost.
  const hasSideWalls = rows.every((_, y) => map.row(y)[0] === WALL && map.row(y).at(-1) === WALL);
  const open = [0, height - 1].find((y) => map.row(y).filter((tile) => tile !== WALL).length > 2);
  if (hasSideWalls && open !== undefined) {
    throw new ParseError('the text seems cut short: this row should be a wall', rows[open]!.number);
  }
  return { width, height, bytes, firstLine: rows[0]!.number, ...ends };
}
