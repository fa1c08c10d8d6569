// A pattern laid out in rows and columns, with its cells numbered row by row.

import type { Point } from '../../core/cell.js';
import type { Vector, LatticePattern, CellForm } from './patterns.js';
import { boundsOf, EXTERIOR, type Bounds, type TilingShape } from './shape.js';
import { distanceBetween, polygonOf, type Side } from './side.js';

export class LatticeShape implements TilingShape {
  readonly cellCount: number;
  readonly isOnePiece: boolean;
  readonly rowLength: number;

  constructor(
    private readonly pattern: LatticePattern,
    width: number,
    private readonly height: number,
    readonly wraps: boolean,
  ) {
    this.rowLength = width;
    this.cellCount = width * height;
    // A single column of triangles falls into pairs.
    this.isOnePiece = width > 1;
  }

  across(cell: number): number[] {
    return this.tileOf(cell).across.map((step) => this.follow(cell, step));
  }

  around(cell: number): number[] {
    const { across, diagonal } = this.tileOf(cell);
    return across.concat(diagonal).map((step) => this.follow(cell, step));
  }

  sidesOf(cell: number): Side[] {
    const center = this.centerOf(cell);
    const corners = this.tileOf(cell).corners.map(([x, y]) => ({
      x: center.x + x,
      y: center.y + y,
    }));
    return corners.map((from, i) => ({ from, to: corners[(i + 1) % corners.length]! }));
  }

  centerOf(cell: number): Point {
    return this.centerAt(cell % this.rowLength, Math.floor(cell / this.rowLength));
  }

  /** In all three patterns, a point lies in the cell whose centre is nearest. */
  cellAt(point: Point): number {
    const column = Math.floor(point.x / this.pattern.columnWidth);
    const row = Math.floor(point.y / this.pattern.rowHeight);
    if (column < 0 || row < 0 || column > this.rowLength || row > this.height) return EXTERIOR;
    let nearest = EXTERIOR;
    let shortest = Infinity;
    for (let y = row - 1; y <= row; y++) {
      for (let x = column - 1; x <= column; x++) {
        const distance = distanceBetween(point, this.centerAt(x, y));
        if (distance > shortest) continue;
        shortest = distance;
        nearest = this.numberOf(x, y);
      }
    }
    return nearest;
  }

  bounds(): Bounds {
    const { rowLength, cellCount } = this;
    const extremes = [rowLength - 1, Math.min(2 * rowLength, cellCount) - 1, cellCount - 1];
    return boundsOf([{ x: 0, y: 0 }, ...extremes.flatMap((cell) => polygonOf(this.sidesOf(cell)))]);
  }

  private tileOf(cell: number): CellForm {
    return this.pattern.tileAt(cell % this.rowLength, Math.floor(cell / this.rowLength));
  }

  private centerAt(x: number, y: number): Point {
    const { columnWidth, rowHeight, tileAt } = this.pattern;
    const { center } = tileAt(x, y);
    return { x: x * columnWidth + center[0], y: y * rowHeight + center[1] };
  }

  private numberOf(x: number, y: number): number {
    const isInside = x >= 0 && x < this.rowLength && y >= 0 && y < this.height;
    return isInside ? y * this.rowLength + x : EXTERIOR;
  }

  private follow(cell: number, step: Vector): number {
    const { rowLength: width, height } = this;
    const x = (cell % width) + step[0];
    const y = Math.floor(cell / width) + step[1];
    if (!this.wraps) return this.numberOf(x, y);
    // An odd number of staggered rows ends in a row like the first, so they join half a column apart.
    const twist = Number(this.pattern.isStaggered && y < 0 && height % 2 === 1);
    return this.numberOf((x + twist + width) % width, (y + height) % height);
  }
}
