// Playing a whole board by logic alone.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { checkOptions, SPELLING_ONLY } from '../../core/options.js';
import type { Board } from '../board.js';
import { checkLevel, RULES, type Rule } from '../rules.js';
import { solverBudget, withinBudget } from './budget.js';
import { deduce } from './deduce.js';
import type { DeductionListener } from './knowledge.js';
import { openBoard, type BoardReader } from './reader.js';
import { readBoard } from './square-reader.js';

/**
 * How far logic got.
 *
 * @group Solving
 */
export interface SolveResult {
  /** With all four rules, `'stuck'` proves that no covered cell is certainly safe. */
  readonly status: 'solved' | 'stuck' | 'exhausted';
  /** The weakest rule that is enough, with those below it. Null unless the board was solved. */
  readonly hardestRule: Rule | null;
  /** The safe cells that are still covered. */
  readonly safeCellsLeft: number;
}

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
 * Checks whether a board can be solved without guessing, by playing it from a first click. The solver
 * sees only what a player would: the numbers that it has opened and the total of mines.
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
  return runSync(solveJob(readBoard(board), start, options));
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
  return runAsync(solveJob(readBoard(board), start, options), options);
}

export function solveJob(
  board: BoardReader,
  start: unknown,
  options: SolveOptions,
  listener: DeductionListener | null = null,
): Job<SolveResult> {
  const rank = board.checkStart(start);
  // The options of `generate` may come here too, with their `minRule`.
  const { maxRule = 'count' } = checkOptions(options, { maxRule: SPELLING_ONLY });
  const maxLevel = checkLevel('maxRule', maxRule);
  const budget = solverBudget(options, board.cellCount);

  function* play(): Task<SolveResult> {
    const { knowledge } = yield* openBoard(board, rank);
    knowledge.listener = listener;
    const isSolved = yield* withinBudget(deduce(knowledge, maxLevel, budget), budget);
    const { hardestLevel, safeCellsLeft } = knowledge;
    if (isSolved) return { status: 'solved', hardestRule: RULES[hardestLevel]!, safeCellsLeft };
    return { status: isSolved === null ? 'exhausted' : 'stuck', hardestRule: null, safeCellsLeft };
  }
  return { task: play(), budget };
}
