// Any graph. It has no geometry of its own, so its cells are discs around a circle, clockwise from
// the top, where a line between two of them is easy to follow.

import type { Point } from '../../core/cell.js';
import { checkArray, checkInteger } from '../../core/check.js';
import { distinctNeighbors, MAX_CELLS, EXTERIOR, type Bounds, type TilingShape } from './shape.js';
import { angleOf, circleSides, distanceBetween, FULL_TURN, polarPoint, type Side } from './side.js';

const MAX_NEIGHBORS = 1000;
const MAX_LISTED = 16_000_000;
export const DISC_RADIUS = 0.5;
/** From the centre of one disc to that of the next. */
const SPACING = 1.6;

export class GraphShape implements TilingShape {
  readonly cellCount: number;
  readonly isOnePiece = false;
  readonly wraps = false;
  readonly rowLength = null;
  /** The neighbours of a cell run from `starts[cell]` to `starts[cell + 1]`, in increasing order. */
  private readonly starts: Int32Array;
  private readonly neighbors: Int32Array;
  private readonly radius: number;
  private readonly middle: Point;

  constructor(lists: unknown) {
    const given = checkArray('neighbors', lists);
    const cellCount = checkInteger('the number of cells', given.length, 1, MAX_CELLS);
    this.cellCount = cellCount;
    this.starts = new Int32Array(cellCount + 1);
    this.neighbors = new Int32Array(countListed(given));
    for (let cell = 0; cell < cellCount; cell++) {
      const list = checkNeighbors(cell, given[cell] as unknown[], cellCount);
      this.neighbors.set(list, this.starts[cell]);
      this.starts[cell + 1] = this.starts[cell]! + list.length;
    }
    this.checkMutual();
    this.radius = cellCount === 1 ? 0 : SPACING / 2 / Math.sin(Math.PI / cellCount);
    this.middle = { x: this.radius + DISC_RADIUS, y: this.radius + DISC_RADIUS };
  }

  /** A disc's sides lead nowhere, so these are not in their order. */
  across(cell: number): number[] {
    const list: number[] = [];
    for (let i = this.starts[cell]!; i < this.starts[cell + 1]!; i++) list.push(this.neighbors[i]!);
    return list;
  }

  around(cell: number): number[] {
    return this.across(cell);
  }

  sidesOf(cell: number): Side[] {
    return circleSides(this.centerOf(cell), DISC_RADIUS, 4);
  }

  centerOf(cell: number): Point {
    return polarPoint(this.middle, this.radius, (cell * FULL_TURN) / this.cellCount);
  }

  cellAt(point: Point): number {
    const { cellCount } = this;
    const cell = Math.round((angleOf(this.middle, point) / FULL_TURN) * cellCount) % cellCount;
    return distanceBetween(point, this.centerOf(cell)) <= DISC_RADIUS ? cell : EXTERIOR;
  }

  bounds(): Bounds {
    return { left: 0, top: 0, width: 2 * this.middle.x, height: 2 * this.middle.y };
  }

  private checkMutual(): void {
    const { starts, neighbors } = this;
    // Cells are taken in increasing order, so each list is searched from where it was left.
    const cursors = starts.slice();
    for (let cell = 0; cell < this.cellCount; cell++) {
      for (const other of this.across(cell)) {
        const end = starts[other + 1]!;
        while (cursors[other]! < end && neighbors[cursors[other]!]! < cell) cursors[other]!++;
        if (cursors[other]! < end && neighbors[cursors[other]!] === cell) continue;
        throw new RangeError(
          `neighbours must be mutual, but cell ${cell} lists ${other}, and cell ${other} does not list ${cell}`,
        );
      }
    }
  }
}

function countListed(lists: readonly unknown[]): number {
  let total = 0;
  for (let cell = 0; cell < lists.length; cell++) {
    const { length } = checkArray(`the neighbours of cell ${cell}`, lists[cell]);
    total += checkInteger(`the number of neighbours of cell ${cell}`, length, 0, MAX_NEIGHBORS);
  }
  return checkInteger('the number of neighbours in all', total, 0, MAX_LISTED);
}

function checkNeighbors(cell: number, list: readonly unknown[], cellCount: number): number[] {
  const name = `a neighbour of cell ${cell}`;
  const others: number[] = [];
  for (const other of list) others.push(checkInteger(name, other, 0, cellCount - 1));
  if (others.includes(cell)) {
    throw new RangeError(`cell ${cell} must not list itself as a neighbour`);
  }
  return distinctNeighbors(cell, others);
}
