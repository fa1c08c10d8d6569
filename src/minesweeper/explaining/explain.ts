// A whole board, step by step.

import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import type { Board } from '../board.js';
import { withinBudget } from '../solving/budget.js';
import type { BoardReader } from '../solving/reader.js';
import { solveJob, type SolveOptions, type SolveResult } from '../solving/solve.js';
import { readBoard } from '../solving/square-reader.js';
import { Journal, numbersIn } from './journal.js';
import { nextStep } from './next-step.js';
import { Prover } from './prover.js';
import type { OpenNumber, Step } from './step.js';

/**
 * How far logic got, and by which steps.
 *
 * @typeParam Place - A cell, which on a tiling is a number.
 * @typeParam Shown - An open cell with its number.
 * @group Explaining
 */
export interface Explanation<Place = Point, Shown = OpenNumber> extends SolveResult {
  /** In order. After each, open the `safe` cells of its last deduction, with no cascade. */
  readonly steps: readonly Step<Place, Shown>[];
}

/**
 * Explains how to solve a board, step by step from the first click. It is {@link solve} with its reasons.
 * Time and memory grow in step with the cells, and the default budget is that of {@link solve}.
 *
 * @throws `TypeError` unless `board` is a {@link Board}, and `RangeError` if `start` is outside it or
 * on a mine.
 * @example
 * ```ts
 * import { explain, parse } from 'puzzle-engines/minesweeper';
 *
 * const { steps } = explain(parse('..*.'), { x: 0, y: 0 });
 * steps.map((step) => step.rule); // → ['single', 'count']
 * ```
 * @group Explaining
 */
export function explain(board: Board, start: Point, options: SolveOptions = {}): Explanation {
  return runSync(explainJob(readBoard(board), start, options));
}

/**
 * {@link explain} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link explain} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { explainAsync, parse } from 'puzzle-engines/minesweeper';
 *
 * const { steps } = await explainAsync(parse('..*.'), { x: 0, y: 0 });
 * steps.at(-1)?.cell; // → { x: 3, y: 0 }
 * ```
 * @group Explaining
 */
export async function explainAsync(
  board: Board,
  start: Point,
  options: SolveOptions & AsyncOptions = {},
): Promise<Explanation> {
  return runAsync(explainJob(readBoard(board), start, options), options);
}

/**
 * The solver says which cells open next and from which numbers. A second `Knowledge`, which has only
 * what the steps so far have told, finds their shortest proofs.
 */
export function explainJob<Place, Shown>(
  board: BoardReader<Place, Shown>,
  start: unknown,
  options: SolveOptions,
): Job<Explanation<Place, Shown>> {
  const journal = new Journal();
  const solving = solveJob(board, start, options, journal);
  return {
    task: followSolver(board, board.checkStart(start), solving, journal),
    budget: solving.budget,
  };
}

/** The steps follow the solver at each of its pauses, so that a budget that runs out leaves some. */
function* followSolver<Place, Shown>(
  board: BoardReader<Place, Shown>,
  start: number,
  { task, budget }: Job<SolveResult>,
  journal: Journal,
): Task<Explanation<Place, Shown>> {
  const { numbers } = yield* board.minefield();
  const knowledge = yield* board.cover((rank) => rank !== start);
  const prover = new Prover(knowledge, numbers, budget);
  const steps: Step<Place, Shown>[] = [];
  for (;;) {
    const state = task.next();
    // At a pause, the last entry may be unfinished.
    const finished = journal.openings.length - (state.done ? 0 : 1);
    for (const opening of journal.openings.splice(0, finished)) {
      while (opening.safe.some((cell) => prover.isUndecided(cell))) {
        const { safeCellsLeft } = knowledge;
        const proof = journal.proofOf(knowledge.grid, opening, (mine) => prover.isMine(mine));
        const step = yield* withinBudget(nextStep(prover, numbersIn(proof), board), budget);
        if (!step) return { status: 'exhausted', hardestRule: null, safeCellsLeft, steps };
        steps.push(step);
      }
    }
    if (state.done) return { ...state.value, steps };
    yield;
  }
}
