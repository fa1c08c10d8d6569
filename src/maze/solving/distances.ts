// How far every cell is.

import type { Cell, Point } from '../../core/cell.js';
import { checkMazeCells } from '../ends.js';
import { Grid } from '../grid.js';
import { checkMaze, type Maze } from '../maze.js';
import { finish } from '../work.js';
import { GridFlood } from './flood.js';

/**
 * The result of {@link distances}.
 *
 * @group Solving
 */
export interface DistanceField {
  /** `rows[y][x]` is the fewest moves to that cell, or null if there is no way to it. */
  readonly rows: readonly (readonly (number | null)[])[];
  /** The greatest of them. */
  readonly max: number;
  /** A cell at that distance. */
  readonly farthest: Cell;
}

const UNREACHED = -1;

/**
 * Measures the distance to every cell, in moves and in one pass. A monster that always steps to a
 * smaller number takes a shortest way to `from`.
 *
 * @param from - A cell, or several of which the nearest counts. The default is the entry.
 * @throws `RangeError` if `from` is outside the grid or inside the pattern.
 * @example
 * ```ts
 * import { distances, parse } from 'puzzle-engines/maze';
 *
 * distances(parse('D53\nFD6')).rows; // → [[0, 1, 2], [null, 4, 3]]
 * ```
 * @group Solving
 */
export function distances(maze: Maze, from?: Point | readonly Point[]): DistanceField {
  const { width, height, entry } = checkMaze(maze);
  const sources = from === undefined ? [entry] : checkMazeCells('from', from, maze);
  const grid = finish(Grid.of(maze));
  const flood = new GridFlood(grid);
  finish(flood.spread(sources.map((source) => grid.indexOf(source))));
  const moves = finish(flood.measure(new Int32Array(grid.end).fill(UNREACHED)));
  const rows = Array.from({ length: height }, (_, y) => {
    const row = new Array<number | null>(width);
    for (let x = 0; x < width; x++) {
      const distance = moves[grid.indexAt(x, y)]!;
      row[x] = distance === UNREACHED ? null : distance;
    }
    return row;
  });
  return { rows, max: moves[flood.farthest]!, farthest: grid.cellAt(flood.farthest) };
}
