// A whole board, step by step.

import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import type { Board } from '../board.js';
import type { SolveResult } from '../solving/deduce.js';
import type { Grid } from '../solving/grid.js';
import type { Knowledge, Witness } from '../solving/knowledge.js';
import type { Layout } from '../solving/layout.js';
import type { Naming } from '../solving/position-reader.js';
import { solveJob, type SolveOptions } from '../solving/solve.js';
import { squareNaming } from '../solving/square-reader.js';
import { Journal } from './journal.js';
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
 * {@link solve} with its reasons: every step from the first click on. Time and memory grow in step
 * with the cells, and the default budget is that of {@link solve}.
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
  return runSync(explainJob(board, start, options));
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
  return runAsync(explainJob(board, start, options), options);
}

function explainJob(board: Board, start: Point, options: SolveOptions): Job<Explanation> {
  return narrateJob(
    (witnessFor) => solveJob(board, start, options, witnessFor),
    (grid: Grid) => squareNaming(grid, (point) => board.numberAt(point)),
  );
}

/** Runs the job that `solveWith` makes, and tells its deductions as steps. */
export function narrateJob<Cells extends Layout, Place, Shown>(
  solveWith: (witnessFor: (knowledge: Knowledge<Cells>) => Witness) => Job<SolveResult>,
  namingOn: (grid: Cells) => Naming<Place, Shown>,
): Job<Explanation<Place, Shown>> {
  let journal: Journal<Place, Shown> | undefined;
  const { task, budget } = solveWith((knowledge) => {
    journal = new Journal(knowledge, namingOn(knowledge.grid));
    return journal;
  });

  // Telling takes longer than solving, so it is done at each pause, where the deadline covers it.
  function* narrate(): Task<Explanation<Place, Shown>> {
    const steps: Step<Place, Shown>[] = [];
    for (;;) {
      const state = task.next();
      for (const opening of journal?.openings.splice(0) ?? []) {
        steps.push(journal!.tell(opening));
        yield;
      }
      if (state.done) return { ...state.value, steps };
      yield;
    }
  }
  return { task: narrate(), budget };
}
