// The shortest path.

import { Budget, type BudgetOptions } from '../../../core/budget.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../../core/driver.js';
import { checkTilingCell } from '../../../tilings/tiling.js';
import { checkSolveOptions } from '../../solving/options.js';
import { exhausted, inSpans, jobOf, type Work } from '../../work.js';
import { checkCells, checkMaze, passagesIn, type TilingMaze } from '../maze.js';
import { TilingFlood } from './flood.js';

/**
 * The options of {@link solve}.
 *
 * @group Solving
 */
export interface SolveOptions extends BudgetOptions {
  /** Where to start. The default is the entry. */
  readonly from?: number | undefined;
  /** A cell, or several of which the nearest is taken. The default is the exit. */
  readonly to?: number | readonly number[] | undefined;
}

/**
 * A shortest path, or why there is none.
 *
 * @group Solving
 */
export type SolveResult =
  | {
      /** The goal was reached. */
      readonly status: 'solved';
      /** The cells from the start to the goal, both included. */
      readonly path: number[];
    }
  | {
      /** `'unsolvable'` if walls cut off every goal, and `'exhausted'` if the budget ran out first. */
      readonly status: 'unsolvable' | 'exhausted';
    };

/**
 * Solves a maze: finds a shortest path from the entry to the exit, or between any two cells. The maze
 * may have loops and tunnels. The default budget is a step for each cell, which is always enough.
 *
 * @throws `RangeError` if `from` or `to` is not a cell.
 * @example
 * ```ts
 * import { generate, solve } from 'puzzle-engines/maze/tilings';
 * import { triangleTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle } = generate({ tiling: triangleTiling({ width: 4, height: 1 }) });
 * solve(puzzle); // → { status: 'solved', path: [0, 1, 2, 3] }
 * ```
 * @group Solving
 */
export function solve(maze: TilingMaze, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(maze, options));
}

/**
 * {@link solve} in slices that let the event loop turn, for millions of cells. It gives the same
 * result.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generate, solveAsync } from 'puzzle-engines/maze/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle } = generate({ tiling: hexTiling({ width: 300, height: 300 }) });
 * (await solveAsync(puzzle, { signal: AbortSignal.timeout(60_000) })).status; // → 'solved'
 * ```
 * @group Solving
 */
export async function solveAsync(
  maze: TilingMaze,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(maze, options), options);
}

function solveJob(maze: TilingMaze, options: SolveOptions): Job<SolveResult> {
  const { tiling, entry, exit } = checkMaze(maze);
  const budget = new Budget(options, tiling.cellCount);
  const { from = entry, to = exit } = checkSolveOptions(options);
  const start = checkTilingCell('from', from, tiling);
  const goals = new Set(checkCells('to', to, tiling));
  return jobOf(findPath(maze, start, goals), budget, exhausted);
}

function* findPath(maze: TilingMaze, start: number, goals: ReadonlySet<number>): Work<SolveResult> {
  const flood = new TilingFlood(passagesIn(maze));
  const goal = yield* flood.spread([start], goals);
  if (goal === undefined) return { status: 'unsolvable' };
  const path = new Array<number>(flood.distances[goal]! + 1);
  let cell = goal;
  yield* inSpans(path.length, (from, to) => {
    for (let movesBack = from; movesBack < to; movesBack++) {
      path[path.length - 1 - movesBack] = cell;
      cell = flood.stepBack(cell);
    }
  });
  return { status: 'solved', path };
}
