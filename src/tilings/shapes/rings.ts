// A round cell with rings around it, each one unit deep. Cells are numbered from the middle outwards,
// and clockwise from the top within a ring.

import type { Point } from '../../core/cell.js';
import { EXTERIOR, type Bounds, type TilingShape } from './shape.js';
import { angleOf, circleSides, distanceBetween, FULL_TURN, polarPoint, type Side } from './side.js';

export const MAX_RINGS = 1000;

/** This gives the middle cell about the area of the largest of the others. */
const MIDDLE_RADIUS = 0.7;
const FIRST_RING_CELLS = 6;
/** A ring splits its cells in two when it would have this many times its number, or fewer. */
const FEWEST_CELLS_PER_RING = 4;

interface Ring {
  /** 0 for the middle cell. */
  readonly number: number;
  readonly first: number;
  readonly size: number;
}

export class RingShape implements TilingShape {
  readonly cellCount: number;
  readonly isOnePiece = true;
  readonly wraps = false;
  readonly rowLength = null;
  private readonly rings: Ring[] = [];
  private readonly radius: number;
  private readonly middle: Point;

  constructor(count: number) {
    let first = 0;
    let size = 1;
    for (let number = 0; number < count; number++) {
      if (number === 1) size = FIRST_RING_CELLS;
      else if (size <= FEWEST_CELLS_PER_RING * number) size *= 2;
      this.rings.push({ number, first, size });
      first += size;
    }
    this.cellCount = first;
    this.radius = outerRadiusOf(count - 1);
    this.middle = { x: this.radius, y: this.radius };
  }

  across(cell: number): number[] {
    const ring = this.ringOf(cell);
    const place = cell - ring.first;
    const outer = this.rings[ring.number + 1];
    const split = this.splitOf(ring);
    const outward: number[] = [];
    for (let i = 0; i < split; i++) {
      outward.push(outer ? outer.first + place * split + i : EXTERIOR);
    }
    const inner = this.rings[ring.number - 1];
    if (!inner) return outward;
    const inward = cellIn(inner, Math.floor((place * inner.size) / ring.size));
    return [...outward, cellIn(ring, place + 1), inward, cellIn(ring, place - 1)];
  }

  around(cell: number): number[] {
    const ring = this.ringOf(cell);
    const place = cell - ring.first;
    const cells = this.across(cell);
    for (const other of [this.rings[ring.number - 1], this.rings[ring.number + 1]]) {
      if (!other) continue;
      // The cells of that ring that reach this one's two ends from beyond them.
      const before = Math.ceil((place * other.size) / ring.size) - 1;
      const after = Math.floor(((place + 1) * other.size) / ring.size);
      cells.push(cellIn(other, before), cellIn(other, after));
    }
    return cells;
  }

  sidesOf(cell: number): Side[] {
    const center = this.middle;
    const ring = this.ringOf(cell);
    if (ring.number === 0) return circleSides(center, MIDDLE_RADIUS, FIRST_RING_CELLS);
    const outer = outerRadiusOf(ring.number);
    const inner = outer - 1;
    const span = FULL_TURN / ring.size;
    const start = (cell - ring.first) * span;
    const end = start + span;
    const split = this.splitOf(ring);
    const sweep = span / split;
    return [
      ...Array.from({ length: split }, (_, i) => ({
        center,
        radius: outer,
        startAngle: start + i * sweep,
        sweep,
      })),
      { from: polarPoint(center, outer, end), to: polarPoint(center, inner, end) },
      { center, radius: inner, startAngle: end, sweep: -span },
      { from: polarPoint(center, inner, start), to: polarPoint(center, outer, start) },
    ];
  }

  centerOf(cell: number): Point {
    const { number, first, size } = this.ringOf(cell);
    const radius = number === 0 ? 0 : outerRadiusOf(number) - 0.5;
    return polarPoint(this.middle, radius, ((cell - first + 0.5) * FULL_TURN) / size);
  }

  cellAt(point: Point): number {
    const ring = this.rings[Math.floor(distanceBetween(this.middle, point) + 1 - MIDDLE_RADIUS)];
    if (!ring) return EXTERIOR;
    return cellIn(ring, Math.floor((angleOf(this.middle, point) / FULL_TURN) * ring.size));
  }

  bounds(): Bounds {
    return { left: 0, top: 0, width: 2 * this.radius, height: 2 * this.radius };
  }

  /** How many sides a cell of the ring has on its outer arc. */
  private splitOf({ number, size }: Ring): number {
    if (number === 0) return FIRST_RING_CELLS;
    return (this.rings[number + 1]?.size ?? size) / size;
  }

  private ringOf(cell: number): Ring {
    const { rings } = this;
    let low = 0;
    let high = rings.length - 1;
    while (low < high) {
      const probe = (low + high + 1) >> 1;
      if (rings[probe]!.first <= cell) low = probe;
      else high = probe - 1;
    }
    return rings[low]!;
  }
}

function outerRadiusOf(ring: number): number {
  return MIDDLE_RADIUS + ring;
}

/** A place may be up to one turn before or after the ring's own. */
function cellIn({ first, size }: Ring, place: number): number {
  return first + ((place + size) % size);
}
