// Bounds on each cell's greatest distance, from two floods at a time. A path between two cells is no
// longer than the way through either source. Around a long ring every cell is about as remote as any
// other, so a single flood rules out next to nothing, but two are exact for the arc between them.

import { copyInSpans, inSpans, type Work } from '../work.js';

export class PairBounds {
  private constructor(
    private readonly bounds: Int32Array,
    /** The distances from the source of the last flood that was added. */
    private readonly last: Int32Array,
  ) {}

  /** Starts from copies of one flood's distances, and of the bounds so far. */
  static *from(distances: Int32Array, bounds: Int32Array): Work<PairBounds> {
    const last = yield* copyInSpans(distances, new Int32Array(distances.length));
    return new PairBounds(yield* copyInSpans(bounds, new Int32Array(bounds.length)), last);
  }

  /** Pairs a flood with the one before it, and returns the highest bound. `cells` starts at its source. */
  *add(cells: Int32Array, distances: Int32Array): Work<number> {
    const { bounds, last } = this;
    const gap = last[cells[0]!]!;
    // Cells are ranked by how much nearer they are to the last source than to this one.
    const rankOf = (cell: number): number => gap + distances[cell]! - last[cell]!;
    const farthestUpTo = new Int32Array(2 * gap + 1);
    const lastFarthestFrom = new Int32Array(2 * gap + 1);
    yield* inSpans(cells.length, (from, to) => {
      for (const cell of cells.subarray(from, to)) {
        const rank = rankOf(cell);
        farthestUpTo[rank] = Math.max(farthestUpTo[rank]!, distances[cell]!);
        lastFarthestFrom[rank] = Math.max(lastFarthestFrom[rank]!, last[cell]!);
      }
    });
    yield* inSpans(2 * gap, (from, to) => {
      for (let low = from + 1; low <= to; low++) {
        const high = 2 * gap - low;
        farthestUpTo[low] = Math.max(farthestUpTo[low]!, farthestUpTo[low - 1]!);
        lastFarthestFrom[high] = Math.max(lastFarthestFrom[high]!, lastFarthestFrom[high + 1]!);
      }
    });

    let highest = 0;
    yield* inSpans(cells.length, (from, to) => {
      for (const cell of cells.subarray(from, to)) {
        // The way to a cell of a lower rank than this is shorter through the new source.
        const turn = 2 * gap - rankOf(cell);
        const throughNew = distances[cell]! + farthestUpTo[turn]!;
        const throughLast = last[cell]! + lastFarthestFrom[turn]!;
        bounds[cell] = Math.min(bounds[cell]!, Math.max(throughNew, throughLast));
        highest = Math.max(highest, bounds[cell]);
        last[cell] = distances[cell]!;
      }
    });
    return highest;
  }
}
