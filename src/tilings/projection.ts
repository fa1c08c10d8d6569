// Where a tiling lies in a picture, and the SVG path data of its cells. Paths are in pixels.

import type { Point } from '../core/cell.js';
import { PathData } from '../core/drawing/path-data.js';
import { DISC_RADIUS } from './shapes/graph.js';
import type { Bounds, TilingShape } from './shapes/shape.js';
import { distanceBetween, pointOn, type Side } from './shapes/side.js';
import { describeTiling, shapeOf, type Tiling } from './tiling.js';

/** At up to a hundred bytes for each, a picture is still a string that every runtime can hold. */
const MAX_DRAWN_CELLS = 1_000_000;

export class Projection {
  /** The size of the picture, margins included. With `cellSide`, it is what `svgDocument` takes. */
  readonly width: number;
  readonly height: number;
  private readonly shape: TilingShape;
  private readonly bounds: Bounds;

  constructor(
    tiling: Tiling,
    /** The pixels in one unit of the tiling, which is the width of a circle that fits in a cell. */
    readonly cellSide: number,
    private readonly margin: number,
  ) {
    if (tiling.cellCount > MAX_DRAWN_CELLS) {
      throw new RangeError(
        `a drawing has at most ${MAX_DRAWN_CELLS} cells, received ${describeTiling(tiling)}`,
      );
    }
    this.shape = shapeOf(tiling);
    this.bounds = this.shape.bounds();
    this.width = rounded(this.bounds.width * cellSide + 2 * margin);
    this.height = rounded(this.bounds.height * cellSide + 2 * margin);
  }

  /** A point of the tiling, in pixels. */
  place({ x, y }: Point): Point {
    const { bounds, cellSide, margin } = this;
    return {
      x: rounded((x - bounds.left) * cellSide + margin),
      y: rounded((y - bounds.top) * cellSide + margin),
    };
  }

  centerOf(cell: number): Point {
    return this.place(this.shape.centerOf(cell));
  }

  /** The closed path around a cell. */
  outlineOf(cell: number): string {
    return `${this.pathAlong(this.shape.sidesOf(cell))}z`;
  }

  /** A path along lines and arcs, which is lifted wherever one does not start at the end of the last. */
  pathAlong(sides: Iterable<Side>): string {
    const moves = new PathData();
    let end = '';
    for (const side of sides) {
      const start = this.coordinatesOf(pointOn(side, 0));
      if (start !== end) moves.add(`M${start}`);
      end = this.coordinatesOf(pointOn(side, 1));
      if ('radius' in side) {
        const radius = rounded(side.radius * this.cellSide);
        const isLarge = Math.abs(side.sweep) > Math.PI;
        moves.add(`A${radius} ${radius} 0 ${Number(isLarge)} ${Number(side.sweep > 0)} ${end}`);
      } else {
        moves.add(`L${end}`);
      }
    }
    return moves.text;
  }

  /** On a graph, whose cells are discs, the line from the rim of one to the rim of another. */
  linkBetween(cell: number, other: number): Side {
    const line = { from: this.shape.centerOf(cell), to: this.shape.centerOf(other) };
    const share = DISC_RADIUS / distanceBetween(line.from, line.to);
    return { from: pointOn(line, share), to: pointOn(line, 1 - share) };
  }

  /** A point of the tiling, as path data. */
  coordinatesOf(point: Point): string {
    const { x, y } = this.place(point);
    return `${x} ${y}`;
  }
}

/** To a hundredth of a pixel. Adding 0 turns -0 into 0. */
export function rounded(pixels: number): number {
  return Math.round(pixels * 100) / 100 + 0;
}
