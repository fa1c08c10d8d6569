// A tiling as the solver's layout. The solver's cells are the tiling's own numbers.

import type { Point } from '../../../core/cell.js';
import type { Task } from '../../../core/driver.js';
import { adjacencyOf, type Adjacency } from '../../../tilings/adjacency.js';
import type { Tiling } from '../../../tilings/tiling.js';
import { CELLS_SCANNED_PER_STEP, type Layout } from '../../solving/layout.js';

export class TilingLayout implements Layout {
  readonly cellCount: number;
  readonly length: number;
  readonly scanSteps: number;
  readonly maxDegree: number;
  /** Where each cell's entries start in `offsets`. The entry before them is their count. */
  readonly starts: Int32Array;
  /** The distances from each cell to those that touch it. */
  readonly offsets: Int32Array;
  private readonly tiling: Tiling;

  constructor(tiling: Tiling, { starts, offsets, maxDegree }: Adjacency) {
    this.cellCount = tiling.cellCount;
    this.length = tiling.cellCount;
    this.scanSteps = Math.ceil(tiling.cellCount / CELLS_SCANNED_PER_STEP);
    this.maxDegree = maxDegree;
    this.starts = starts;
    this.offsets = offsets;
    this.tiling = tiling;
  }

  has(): boolean {
    return true;
  }

  cellOfRank(rank: number): number {
    return rank;
  }

  offsetsAt(cell: number): number[] {
    const { offsets } = this;
    const first = this.starts[cell]!;
    const list: number[] = [];
    for (let i = first; i < first + offsets[first - 1]!; i++) list.push(offsets[i]!);
    return list;
  }

  pointOf(cell: number): Point {
    return this.tiling.centerOf(cell);
  }
}

export function* layoutOf(tiling: Tiling): Task<TilingLayout> {
  return new TilingLayout(tiling, yield* adjacencyOf(tiling, 'around'));
}
