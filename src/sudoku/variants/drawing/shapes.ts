// The shapes that several kinds of constraint are drawn with.

import type { Point } from '../../../core/cell.js';
import { SIDE } from '../../../digits/drawing/grid.js';
import { coordinates, toward, type Coordinates } from '../../drawing/geometry.js';

export function centreOf({ x, y }: Point): Coordinates {
  return [(x + 0.5) * SIDE, (y + 0.5) * SIDE];
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

/** The centres of a line's cells. A cell that directly follows itself is left out. */
export function centresAlong(cells: readonly Point[]): Coordinates[] {
  return cells.filter((cell, i) => i === 0 || keyOf(cell) !== keyOf(cells[i - 1]!)).map(centreOf);
}

/** Path data. A single position is a line of no length, which a round cap shows as a dot. */
export function polyline(points: readonly Coordinates[]): string {
  return `M${points.map(coordinates).join('L')}${points.length === 1 ? 'h0' : ''}`;
}

/** Path data for some lines. */
export function pathThrough(lines: readonly { cells: readonly Point[] }[]): string {
  return lines.map(({ cells }) => polyline(centresAlong(cells))).join('');
}

/** Path data for two strokes that meet at `tip`, and point away from `from`. */
export function chevron(
  from: Coordinates,
  tip: Coordinates,
  length: number,
  spread: number,
): string {
  const [x, y] = toward(tip, from, length);
  const [acrossX, acrossY] = [(y - tip[1]) * spread, (tip[0] - x) * spread];
  return polyline([[x + acrossX, y + acrossY], tip, [x - acrossX, y - acrossY]]);
}

export const ROUNDED = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
