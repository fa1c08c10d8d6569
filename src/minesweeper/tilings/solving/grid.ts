// The solver's coordinates on a tiling, which are the tiling's own numbers.

import type { Point } from '../../../core/cell.js';
import type { Task } from '../../../core/driver.js';
import { adjacencyOf, type Adjacency } from '../../../tilings/adjacency.js';
import type { Tiling } from '../../../tilings/tiling.js';
import { CELLS_SCANNED_PER_STEP, type SolverGrid } from '../../solving/grid.js';

/** The search for a level asks for the same lists again and again, but only of a small board. */
const KEPT_LISTS = 16_384;

export class TilingGrid implements SolverGrid {
  readonly cellCount: number;
  readonly length: number;
  readonly scanSteps: number;
  readonly maxDegree: number;
  /** Where each cell's entries start in `offsets`. The entry before them is their count. */
  readonly starts: Int32Array;
  /** The distances from each cell to those that touch it. */
  readonly offsets: Int32Array;
  private readonly lists: (number[] | undefined)[];

  constructor(
    private readonly tiling: Tiling,
    { starts, offsets, maxDegree }: Adjacency,
  ) {
    this.cellCount = tiling.cellCount;
    this.length = tiling.cellCount;
    this.scanSteps = Math.ceil(tiling.cellCount / CELLS_SCANNED_PER_STEP);
    this.maxDegree = maxDegree;
    this.starts = starts;
    this.offsets = offsets;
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

  addAround(entries: Uint8Array, cell: number, change: number): void {
    const { starts, offsets } = this;
    const first = starts[cell]!;
    const end = first + offsets[first - 1]!;
    for (let i = first; i < end; i++) entries[cell + offsets[i]!]! += change;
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

export function* gridOf(tiling: Tiling): Task<TilingGrid> {
  return new TilingGrid(tiling, yield* adjacencyOf(tiling, 'around'));
}
