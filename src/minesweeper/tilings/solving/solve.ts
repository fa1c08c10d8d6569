// Playing a whole board on a tiling by logic alone.

import { runAsync, runSync, type AsyncOptions, type Job } from '../../../core/driver.js';
import { checkTilingCell } from '../../../tilings/tiling.js';
import { playOutJob, type OpenedBoard, type SolveResult } from '../../solving/deduce.js';
import type { Witness } from '../../solving/knowledge.js';
import type { SolveOptions } from '../../solving/solve.js';
import { checkTilingBoard, type TilingBoard } from '../board.js';
import { TilingKnowledge } from './knowledge.js';
import { tilingMinefieldOf } from './minefield.js';

/**
 * Plays a board from a first click without ever guessing. It sees only what a player would: the
 * numbers that it has opened and the total of mines.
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
  return runSync(solveJob(board, start, options));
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
  return runAsync(solveJob(board, start, options), options);
}

export function solveJob(
  board: TilingBoard,
  start: number,
  options: SolveOptions,
  witnessFor?: (knowledge: TilingKnowledge) => Witness,
): Job<SolveResult> {
  return playOutJob(openBoard(board, start), options, witnessFor);
}

export function openBoard(board: TilingBoard, start: number): OpenedBoard<TilingKnowledge> {
  const { tiling, mines } = checkTilingBoard(board);
  if (board.isMine(checkTilingCell('start', start, tiling))) {
    throw new RangeError(`start must be a safe cell, received the mine at ${start}`);
  }
  return {
    cellCount: tiling.cellCount,
    mines,
    *setUp() {
      const field = yield* tilingMinefieldOf(board);
      const knowledge = new TilingKnowledge(field.grid, field.numbers);
      knowledge.begin(mines, start);
      return { field, knowledge };
    },
  };
}
