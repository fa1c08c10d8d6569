// The longest path.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Cell } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../core/driver.js';
import { Grid } from '../grid.js';
import { checkMaze, type Maze } from '../maze.js';
import { exhausted, jobOf, type Work } from '../work.js';
import { farthestPair } from './farthest.js';
import { GridFlood } from './flood.js';

/**
 * The result of {@link longestPath}.
 *
 * @group Solving
 */
export type LongestPathResult =
  | {
      /** The path was found. */
      readonly status: 'solved';
      /** Its start: of its two ends, the first in reading order. */
      readonly from: Cell;
      /** Its end. */
      readonly to: Cell;
      /** A letter for each move. */
      readonly path: string;
    }
  | {
      /** The budget ran out. */
      readonly status: 'exhausted';
    };

/**
 * Finds the longest path of a perfect maze, in a few passes over the cells. In a maze with loops it is
 * the shortest path between the two cells that are farthest apart, which takes more passes, seldom
 * over a few dozen. Cells that the entry does not lead to are left out.
 *
 * A step is a cell in a pass. The default budget is 100 million steps, and 1,000 more for each cell.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { longestPath, parse } from 'puzzle-engines/maze';
 *
 * longestPath(parse('D53\nD56')); // → { status: 'solved', from: { x: 0, y: 0 }, to: { x: 0, y: 1 }, path: 'EESWW' }
 * ```
 * @group Solving
 */
export function longestPath(maze: Maze, options: BudgetOptions = {}): LongestPathResult {
  return runSync(longestPathJob(maze, options));
}

/**
 * {@link longestPath} in slices that let the event loop turn, for millions of cells or many loops. It
 * gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link longestPath} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, longestPathAsync } from 'puzzle-engines/maze';
 *
 * const { puzzle } = generate({ width: 300, braid: 0.5 });
 * (await longestPathAsync(puzzle, { signal: AbortSignal.timeout(60_000) })).status; // → 'solved'
 * ```
 * @group Solving
 */
export async function longestPathAsync(
  maze: Maze,
  options: BudgetOptions & AsyncOptions = {},
): Promise<LongestPathResult> {
  return runAsync(longestPathJob(maze, options), options);
}

function longestPathJob(maze: Maze, options: BudgetOptions): Job<LongestPathResult> {
  const { width, height } = checkMaze(maze);
  const budget = new Budget(options, 100_000_000 + 1000 * width * height);
  return jobOf(search(maze), budget, exhausted);
}

function* search(maze: Maze): Work<LongestPathResult> {
  const grid = yield* Grid.of(maze);
  const flood = new GridFlood(grid);
  const [from, to] = yield* farthestPair(flood, grid.indexOf(maze.entry));
  yield* flood.spread([from], [to]);
  const path = yield* flood.pathTo(to);
  return { status: 'solved', from: grid.cellAt(from), to: grid.cellAt(to), path };
}
