// Doors: the gaps in the outer wall at the entry and the exit, and the arrows that mark them.

import type { Pen } from '../../../core/drawing/pen.js';
import { rounded, type Projection } from '../../../tilings/projection.js';
import { EXTERIOR, type TilingShape } from '../../../tilings/shapes/shape.js';
import { angleOf, distanceBetween, FULL_TURN, pointOn } from '../../../tilings/shapes/side.js';
import { drawArrow, CELL_SIDE } from '../../drawing/marks.js';

/** For each cell that has a door, its side. */
export type Doors = ReadonlyMap<number, number>;

/** Each end that is on the outer edge opens on the side that lies farthest from the middle. */
export function doorsOf(shape: TilingShape, ends: readonly number[]): Doors {
  const { left, top, width, height } = shape.bounds();
  const middle = { x: left + width / 2, y: top + height / 2 };
  const doors = new Map<number, number>();
  for (const cell of ends) {
    const reaches = shape.sidesOf(cell).map((side) => distanceBetween(middle, pointOn(side, 0.5)));
    const outer = shape.across(cell).flatMap((other, side) => (other === EXTERIOR ? [side] : []));
    const [side] = outer.sort((a, b) => rounded(reaches[b]! - reaches[a]!));
    if (side !== undefined) doors.set(cell, side);
  }
  return doors;
}

export interface Arrow {
  readonly cell: number;
  readonly side: number;
  readonly pointsIn: boolean;
  /** In cells. Where another part of the maze is in the way, it is 1. */
  readonly length: number;
}

export function drawDoor(
  pen: Pen,
  projection: Projection,
  shape: TilingShape,
  arrow: Arrow,
): string {
  const side = shape.sidesOf(arrow.cell)[arrow.side]!;
  const length = shape.cellAt(pointOn(side, 0.5, -arrow.length)) < 0 ? arrow.length : 1;
  const middle = pointOn(side, 0.5, -length / 2);
  const outward = (360 * angleOf(pointOn(side, 0.5), middle)) / FULL_TURN;
  const heading = Math.round(arrow.pointsIn ? outward + 180 : outward) % 360;
  const { x, y } = projection.place(middle);
  return drawArrow(pen, `translate(${x} ${y}) rotate(${heading}) scale(${length * CELL_SIDE})`);
}
