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

/** Between two pauses, this many entries are worked out, or this many cells are copied. */
const ENTRIES_PER_PAUSE = 4096;
const COPIES_PER_PAUSE = 2 ** 16;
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
  let entries = 0;
  function* addCells(first: number, end: number): Task<void> {
    for (let cell = first; cell < end; cell++) {
      const neighbors = distinctNeighbors(cell, shape[contact](cell));
      starts[cell] = list.add(neighbors.map((neighbor) => neighbor - cell));
      entries += 1 + neighbors.length;
      if (entries < ENTRIES_PER_PAUSE) continue;
      entries = 0;
      list.endPiece();
      yield;
    }
  }

  const width = rowLength ?? cellCount;
  let row = Math.min(cellCount, ROWS_BEFORE_REPEAT * width);
  yield* addCells(0, row);
  while (row < cellCount - width) {
    starts.copyWithin(row, row - 2 * width, row - width);
    row += width;
    if (row % COPIES_PER_PAUSE < width) yield;
  }
  yield* addCells(row, cellCount);

  const offsets = yield* list.join();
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

/** The entries of a table. They are gathered in pieces, since a large array can't grow in a short slice. */
class OffsetList {
  maxDegree = 0;
  private readonly pieces: Int32Array[] = [];
  private piece: number[] = [];
  private length = 0;
  private last: readonly number[] | undefined;

  /** Returns where the offsets start. A cell that is like the one before it shares its entries. */
  add(offsets: readonly number[]): number {
    const { last } = this;
    if (last?.length !== offsets.length || offsets.some((offset, side) => offset !== last[side])) {
      this.piece.push(offsets.length, ...offsets);
      this.length += 1 + offsets.length;
      this.maxDegree = Math.max(this.maxDegree, offsets.length);
      this.last = offsets;
    }
    return this.length - offsets.length;
  }

  endPiece(): void {
    this.pieces.push(new Int32Array(this.piece));
    this.piece = [];
  }

  *join(): Task<Int32Array> {
    this.endPiece();
    const entries = new Int32Array(this.length);
    let start = 0;
    for (const piece of this.pieces) {
      if (start > 0) yield;
      entries.set(piece, start);
      start += piece.length;
    }
    return entries;
  }
}
