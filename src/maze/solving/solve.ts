// The shortest path.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Cell, Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../core/driver.js';
import { checkMazeCell, checkMazeCells } from '../ends.js';
import { Grid, NO_CELL } from '../grid.js';
import { checkMaze, type Maze } from '../maze.js';
import { checkSolveOptions } from './options.js';
import { exhausted, finish, jobOf, type Work } from '../work.js';
import { GridFlood } from './flood.js';

/**
 * The options of {@link solve}.
 *
 * @group Solving
 */
export interface SolveOptions extends BudgetOptions {
  /** Where to start. The default is the entry. */
  readonly from?: Point | undefined;
  /** A cell, or several of which the nearest is taken. The default is the maze's `goals`. */
  readonly to?: Point | readonly Point[] | undefined;
}

/**
 * A shortest path, or why there is none.
 *
 * @group Solving
 */
export type SolveResult =
  | {
      /** A goal was reached. */
      readonly status: 'solved';
      /** A letter for each move: `N`, `E`, `S` or `W`. {@link pathCells} gives its cells. */
      readonly path: string;
    }
  | {
      /** `'unsolvable'` if walls cut off every goal, and `'exhausted'` if the budget ran out first. */
      readonly status: 'unsolvable' | 'exhausted';
    };

/**
 * A cell that the solver looks at.
 *
 * @group Solving
 */
export interface Visit {
  /** The cell. */
  readonly cell: Cell;
  /** The moves from the start to it. */
  readonly distance: number;
}

/**
 * What {@link solve} gives, and how it got there.
 *
 * @group Solving
 */
export type SolveTrace = SolveResult & {
  /** The cells in the order of the search, nearest first. It is lazy, and can be iterated again. */
  readonly steps: Iterable<Visit>;
  /** How many steps there are. */
  readonly stepCount: number;
};

/**
 * Solves a maze: finds a shortest path from the entry to the exit, or between any two cells. The maze
 * may have loops.
 *
 * A step is a cell, and none is looked at twice, so the default budget, a step for each cell, is
 * always enough. It takes five bytes a cell.
 *
 * @throws `RangeError` if `from` or `to` is outside the grid or inside the pattern.
 * @example
 * ```ts
 * import { parse, solve } from 'puzzle-engines/maze';
 *
 * const maze = parse('D53\nD56');
 * solve(maze); // → { status: 'solved', path: 'EES' }
 * solve(maze, { to: [{ x: 0, y: 1 }, { x: 1, y: 1 }] }); // → { status: 'solved', path: 'EESW' }
 * ```
 * @group Solving
 */
export function solve(maze: Maze, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(maze, options));
}

/**
 * {@link solve} in slices that let the event loop turn, for millions of cells. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, solveAsync } from 'puzzle-engines/maze';
 *
 * const { puzzle } = generate({ width: 1000, height: 1000 });
 * (await solveAsync(puzzle, { signal: AbortSignal.timeout(60_000) })).status; // → 'solved'
 * ```
 * @group Solving
 */
export async function solveAsync(
  maze: Maze,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(maze, options), options);
}

/**
 * Solves a maze step by step, to animate it. It gives the result of {@link solve}, with each cell that
 * the search looked at. The steps hold nine bytes a cell.
 *
 * @throws What {@link solve} throws.
 * @example
 * ```ts
 * import { parse, traceSolve } from 'puzzle-engines/maze';
 *
 * const { steps } = traceSolve(parse('D53\nD56'));
 * [...steps].map(({ cell, distance }) => `${cell}:${distance}`); // → ['0,0:0', '1,0:1', '2,0:2', '2,1:3']
 * ```
 * @group Solving
 */
export function traceSolve(maze: Maze, options: SolveOptions = {}): SolveTrace {
  let flood: GridFlood | undefined;
  const result = runSync(solveJob(maze, options, (started) => (flood = started)));
  if (!flood) return { ...result, steps: [], stepCount: 0 };
  const { grid, order, visited } = flood;
  const distances = finish(flood.measure());
  const steps = {
    *[Symbol.iterator](): Iterator<Visit> {
      for (const index of order.subarray(0, visited)) {
        yield { cell: grid.cellAt(index), distance: distances[index]! };
      }
    },
  };
  return { ...result, steps, stepCount: visited };
}

function solveJob(
  maze: Maze,
  options: SolveOptions,
  onStart?: (flood: GridFlood) => void,
): Job<SolveResult> {
  const { width, height, entry, goals } = checkMaze(maze);
  const budget = new Budget(options, width * height);
  const { from = entry, to = goals } = checkSolveOptions(options);
  const start = checkMazeCell('from', from, maze);
  const targets = checkMazeCells('to', to, maze);

  function* search(): Work<SolveResult> {
    const grid = yield* Grid.of(maze);
    const flood = new GridFlood(grid);
    onStart?.(flood);
    yield* flood.spread(
      [grid.indexOf(start)],
      targets.map((goal) => grid.indexOf(goal)),
    );
    if (flood.goal === NO_CELL) return { status: 'unsolvable' };
    return { status: 'solved', path: yield* flood.pathTo(flood.goal) };
  }
  return jobOf(search(), budget, exhausted);
}
