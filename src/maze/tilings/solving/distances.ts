// How far every cell is.

import { finish } from '../../work.js';
import { checkCells, checkMaze, passagesIn, type TilingMaze } from '../maze.js';
import { TilingFlood, UNREACHED } from './flood.js';

/**
 * The result of {@link distances}.
 *
 * @group Solving
 */
export interface DistanceField {
  /** `cells[cell]` is the fewest moves to that cell, or null if there is no way to it. */
  readonly cells: readonly (number | null)[];
  /** The greatest of them. */
  readonly max: number;
  /** A cell at that distance. */
  readonly farthest: number;
}

/**
 * Measures the distance to every cell, in moves and in one pass.
 *
 * @param from - A cell, or several of which the nearest counts. The default is the entry.
 * @throws `RangeError` if `from` is not a cell.
 * @example
 * ```ts
 * import { distances, generate } from 'puzzle-engines/maze/tilings';
 * import { triangleTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle } = generate({ tiling: triangleTiling({ width: 4, height: 1 }) });
 * distances(puzzle, 1); // → { cells: [1, 0, 1, 2], max: 2, farthest: 3 }
 * ```
 * @group Solving
 */
export function distances(maze: TilingMaze, from?: number | readonly number[]): DistanceField {
  const { tiling, entry } = checkMaze(maze);
  const flood = new TilingFlood(passagesIn(maze));
  finish(flood.spread(from === undefined ? [entry] : checkCells('from', from, tiling)));
  const { farthest } = flood;
  const cells = Array.from(flood.distances, (moves) => (moves === UNREACHED ? null : moves));
  return { cells, max: flood.distances[farthest]!, farthest };
}
