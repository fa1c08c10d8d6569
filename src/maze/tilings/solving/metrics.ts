// What a maze is made of, in numbers.

import { metricsOf, type Metrics } from '../../solving/metrics.js';
import { finish } from '../../work.js';
import { checkMaze, passagesIn, type TilingMaze } from '../maze.js';
import { TilingFlood } from './flood.js';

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
  const flood = new TilingFlood(passagesIn(checkMaze(maze)));
  finish(flood.spread([maze.entry]));
  return finish(metricsOf(flood));
}
