// What a maze is made of, in numbers.

import type { Metrics } from '../../solving/metrics.js';
import { finish } from '../../work.js';
import { checkMaze, passagesIn, type TilingMaze } from '../maze.js';
import { Flood } from './flood.js';

/**
 * Counts dead ends, junctions, loops and unreachable cells, in one pass. A tunnel counts as a passage
 * of the two cells at its ends.
 *
 * @throws `TypeError` for anything but a maze on a tiling.
 * @example
 * ```ts
 * import { generate, metrics } from 'puzzle-engines/maze/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = polarTiling({ rings: 8 });
 * metrics(generate({ tiling }).puzzle).loops; // → 0
 * metrics(generate({ tiling, braid: 1 }).puzzle).deadEnds; // → 0
 * ```
 * @group Solving
 */
export function metrics(maze: TilingMaze): Metrics {
  const { tiling, entry } = checkMaze(maze);
  const passages = passagesIn(maze);
  const flood = new Flood(passages);
  finish(flood.spread([entry]));
  const reachable = flood.visited;
  let deadEnds = 0;
  let junctions = 0;
  let passageEnds = 0;
  for (const cell of flood.order.subarray(0, reachable)) {
    const count = passages.countAt(cell);
    if (count === 1) deadEnds++;
    if (count > 2) junctions++;
    passageEnds += count;
  }
  const loops = passageEnds / 2 - reachable + 1;
  return { reachable, deadEnds, junctions, loops, unreachable: tiling.cellCount - reachable };
}
