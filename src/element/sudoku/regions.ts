// How a Sudoku is cut up, with or without constraints.

import type { Point } from '../../index.js';
import type { House, Sudoku } from '../../sudoku/index.js';
import { cellsOf, type RegionMap } from '../digit-grid/engine.js';

export function regionMapOf(grid: Sudoku): RegionMap {
  const { size, regions, diagonals } = grid.shape;
  const sides = { width: size, height: size };
  return {
    ...sides,
    regions: cellsOf(sides).map((cell) => grid.regionAt(cell)),
    isIrregular: regions !== undefined,
    hasDiagonals: diagonals,
  };
}

export function isInHouse(grid: Sudoku, cell: Point, { kind, index }: House): boolean {
  const { x, y } = cell;
  if (kind === 'diagonal') return x === (index === 0 ? y : grid.size - 1 - y);
  return index === { row: y, column: x, region: grid.regionAt(cell) }[kind];
}
