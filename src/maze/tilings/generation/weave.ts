// Weaving: tunnels under the straight corridors of a perfect maze, whichever algorithm carved it.
//
// A tunnel makes a loop, so one wall must close. Seen from a root, every other cell has a parent that
// is nearer. The end of the tunnel that was farther from the root is walled off from its parent, and
// gets the other end as its parent instead. Parents still lead to the root, so the maze stays perfect.

import type { Tiling } from '../../../tilings/tiling.js';
import { inSlices, type Work } from '../../work.js';
import { crossingsAt } from '../crossing.js';
import type { Crossing } from '../passages.js';
import { TilingFlood } from '../solving/flood.js';
import type { TilingCarver } from './carver.js';

/** Looking for room for a tunnel takes many times as long as a step of carving. */
const CELLS_PER_SLICE = 256;

/** `share` is the chance that a place with room for a tunnel gets one. */
export function* weave(tiling: Tiling, carver: TilingCarver, share: number): Work {
  const { passages, random } = carver;
  const flood = new TilingFlood(passages);
  yield* flood.spread([random.below(tiling.cellCount)]);
  const { distances, parents } = flood;

  const tryToAdd = (crossing: Crossing): boolean => {
    const { from, to } = crossing;
    const [near, far] = distances[from]! <= distances[to]! ? [from, to] : [to, from];
    const parent = parents[far]!;
    if (passages.isBridge(near) || passages.isBridge(far) || passages.isBridge(parent)) {
      return false;
    }
    if (passages.tunnelsFrom(far).includes(parent)) return false;
    passages.toggle(far, passages.sideTowards(far, parent));
    passages.addCrossing(crossing);
    parents[far] = near;
    return true;
  };

  const threshold = Math.round(share * 2 ** 30);
  const weaveCells = (first: number, end: number): void => {
    for (let cell = first; cell < end; cell++) {
      if (random.next() >>> 2 >= threshold) continue;
      for (const crossing of random.shuffle(crossingsAt(tiling, passages, cell))) {
        if (tryToAdd(crossing)) break;
      }
    }
  };
  yield* inSlices(tiling.cellCount, weaveCells, CELLS_PER_SLICE);
}
