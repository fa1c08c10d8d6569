// The A-Maze-ing rules on open areas and Pac-Man boards, which the generator keeps and the audit checks.

import { Cell } from '../core/cell.js';
import {
  countSides,
  EAST_WALL,
  NORTH_WALL,
  SOUTH_WALL,
  WALLS,
  WEST_WALL,
  type Size,
} from './codes.js';
import type { Grid } from './grid.js';

export const PAC_MAN_LOOPS = 2;

/** A dead end with a wall that could be opened: one that is neither the border nor the pattern's. */
export function isAvoidableDeadEnd(grid: Grid, cell: number): boolean {
  return countSides(grid.passages(cell)) === 1 && countSides(grid.insideSides(cell)) > 1;
}

/** Whether the 3×3 cells around `centre` have no wall between them. */
export function isOpenArea({ cells, stride }: Grid, centre: number): boolean {
  return (
    (cells[centre]! & WALLS) === 0 &&
    ((cells[centre - stride]! | cells[centre + stride]!) & (EAST_WALL | WEST_WALL)) === 0 &&
    ((cells[centre - 1]! | cells[centre + 1]!) & (NORTH_WALL | SOUTH_WALL)) === 0
  );
}

/** The one, two or four cells in the middle of a grid. */
export function middleCells({ width, height }: Size): Cell[] {
  const middles = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  return middles(height).flatMap((y) => middles(width).map((x) => new Cell(x, y)));
}

/** What a Pac-Man board lacks of its four corners and its centre, for which any middle cell will do. */
export function missingKeyCells(size: Size, isReachable: (cell: Cell) => boolean): Cell[] {
  const edges = (length: number): number[] => [...new Set([0, length - 1])];
  const corners = edges(size.height).flatMap((y) => edges(size.width).map((x) => new Cell(x, y)));
  const middle = middleCells(size);
  return [
    ...corners.filter((cell) => !isReachable(cell)),
    ...(middle.some(isReachable) ? [] : middle),
  ];
}
