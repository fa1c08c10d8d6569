// Where the entry and the exit of a carved maze go.

import { GenerationError } from '../../../core/errors.js';
import { EXTERIOR } from '../../../tilings/shapes/shape.js';
import { describeTiling, shapeOf, type Tiling } from '../../../tilings/tiling.js';
import {
  completeEnds,
  farthestEnds,
  type CellPair,
  type PartnerOf,
} from '../../solving/farthest.js';
import { inSpans, SLICE, type Work } from '../../work.js';
import { Passages } from '../passages.js';
import { TilingFlood } from '../solving/flood.js';
import type { TilingMazeRequest } from './request.js';

/** The entry, and then the exit. */
export function* placeEnds(passages: Passages, request: TilingMazeRequest): Work<CellPair> {
  const { tiling, ends, entry, exit } = request;
  const last = tiling.cellCount - 1;
  if (entry !== undefined && exit !== undefined) return [entry, exit];
  if (ends === 'corners' || last === 0) {
    const start = entry ?? (exit === 0 ? last : 0);
    return [start, exit ?? (start === last ? 0 : last)];
  }

  if (ends === 'opposite') {
    const withoutWalls = new TilingFlood(Passages.allOpen(passages.table));
    return yield* farthestEnds(withoutWalls, [exit === undefined ? (entry ?? 0) : entry, exit], 0);
  }

  const flood = new TilingFlood(passages);
  if (ends === 'farthest') return yield* farthestEnds(flood, [entry, exit], 0);
  const border = yield* borderOf(tiling);
  return yield* completeEnds([entry, exit], border[0]!, partnerOnBorder(flood, border));
}

/** The cells that have the outside of the shape on a side. */
function* borderOf(tiling: Tiling): Work<number[]> {
  const shape = shapeOf(tiling);
  const border: number[] = [];
  const listCells = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++) {
      if (shape.across(cell).includes(EXTERIOR)) border.push(cell);
    }
  };
  yield* inSpans(tiling.cellCount, listCells, SLICE);
  if (border.length >= 2) return border;
  throw new GenerationError(
    `ends: 'border' needs two cells on an outer edge, and ${describeTiling(tiling)} has ${border.length}; a graph has no edge, nor has a tiling that wraps`,
  );
}

/**
 * The cell of the border with the longest path, among those that are well away on the page. That is
 * measured in moves with no walls, since a seed must not depend on the rounding of sines.
 */
function partnerOnBorder(flood: TilingFlood, border: readonly number[]): PartnerOf {
  const direct = new TilingFlood(Passages.allOpen(flood.passages.table));
  const farthestOf = (cells: readonly number[], { distances }: TilingFlood): number =>
    cells.reduce((best, cell) => (distances[cell]! > distances[best]! ? cell : best));
  return function* (source) {
    yield* flood.spread([source]);
    yield* direct.spread([source]);
    const widest = direct.distances[farthestOf(border, direct)]!;
    const remote = border.filter((cell) => 3 * direct.distances[cell]! >= 2 * widest);
    return farthestOf(remote, flood);
  };
}
