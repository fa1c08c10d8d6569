// A tiling as the solver's layout. The solver's cells are the tiling's own numbers.

import type { Point } from '../../../core/cell.js';
import type { Task } from '../../../core/driver.js';
import { adjacencyOf, type Adjacency } from '../../../tilings/adjacency.js';
import type { Tiling } from '../../../tilings/tiling.js';
import { CELLS_SCANNED_PER_STEP, type Layout } from '../../solving/layout.js';

/** The search for a level asks for the same lists again and again, but only of a small board. */
const KEPT_LISTS = 16_384;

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
  private readonly lists: (number[] | undefined)[];

  constructor(tiling: Tiling, { starts, offsets, maxDegree }: Adjacency) {
    this.cellCount = tiling.cellCount;
    this.length = tiling.cellCount;
    this.scanSteps = Math.ceil(tiling.cellCount / CELLS_SCANNED_PER_STEP);
    this.maxDegree = maxDegree;
    this.starts = starts;
    this.offsets = offsets;
    this.tiling = tiling;
    this.lists = new Array<undefined>(Math.min(tiling.cellCount, KEPT_LISTS));
  }

  has(): boolean {
    return true;
  }

  cellOfRank(rank: number): number {
    return rank;
  }

  offsetsAt(cell: number): readonly number[] {
    return cell < KEPT_LISTS
      ? (this.lists[cell] ??= this.listOffsets(cell))
      : this.listOffsets(cell);
  }

  private listOffsets(cell: number): number[] {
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
