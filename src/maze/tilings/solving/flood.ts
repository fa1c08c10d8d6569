// Breadth-first search through the passages. Seeds with `ends` or `weave` depend on its order.

import { degreeOf, neighborAt } from '../../../tilings/adjacency.js';
import type { Flooding } from '../../solving/farthest.js';
import { SLICE, type Work } from '../../work.js';
import type { Passages } from '../passages.js';

/** In place of a distance, and of the cell before a source. */
export const UNREACHED = -1;

export class Flood implements Flooding {
  readonly passages: Passages;
  readonly end: number;
  /** The cells that were reached, nearest first. */
  readonly order: Int32Array;
  readonly distances: Int32Array;
  /** For each cell that was reached, the one before it on a shortest path. */
  readonly parents: Int32Array;
  /** How much of `order` is filled. */
  visited = 0;

  constructor(passages: Passages) {
    const { cellCount } = passages.table;
    this.passages = passages;
    this.end = cellCount;
    this.order = new Int32Array(cellCount);
    this.distances = new Int32Array(cellCount);
    this.parents = new Int32Array(cellCount);
  }

  get farthest(): number {
    return this.order[this.visited - 1]!;
  }

  /** Starts afresh from the sources. It stops at the nearest goal, if there is one, and returns it. */
  *spread(sources: readonly number[], goals?: ReadonlySet<number>): Work<number | undefined> {
    this.distances.fill(UNREACHED);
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

  *measure(into: Int32Array): Work<Int32Array> {
    into.set(this.distances);
    yield 0;
    return into;
  }

  stepBack(cell: number): number {
    return this.parents[cell]!;
  }

  /** Looks beyond the cells of `order` from `start`, up to `end` at most. Returns where it stopped. */
  private expand(start: number, end: number): number {
    const { passages, order, distances } = this;
    const { table, tunnels } = passages;
    let place = start;
    for (; place < end && place < this.visited; place++) {
      const cell = order[place]!;
      const distance = distances[cell]! + 1;
      for (let side = 0; side < degreeOf(table, cell); side++) {
        if (passages.isOpen(cell, side)) this.reach(neighborAt(table, cell, side), cell, distance);
      }
      if (tunnels.size === 0) continue;
      for (const beyond of tunnels.get(cell) ?? []) this.reach(beyond, cell, distance);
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
