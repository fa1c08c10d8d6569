// What a maze is made of, in numbers.

import { Grid } from '../grid.js';
import { checkMaze, type Maze } from '../maze.js';
import { finish, inSpans, type Work } from '../work.js';
import { GridFlood, type Flood } from './flood.js';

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
  /** Cells with three or more passages. */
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
  const flood = new GridFlood(grid);
  finish(flood.spread([grid.indexOf(maze.entry)]));
  return finish(metricsOf(flood));
}

/** The metrics of what a finished flood from one cell has reached. */
export function* metricsOf(flood: Flood): Work<Metrics> {
  const { order, visited: reachable, cellCount } = flood;
  let deadEnds = 0;
  let junctions = 0;
  let passageEnds = 0;
  yield* inSpans(reachable, (from, to) => {
    for (let i = from; i < to; i++) {
      const passages = flood.countPassages(order[i]!);
      deadEnds += Number(passages === 1);
      junctions += Number(passages > 2);
      passageEnds += passages;
    }
  });
  const loops = reachable === 0 ? 0 : passageEnds / 2 - reachable + 1;
  return { reachable, deadEnds, junctions, loops, unreachable: cellCount - reachable };
}
