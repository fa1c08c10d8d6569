// What every algorithm carves with. Seeds depend on each draw that is made here and in the algorithms.

import type { Random } from '../../../core/random.js';
import type { Adjacency } from '../../../tilings/adjacency.js';
import { inSlices, type Work } from '../../work.js';
import { Passages } from '../passages.js';

export class TilingCarver {
  readonly passages: Passages;
  /** For each cell, 1 once it is part of the maze. */
  readonly isJoined: Uint8Array;
  /** The sides that `findSides` found last. */
  readonly found: Int32Array;

  constructor(
    readonly table: Adjacency,
    readonly random: Random,
  ) {
    this.passages = new Passages(table);
    this.isJoined = new Uint8Array(table.cellCount);
    this.found = new Int32Array(table.maxDegree);
  }

  /** Makes a cell, by default a random one, the first of the maze, and returns it. */
  pickFirstCell(cell = this.random.below(this.table.cellCount)): number {
    this.isJoined[cell] = 1;
    return cell;
  }

  /** Lists the sides that lead into the maze (1) or to cells outside it (0), and returns how many. */
  findSides(cell: number, isJoined: 0 | 1): number {
    const { starts, offsets } = this.table;
    const { found, isJoined: states } = this;
    const start = starts[cell]!;
    const degree = offsets[start - 1]!;
    let count = 0;
    // Each side is written, and kept only if it counts. A branch here can't be predicted.
    for (let side = 0; side < degree; side++) {
      found[count] = side;
      count += 1 ^ isJoined ^ states[cell + offsets[start + side]!]!;
    }
    return count;
  }

  /** One of the first `count` sides that were found, at random. It multiplies, as dividing is slow. */
  pickSide(count: number): number {
    return this.found[((this.random.next() >>> 11) * count) >>> 21]!;
  }

  /** Opens a wall between the maze and a cell outside it, from either side. Returns the cell beyond. */
  join(cell: number, side: number): number {
    const next = this.passages.toggle(cell, side);
    this.isJoined[cell] = 1;
    this.isJoined[next] = 1;
    return next;
  }

  /** Has `addCells` join all the cells but the first, a slice at a time. */
  grow(addCells: (count: number) => void): Work {
    return inSlices(this.table.cellCount - 1, (from, to) => {
      addCells(to - from);
    });
  }
}
