// Where things go in a picture.

import type { Point } from '../../core/cell.js';
import { SIDE } from '../../digits/drawing/grid.js';

const MARK_SPACING = 14;

/** The middle of a pencil mark. Each digit has its own place, three to a row. */
export function centreOfMark({ x, y }: Point, digit: number): Point {
  return {
    x: (x + 0.5) * SIDE + (((digit - 1) % 3) - 1) * MARK_SPACING,
    y: (y + 0.5) * SIDE + (Math.floor((digit - 1) / 3) - 1) * MARK_SPACING,
  };
}

/** `fill` is the attribute, as a pen gives it. */
export function fillCells(cells: readonly Point[], fill: string): string {
  const squares = cells.map(({ x, y }) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`);
  return cells.length === 0 ? '' : `<path d="${squares.join('')}" ${fill}/>`;
}
