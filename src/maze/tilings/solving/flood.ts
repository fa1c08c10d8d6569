// Breadth-first search through the passages. Seeds with `ends` or `weave` depend on its order.

import { degreeOf, neighborAt } from '../../../tilings/adjacency.js';
import type { Flood } from '../../solving/flood.js';
import { copyInSpans, fillInSpans, SLICE, type Work } from '../../work.js';
import type { Passages } from '../passages.js';

/** In place of a distance, and of the cell before a source. */
export const UNREACHED = -1;

export class TilingFlood implements Flood {
  readonly end: number;
  readonly cellCount: number;
  readonly order: Int32Array;
  readonly distances: Int32Array;
  /** For each cell that was reached, the one before it on a shortest path. */
  readonly parents: Int32Array;
  visited = 0;

  constructor(readonly passages: Passages) {
    const { cellCount } = passages.table;
    this.end = this.cellCount = cellCount;
    this.order = new Int32Array(cellCount);
    this.distances = new Int32Array(cellCount);
    this.parents = new Int32Array(cellCount);
  }

  get farthest(): number {
    return this.order[this.visited - 1]!;
  }

  /** Starts afresh from the sources. It stops at the nearest goal, if there is one, and returns it. */
  *spread(sources: readonly number[], goals?: ReadonlySet<number>): Work<number | undefined> {
    yield* fillInSpans(this.distances, UNREACHED);
    this.visited = 0;
    for (const source of sources) this.reach(source, UNREACHED, 0);
    let done = 0;
    while (done < this.visited) {
      const start = done;
      done = this.expand(start, start + SLICE);
      yield done - start;
      const goal = goals && this.order.subarray(start, done).find((cell) => goals.has(cell));
      if (goal !== undefined) return goal;
    }
    return undefined;
  }

  measure(into: Int32Array): Work<Int32Array> {
    return copyInSpans(this.distances, into);
  }

  countPassages(cell: number): number {
    return this.passages.countAt(cell);
  }

  stepBack(cell: number): number {
    return this.parents[cell]!;
  }

  /** Looks beyond the cells of `order` from `start`, up to `end` at most. Returns where it stopped. */
  private expand(start: number, end: number): number {
    const { passages, order, distances } = this;
    const { table } = passages;
    let place = start;
    while (place < end && place < this.visited) {
      const cell = order[place++]!;
      const distance = distances[cell]! + 1;
      for (let side = 0; side < degreeOf(table, cell); side++) {
        if (passages.isOpen(cell, side)) this.reach(neighborAt(table, cell, side), cell, distance);
      }
      if (passages.countTunnels(cell) === 0) continue;
      for (const beyond of passages.tunnelsFrom(cell)) this.reach(beyond, cell, distance);
    }
    return place;
  }

  private reach(cell: number, parent: number, distance: number): void {
    if (this.distances[cell] !== UNREACHED) return;
    this.distances[cell] = distance;
    this.parents[cell] = parent;
    this.order[this.visited++] = cell;
  }
}
