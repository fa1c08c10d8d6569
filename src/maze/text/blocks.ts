// Free blocks, as courses draw them: each tile is a cell, and a wall tile is a masked one.

import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import { gapAbove, runsOf } from '../../core/text/rows.js';
import { EAST_WALL, MAX_SIDE, NORTH_WALL, PATTERN_CODE } from '../codes.js';
import { PRINTABLE, SOUTH_WALL, WALLS, WEST_WALL } from '../codes.js';
import { WALL, type TileMap } from '../drawing/tile-map.js';
import { tooLarge, type Draft, type Marks } from './draft.js';

/** A typing error breaks the lattice too, but at no more than one tile, and one in this many. */
const TILES_PER_ERROR = 100;

/** Whether the tiles have both letters, and break the lattice more than a typing error or a lost row does. */
export function isFreeBlocks(map: TileMap, { entry, exit, goals }: Marks): boolean {
  const { columns, rows, tiles } = map;
  if (!entry || !(exit ?? goals[0])) return false;
  if (columns % 2 === 0) return true;
  const faultsIn = (row: number, isCellRow: boolean): number => {
    let faults = 0;
    for (let column = Number(isCellRow); column < columns; column += 2) {
      const isWall = tiles[row * columns + column] === WALL;
      if (isWall !== isCellRow) continue;
      const walls = map.wallsAround(column, row);
      // Where a row is lost, those around it don't fit, so only a tile's own row counts.
      const sides = rows % 2 === 1 ? WALLS : EAST_WALL | WEST_WALL;
      if ((walls & sides) !== (isCellRow ? sides : 0)) faults++;
    }
    return faults;
  };
  let faults = 0;
  for (let row = 0; row < rows; row++) {
    faults +=
      rows % 2 === 1
        ? faultsIn(row, row % 2 === 1)
        : Math.min(faultsIn(row, true), faultsIn(row, false));
  }
  return faults > 1 + tiles.length / TILES_PER_ERROR;
}

export function blocksDraft(map: TileMap, marks: Marks, lines: readonly Line[]): Draft {
  const { columns: width, rows: height, tiles } = map;
  const firstLine = lines[0]!.number;
  if (Math.max(width, height) > MAX_SIDE) throw tooLarge(firstLine, 'rows and columns');
  const [, second] = runsOf(lines);
  if (second) throw gapAbove(second[0]!, 'maze');
  const bytes = tiles.map((tile, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const border =
      (y === 0 ? NORTH_WALL : 0) |
      (x === width - 1 ? EAST_WALL : 0) |
      (y === height - 1 ? SOUTH_WALL : 0) |
      (x === 0 ? WEST_WALL : 0);
    return tile === WALL ? PATTERN_CODE : PRINTABLE | border | map.wallsAround(x, y);
  });

  // A picture whose sides are walled, and whose top or bottom is far from it, has lost a row there.
  const hasWalledSides = lines.every(
    (_, y) => map.row(y)[0] === WALL && map.row(y).at(-1) === WALL,
  );
  const open = [0, height - 1].find((y) => map.row(y).filter((tile) => tile !== WALL).length > 2);
  if (hasWalledSides && open !== undefined) {
    throw new ParseError(
      'the text seems cut short: this row should be a wall',
      lines[open]!.number,
    );
  }
  return { width, height, bytes, firstLine, ...marks };
}
