// One side of a cell: a straight line or an arc of a circle. Sides run clockwise, so the cell lies on
// their right. Angles are in radians, clockwise from straight up.

import type { Point } from '../../core/cell.js';

export type Side = Segment | Arc;

interface Segment {
  readonly from: Point;
  readonly to: Point;
}

interface Arc {
  readonly center: Point;
  readonly radius: number;
  readonly startAngle: number;
  /** Negative for an arc that runs anticlockwise, which is one that curves into its cell. */
  readonly sweep: number;
}

export const FULL_TURN = 2 * Math.PI;

/** The most that the lines of an outline may stray from an arc, as a share of a cell. */
const TOLERANCE = 0.002;

export function polarPoint(center: Point, radius: number, angle: number): Point {
  return { x: center.x + radius * Math.sin(angle), y: center.y - radius * Math.cos(angle) };
}

/** From 0 to a full turn. */
export function angleOf(center: Point, { x, y }: Point): number {
  return (Math.atan2(x - center.x, center.y - y) + FULL_TURN) % FULL_TURN;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** A whole circle, as that many sides. */
export function circleSides(center: Point, radius: number, count: number): Side[] {
  const sweep = FULL_TURN / count;
  return Array.from({ length: count }, (_, i) => ({
    center,
    radius,
    startAngle: i * sweep,
    sweep,
  }));
}

export function lengthOf(side: Side): number {
  return 'radius' in side
    ? side.radius * Math.abs(side.sweep)
    : distanceBetween(side.from, side.to);
}

/** The point at a `share` of the way along a side, moved `inward` into the cell. */
export function pointOn(side: Side, share: number, inward = 0): Point {
  if ('radius' in side) {
    const { center, radius, startAngle, sweep } = side;
    return polarPoint(center, radius - Math.sign(sweep) * inward, startAngle + share * sweep);
  }
  const { from, to } = side;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const across = inward === 0 ? 0 : inward / lengthOf(side);
  return { x: from.x + share * dx - across * dy, y: from.y + share * dy + across * dx };
}

/** The corners of a polygon that follows the sides. */
export function polygonOf(sides: readonly Side[]): Point[] {
  return sides.flatMap((side) => {
    if (!('radius' in side)) return [side.from];
    // A chord over an angle a strays from its arc by about radius × a² / 8.
    const chords = Math.ceil(Math.abs(side.sweep) * Math.sqrt(side.radius / (8 * TOLERANCE)));
    return Array.from({ length: chords }, (_, i) => pointOn(side, i / chords));
  });
}
