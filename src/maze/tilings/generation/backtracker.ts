// The recursive backtracker: walk to a random new cell, and when there is none, go back to the last
// fork that has one.

import type { Walker } from '../../generation/algorithms/backtracker.js';
import type { Work } from '../../work.js';
import { SIDES_PER_BYTE } from '../passages.js';
import type { TilingCarver } from './carver.js';

/** Eight entries for each set of sides, as bits. The first list its sides, and the last is their count. */
const SIDE_LISTS = /* @__PURE__ */ listSides();

export function backtracker(carver: TilingCarver): Work {
  const { cellCount, maxDegree } = carver.table;
  const walker = { cell: carver.pickFirstCell(), forks: new Int32Array(cellCount), forkCount: 0 };
  const walk = maxDegree > SIDES_PER_BYTE ? walkOnAnyGraph : walkOnBytes;
  return carver.grow((count) => {
    walk(carver, walker, count);
  });
}

function walkOnAnyGraph(carver: TilingCarver, walker: Walker, count: number): void {
  for (let added = 0; added < count; added++) {
    let choices = carver.findSides(walker.cell, 0);
    while (choices === 0) {
      walker.cell = walker.forks[--walker.forkCount]!;
      choices = carver.findSides(walker.cell, 0);
    }
    if (choices > 1) walker.forks[walker.forkCount++] = walker.cell;
    walker.cell = carver.join(walker.cell, carver.pickSide(choices));
  }
}

/**
 * The same walk where a cell's sides fit in one byte, as on every regular tiling. It is the default
 * algorithm, so it works on sets of bits in local variables, which saves about a third of the time.
 */
function walkOnBytes(
  { table, passages, random, isJoined }: TilingCarver,
  walker: Walker,
  count: number,
): void {
  const { starts, offsets } = table;
  const { bytes } = passages;
  const { forks } = walker;
  let cell = walker.cell | 0;
  let forkCount = walker.forkCount | 0;
  let added = 0;
  while (added < count) {
    const start = starts[cell]!;
    const degree = offsets[start - 1]!;
    let sides = 0;
    for (let side = degree - 1; side >= 0; side--) {
      sides = (sides << 1) | (isJoined[(cell + offsets[(start + side) | 0]!) | 0]! ^ 1);
    }
    if (sides === 0) {
      cell = forks[--forkCount]!;
      continue;
    }
    const choices = SIDE_LISTS[8 * sides + 7]!;
    // The cell is always written, and kept only if it has a second choice.
    forks[forkCount] = cell;
    forkCount += (1 - choices) >>> 31;

    const side = SIDE_LISTS[8 * sides + (((random.next() >>> 11) * choices) >>> 21)]!;
    const offset = offsets[start + side]!;
    const next = (cell + offset) | 0;
    // Inside a regular grid, the way back is as far from the end of its list as `side` is from the start.
    const nextStart = starts[next]!;
    const mirrored = offsets[nextStart - 1]! - 1 - side;
    const isMirrored = mirrored >= 0 && offsets[nextStart + mirrored]! + offset === 0;
    bytes[cell]! |= 1 << side;
    bytes[next] = 1 << (isMirrored ? mirrored : passages.sideTowards(next, cell));
    isJoined[next] = 1;
    cell = next;
    added++;
  }
  walker.cell = cell;
  walker.forkCount = forkCount;
}

function listSides(): Uint8Array {
  const lists = new Uint8Array(8 << SIDES_PER_BYTE);
  for (let sides = 0; sides < 1 << SIDES_PER_BYTE; sides++) {
    const listed = [0, 1, 2, 3, 4, 5].filter((side) => sides & (1 << side));
    lists.set(listed, 8 * sides);
    lists[8 * sides + 7] = listed.length;
  }
  return lists;
}
