// Kruskal's algorithm: take the walls in a random order, and open each that parts two regions.
//
// A plain shuffle jumps all over memory. Instead each wall draws one of 256 turns, and the walls of a
// turn go in the order of their cells, as a sweep.

import { degreeOf, neighborAt, type Adjacency } from '../../../tilings/adjacency.js';
import { ALONE, rootOf, uniteRoots } from '../../generation/regions.js';
import { fillInSpans, inSlices, inSpans, type Work } from '../../work.js';
import type { TilingCarver } from './carver.js';

const TURNS = 256;
/** A wall is its cell, followed by this many bits for the side. A cell has at most 1,000 sides. */
const SIDE_SHIFT = 10;
const SIDE_MASK = (1 << SIDE_SHIFT) - 1;

export function* kruskal(carver: TilingCarver): Work {
  const { table, passages } = carver;
  const walls = yield* wallsInTurn(carver);
  const regions = new Int32Array(table.cellCount);
  yield* fillInSpans(regions, ALONE);
  yield* inSlices(walls.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const cell = walls[i]! >>> SIDE_SHIFT;
      const side = walls[i]! & SIDE_MASK;
      const first = rootOf(regions, cell);
      const second = rootOf(regions, neighborAt(table, cell, side));
      if (first === second) continue;
      uniteRoots(regions, first, second);
      passages.toggle(cell, side);
    }
  });
}

/** A counting sort of the walls by their turns. */
function* wallsInTurn({ table, random }: TilingCarver): Work<Uint32Array> {
  const walls = yield* listWalls(table);
  const turns = new Uint8Array(walls.length);
  const starts = new Int32Array(TURNS + 1);
  yield* inSpans(walls.length, (from, to) => {
    for (let i = from; i < to; i++) {
      turns[i] = random.next() >>> 24;
      starts[turns[i]! + 1]!++;
    }
  });
  for (let turn = 1; turn < TURNS; turn++) starts[turn]! += starts[turn - 1]!;
  const sorted = new Uint32Array(walls.length);
  yield* inSpans(walls.length, (from, to) => {
    for (let i = from; i < to; i++) sorted[starts[turns[i]!]!++] = walls[i]!;
  });
  return sorted;
}

/** Each wall once, as the lower of its two cells has it. */
function* listWalls(table: Adjacency): Work<Uint32Array> {
  let sideCount = 0;
  yield* inSpans(table.cellCount, (from, to) => {
    for (let cell = from; cell < to; cell++) sideCount += degreeOf(table, cell);
  });
  const walls = new Uint32Array(sideCount / 2);
  let count = 0;
  yield* inSpans(table.cellCount, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      for (let side = 0; side < degreeOf(table, cell); side++) {
        if (neighborAt(table, cell, side) > cell) walls[count++] = (cell << SIDE_SHIFT) | side;
      }
    }
  });
  return walls;
}
