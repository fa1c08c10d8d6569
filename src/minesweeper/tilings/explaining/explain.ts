// A whole board on a tiling, step by step.

import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import { explainJob, type Explanation } from '../../explaining/explain.js';
import type { SolveOptions } from '../../solving/solve.js';
import type { TilingBoard } from '../board.js';
import { readTilingBoard } from '../solving/reader.js';
import type { TilingNumber } from './step.js';

/**
 * How far logic got on a tiling, and by which steps.
 *
 * @group Explaining
 */
export type TilingExplanation = Explanation<number, TilingNumber>;

/**
 * Explains how to solve a board on a tiling, step by step from the first click. It is {@link solve} with
 * its reasons. Time and memory grow in step with the cells.
 *
 * @throws What {@link solve} throws.
 * @example
 * ```ts
 * import { explain, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const { steps } = explain(new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]), 0);
 * steps.map((step) => step.rule); // → ['single', 'count']
 * ```
 * @group Explaining
 */
export function explain(
  board: TilingBoard,
  start: number,
  options: SolveOptions = {},
): TilingExplanation {
  return runSync(explainJob(readTilingBoard(board), start, options));
}

/**
 * {@link explain} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link explain} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { explainAsync, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const { steps } = await explainAsync(new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]), 0);
 * steps.at(-1)?.cell; // → 3
 * ```
 * @group Explaining
 */
export async function explainAsync(
  board: TilingBoard,
  start: number,
  options: SolveOptions & AsyncOptions = {},
): Promise<TilingExplanation> {
  return runAsync(explainJob(readTilingBoard(board), start, options), options);
}
