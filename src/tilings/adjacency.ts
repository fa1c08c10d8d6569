// Who is next to whom, as a table that an engine's hot loops can read. It holds the distance from a
// cell's number to each neighbour's, so that cells that are alike can share their entries: a million
// hexagons take 4 MB, not 28.

import type { Task } from '../core/driver.js';
import { distinctNeighbors } from './shapes/shape.js';
import { shapeOf, type Tiling } from './tiling.js';

export interface Adjacency {
  readonly cellCount: number;
  /** Where each cell's entries start. The entry before them is their count. */
  readonly starts: Int32Array;
  /** In increasing order for each cell. */
  readonly offsets: Int32Array;
  /** The most neighbours that a cell has. */
  readonly maxDegree: number;
}

/** By a side, or by a side or a corner. */
export type Contact = 'across' | 'around';

const CELLS_PER_PAUSE = 2048;
/** The first row differs from the rest, and the next two are the ones that repeat. */
const ROWS_BEFORE_REPEAT = 3;

const tables = {
  across: /* @__PURE__ */ new WeakMap<object, Adjacency>(),
  around: /* @__PURE__ */ new WeakMap<object, Adjacency>(),
};

/** Built on first use, and kept for as long as the tiling. */
export function* adjacencyOf(tiling: Tiling, contact: Contact): Task<Adjacency> {
  const shape = shapeOf(tiling);
  const known = tables[contact].get(shape);
  if (known) return known;

  const { cellCount, rowLength } = shape;
  const starts = new Int32Array(cellCount);
  const list = new OffsetList();
  function* addCells(first: number, end: number): Task<void> {
    for (let cell = first; cell < end; cell++) {
      starts[cell] = list.add(cell, distinctNeighbors(cell, shape[contact](cell)));
      if ((cell + 1) % CELLS_PER_PAUSE === 0) yield;
    }
  }

  const width = rowLength ?? cellCount;
  let row = Math.min(cellCount, ROWS_BEFORE_REPEAT * width);
  yield* addCells(0, row);
  for (; row < cellCount - width; row += width)
    starts.copyWithin(row, row - 2 * width, row - width);
  yield* addCells(row, cellCount);

  const offsets = list.entries.slice(0, list.length);
  const adjacency = { cellCount, starts, offsets, maxDegree: list.maxDegree };
  tables[contact].set(shape, adjacency);
  return adjacency;
}

export function degreeOf({ starts, offsets }: Adjacency, cell: number): number {
  return offsets[starts[cell]! - 1]!;
}

/** A `side` is a place in the cell's list of neighbours. */
export function neighborAt({ starts, offsets }: Adjacency, cell: number, side: number): number {
  return cell + offsets[starts[cell]! + side]!;
}

class OffsetList {
  /** Room for the longest list of all, so that doubling it always makes room for another. */
  entries = new Int32Array(1024);
  length = 0;
  maxDegree = 0;
  private lastStart = 0;

  /** Returns where the cell's offsets start. */
  add(cell: number, neighbors: readonly number[]): number {
    const { entries, lastStart } = this;
    const isAsLast =
      entries[lastStart - 1] === neighbors.length &&
      neighbors.every((neighbor, side) => entries[lastStart + side] === neighbor - cell);
    if (isAsLast) return lastStart;
    if (this.length + neighbors.length >= this.entries.length) {
      const longer = new Int32Array(2 * this.entries.length);
      longer.set(this.entries);
      this.entries = longer;
    }
    this.maxDegree = Math.max(this.maxDegree, neighbors.length);
    this.entries[this.length++] = neighbors.length;
    this.lastStart = this.length;
    for (const neighbor of neighbors) this.entries[this.length++] = neighbor - cell;
    return this.lastStart;
  }
}
