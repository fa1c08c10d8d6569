// How the solver reads a position on the square grid.

import type { Point } from '../../core/cell.js';
import type { OpenNumber } from '../explaining/step.js';
import { checkPosition, FLAGGED, type Position } from '../position.js';
import { Grid } from './grid.js';
import type { Naming, PositionReader } from './position-reader.js';
import { knowledgeOf } from './square-knowledge.js';

export function squareReader(position: Position): PositionReader<Point, OpenNumber> {
  const { width, height, rows } = checkPosition(position);
  const grid = new Grid(width, height);
  return {
    cellCount: grid.cellCount,
    naming: squareNaming(grid, ({ x, y }) => Number(rows[y]![x])),
    knowledge: () => knowledgeOf(position, grid),
    flags: () => flagsOf(position, grid),
  };
}

export function squareNaming(
  grid: Grid,
  numberAt: (point: Point) => number,
): Naming<Point, OpenNumber> {
  return {
    place: (cell) => grid.pointOf(cell),
    number: (cell) => {
      const point = grid.pointOf(cell);
      return { x: point.x, y: point.y, value: numberAt(point) };
    },
  };
}

function flagsOf({ rows }: Position, grid: Grid): number[] {
  const flags: number[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(FLAGGED); x >= 0; x = row.indexOf(FLAGGED, x + 1)) {
      flags.push(grid.cellAt(x, y));
    }
  });
  return flags;
}
