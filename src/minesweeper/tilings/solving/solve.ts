// Playing a whole board on a tiling by logic alone.

import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { solveJob, type SolveOptions, type SolveResult } from '../../solving/solve.js';
import type { TilingBoard } from '../board.js';
import { readTilingBoard } from './reader.js';

/**
 * Checks whether a board on a tiling can be solved without guessing, by playing it from a first click.
 * The solver sees only what a player would: the numbers that it has opened and the total of mines.
 *
 * The default budget is 20 million steps, and 20 more for each cell. That is ample on a tiling of the
 * plane, but a large graph whose cells touch at random can use it up.
 *
 * @throws `TypeError` unless `board` is a {@link TilingBoard}, and `RangeError` if `start` is outside
 * it or on a mine.
 * @example
 * ```ts
 * import { solve, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { graphTiling } from 'puzzle-engines/tilings';
 *
 * const path = graphTiling([[1], [0, 2], [1, 3], [2]]);
 * solve(new TilingBoard(path, [2]), 0).hardestRule; // → 'count'
 * solve(new TilingBoard(path, [2]), 0, { maxRule: 'pair' }).status; // → 'stuck'
 * ```
 * @group Solving
 */
export function solve(board: TilingBoard, start: number, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(readTilingBoard(board), start, options));
}

/**
 * {@link solve} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { solveAsync, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const { status } = await solveAsync(new TilingBoard(hexTiling({ width: 5, height: 5 }), [12]), 0);
 * status; // → 'solved'
 * ```
 * @group Solving
 */
export async function solveAsync(
  board: TilingBoard,
  start: number,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(readTilingBoard(board), start, options), options);
}
