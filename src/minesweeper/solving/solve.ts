// Playing a whole board by logic alone.

import type { BudgetOptions } from '../../core/budget.js';
import { checkCell, type Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../core/driver.js';
import { checkBoard, type Board } from '../board.js';
import { playOutJob, type OpenedBoard, type SolveResult } from './deduce.js';
import type { Witness } from './knowledge.js';
import { minefieldOf } from './minefield.js';
import { SquareKnowledge } from './square-knowledge.js';
import type { Rule } from '../rules.js';

/**
 * The options of {@link solve} and {@link explain}.
 *
 * @group Solving
 */
export interface SolveOptions extends BudgetOptions {
  /** The hardest rule to use. The default is `'count'`: all of them. */
  readonly maxRule?: Rule | undefined;
}

/**
 * Plays a board from a first click without ever guessing. It sees only what a player would: the
 * numbers that it has opened and the total of mines.
 *
 * The time grows in step with the cells. The default budget is 20 million steps, and 20 more for
 * each cell.
 *
 * @throws `TypeError` unless `board` is a {@link Board}, and `RangeError` if `start` is outside it or
 * on a mine.
 * @example
 * ```ts
 * import { parse, solve } from 'puzzle-engines/minesweeper';
 *
 * solve(parse('..*\n...'), { x: 0, y: 0 }).status; // → 'stuck'
 * solve(parse('..*.'), { x: 0, y: 0 }).hardestRule; // → 'count'
 * ```
 * @group Solving
 */
export function solve(board: Board, start: Point, options: SolveOptions = {}): SolveResult {
  return runSync(solveJob(board, start, options));
}

/**
 * {@link solve} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link solve} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { parse, solveAsync } from 'puzzle-engines/minesweeper';
 *
 * const { status } = await solveAsync(parse('...*'), { x: 0, y: 0 });
 * status; // → 'solved'
 * ```
 * @group Solving
 */
export async function solveAsync(
  board: Board,
  start: Point,
  options: SolveOptions & AsyncOptions = {},
): Promise<SolveResult> {
  return runAsync(solveJob(board, start, options), options);
}

export function solveJob(
  board: Board,
  start: Point,
  options: SolveOptions,
  witnessFor?: (knowledge: SquareKnowledge) => Witness,
): Job<SolveResult> {
  return playOutJob(openBoard(board, start), options, witnessFor);
}

export function openBoard(board: Board, start: Point): OpenedBoard<SquareKnowledge> {
  const { width, height, mines } = checkBoard(board);
  const { x, y } = checkCell('start', start, width, height);
  if (board.isMine(start))
    throw new RangeError(`start must be a safe cell, received the mine at ${x},${y}`);
  return {
    cellCount: width * height,
    mines,
    *setUp() {
      const field = minefieldOf(board);
      yield;
      const knowledge = new SquareKnowledge(field.grid, field.numbers);
      knowledge.begin(mines, field.grid.cellAt(x, y));
      return { field, knowledge };
    },
  };
}
