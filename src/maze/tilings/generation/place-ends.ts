// Where the entry and the exit of a carved maze go.

import { GenerationError } from '../../../core/errors.js';
import { OUTSIDE } from '../../../tilings/shapes/shape.js';
import { describeTiling, shapeOf, type Tiling } from '../../../tilings/tiling.js';
import { narrowBounds, type Pair } from '../../solving/farthest.js';
import { inSpans, SLICE, type Work } from '../../work.js';
import { Passages } from '../passages.js';
import { Flood } from '../solving/flood.js';
import type { GenerateRequest } from './request.js';

/** Finds the other end for one that is fixed. */
type PartnerOf = (cell: number) => Work<number>;

/** The entry, and then the exit. */
export function* placeEnds(passages: Passages, request: GenerateRequest): Work<Pair> {
  const { tiling, ends, entry, exit } = request;
  const last = tiling.cellCount - 1;
  if (entry !== undefined && exit !== undefined) return [entry, exit];
  if (ends === 'corners' || last === 0) {
    const start = entry ?? (exit === 0 ? last : 0);
    return [start, exit ?? (start === last ? 0 : last)];
  }

  if (ends === 'opposite') {
    const oppositeOf = farthestCell(new Flood(Passages.allOpen(passages.table)));
    if (exit !== undefined) return [yield* oppositeOf(exit), exit];
    return [entry ?? 0, yield* oppositeOf(entry ?? 0)];
  }

  const flood = new Flood(passages);
  const border = ends === 'border' ? yield* borderOf(tiling) : undefined;
  const partnerOf = border ? partnerOnBorder(flood, border) : farthestCell(flood);
  if (entry !== undefined) return [entry, yield* partnerOf(entry)];
  if (exit !== undefined) return [yield* partnerOf(exit), exit];
  const remote = yield* partnerOf(border?.[0] ?? 0);
  const other = yield* partnerOf(remote);
  const [a, b] = !border && request.braid > 0 ? yield* narrowBounds(flood) : [remote, other];
  return a < b ? [a, b] : [b, a];
}

function farthestCell(flood: Flood): PartnerOf {
  return function* (cell) {
    yield* flood.spread([cell]);
    return flood.farthest;
  };
}

/** The cells that have the outside of the shape on a side. */
function* borderOf(tiling: Tiling): Work<number[]> {
  const shape = shapeOf(tiling);
  const border: number[] = [];
  const listCells = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++)
      if (shape.across(cell).includes(OUTSIDE)) border.push(cell);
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
function partnerOnBorder(flood: Flood, border: readonly number[]): PartnerOf {
  const direct = new Flood(Passages.allOpen(flood.passages.table));
  const farthestOf = (cells: readonly number[], { distances }: Flood): number =>
    cells.reduce((best, cell) => (distances[cell]! > distances[best]! ? cell : best));
  return function* (source) {
    yield* flood.spread([source]);
    yield* direct.spread([source]);
    const widest = direct.distances[farthestOf(border, direct)]!;
    const remote = border.filter((cell) => 3 * direct.distances[cell]! >= 2 * widest);
    return farthestOf(remote, flood);
  };
}
