// Some of the cells of another shape. They stay where they were, and are numbered afresh in order.

import type { Point } from '../../core/cell.js';
import { boundsOf, HOLE, EXTERIOR, type Bounds, type TilingShape } from './shape.js';
import { polygonOf, type Side } from './side.js';

export class CutShape implements TilingShape {
  readonly cellCount: number;
  readonly isOnePiece = false;
  readonly wraps: boolean;
  readonly rowLength = null;
  /** For each cell of the whole, its number here, or `EXTERIOR`, or `HOLE`. */
  private readonly numbers: Int32Array;
  private knownBounds: Bounds | undefined;

  constructor(
    readonly whole: TilingShape,
    /** For each cell, its number in the whole. */
    readonly originals: Int32Array,
  ) {
    this.wraps = whole.wraps;
    this.cellCount = originals.length;
    // A tiling that wraps has no edge, so whatever is cut from it serves as its outside.
    this.numbers = new Int32Array(whole.cellCount).fill(whole.wraps ? EXTERIOR : HOLE);
    originals.forEach((original, cell) => (this.numbers[original] = cell));
    this.floodOutside();
  }

  across(cell: number): number[] {
    return this.whole.across(this.originals[cell]!).map((other) => this.numberOf(other));
  }

  around(cell: number): number[] {
    return this.whole.around(this.originals[cell]!).map((other) => this.numberOf(other));
  }

  sidesOf(cell: number): Side[] {
    return this.whole.sidesOf(this.originals[cell]!);
  }

  centerOf(cell: number): Point {
    return this.whole.centerOf(this.originals[cell]!);
  }

  cellAt(point: Point): number {
    return this.numberOf(this.whole.cellAt(point));
  }

  bounds(): Bounds {
    return (this.knownBounds ??= boundsOf(this.corners()));
  }

  private *corners(): Generator<Point> {
    for (let cell = 0; cell < this.cellCount; cell++) yield* polygonOf(this.sidesOf(cell));
  }

  private numberOf(original: number): number {
    return original < 0 ? EXTERIOR : this.numbers[original]!;
  }

  /** What was cut away is outside if it reaches the edge of the whole. */
  private floodOutside(): void {
    const { whole, numbers } = this;
    for (let start = 0; start < numbers.length; start++) {
      if (numbers[start] !== HOLE || !whole.across(start).includes(EXTERIOR)) continue;
      const pending = [start];
      numbers[start] = EXTERIOR;
      while (pending.length > 0) {
        for (const next of whole.across(pending.pop()!)) {
          if (next < 0 || numbers[next] !== HOLE) continue;
          numbers[next] = EXTERIOR;
          pending.push(next);
        }
      }
    }
  }
}
