// What a maze is made of, in numbers.

import { countSides } from '../codes.js';
import { Grid } from '../grid.js';
import { checkMaze, type Maze } from '../maze.js';
import { finish, inSpans, type Work } from '../work.js';
import { Flood } from './flood.js';

/**
 * The result of {@link metrics}. A maze is perfect when it has no loop and no unreachable cell.
 *
 * @group Solving
 */
export interface Metrics {
  /** The cells that the entry leads to, itself included. The next three counts are of these. */
  readonly reachable: number;
  /** Cells with one passage. */
  readonly deadEnds: number;
  /** Cells with three or four passages. */
  readonly junctions: number;
  /** Independent loops: how many passages could be closed with no cell cut off. */
  readonly loops: number;
  /** The other cells, without those of the pattern. */
  readonly unreachable: number;
}

/**
 * Counts dead ends, junctions, loops and unreachable cells, in one pass.
 *
 * @throws `TypeError` for anything but a maze.
 * @example
 * ```ts
 * import { metrics, parse } from 'puzzle-engines/maze';
 *
 * metrics(parse('953\nC52\nD56')); // → { reachable: 9, deadEnds: 1, junctions: 1, loops: 1, unreachable: 0 }
 * ```
 * @group Solving
 */
export function metrics(maze: Maze): Metrics {
  const grid = finish(Grid.of(checkMaze(maze)));
  const flood = new Flood(grid);
  finish(flood.spread([grid.indexOf(maze.entry)]));
  return finish(survey(flood));
}

/** The metrics of what a finished flood from one cell has reached. */
export function* survey({ grid, order, visited }: Flood): Work<Metrics> {
  const byPassages = new Int32Array(5);
  yield* inSpans(visited, (from, to) => {
    for (let i = from; i < to; i++) byPassages[countSides(grid.passages(order[i]!))]!++;
  });
  let cells = 0;
  yield* inSpans(grid.end, (from, to) => {
    for (let cell = from; cell < to; cell++) if (grid.isInside(cell)) cells++;
  });
  const passages = byPassages.reduce((sum, count, sides) => sum + count * sides, 0) / 2;
  return {
    reachable: visited,
    deadEnds: byPassages[1]!,
    junctions: byPassages[3]! + byPassages[4]!,
    loops: visited === 0 ? 0 : passages - visited + 1,
    unreachable: cells - visited,
  };
}
