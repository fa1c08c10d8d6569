// Weaving: tunnels under the straight corridors of a perfect maze, whichever algorithm carved it.
//
// A tunnel makes a loop, so one wall must close. Seen from a root, every other cell has a parent that
// is nearer. The end of the tunnel that was farther from the root is walled off from its parent, and
// gets the other end as its parent instead. Parents still lead to the root, so the maze stays perfect.

import type { Tiling } from '../../../tilings/tiling.js';
import { SLICE, type Work } from '../../work.js';
import { crossingsAt, type Crossing } from '../crossing.js';
import { Flood } from '../solving/flood.js';
import type { Carver } from './carver.js';

/** `share` is the chance that a place with room for a tunnel gets one. */
export function* weave(tiling: Tiling, carver: Carver, share: number): Work<Crossing[]> {
  const { passages, random } = carver;
  const { cellCount } = tiling;
  const flood = new Flood(passages);
  yield* flood.spread([random.below(cellCount)]);
  const { distances, parents } = flood;
  const isBridge = new Uint8Array(cellCount);

  const dig = ({ cell, from, to }: Crossing): boolean => {
    const [near, far] = distances[from]! <= distances[to]! ? [from, to] : [to, from];
    const parent = parents[far]!;
    const isParentByTunnel = passages.tunnels.get(far)?.includes(parent);
    if (isBridge[near] || isBridge[far] || isBridge[parent] || isParentByTunnel) return false;
    passages.toggle(far, passages.sideTowards(far, parent));
    passages.addTunnel(near, far);
    parents[far] = near;
    isBridge[cell] = 1;
    return true;
  };

  const crossings: Crossing[] = [];
  const threshold = Math.round(share * 2 ** 30);
  for (let cell = 0; cell < cellCount; cell++) {
    if (cell % SLICE === 0) yield Math.min(SLICE, cellCount - cell);
    if (random.next() >>> 2 >= threshold) continue;
    const crossing = random.shuffle(crossingsAt(tiling, passages, cell)).find(dig);
    if (crossing) crossings.push(crossing);
  }
  return crossings;
}
