// A whole board, step by step.

import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import type { Board } from '../board.js';
import { OPEN } from '../solving/cell-word.js';
import type { SolveResult } from '../solving/deduce.js';
import type { Knowledge, Witness } from '../solving/knowledge.js';
import type { Layout } from '../solving/layout.js';
import type { Naming } from '../solving/position-reader.js';
import { solveJob, type SolveOptions } from '../solving/solve.js';
import { SquareKnowledge } from '../solving/square-knowledge.js';
import { squareNaming } from '../solving/square-reader.js';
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
    SquareKnowledge,
    (grid) => squareNaming(grid, (point) => board.numberAt(point)),
  );
}

/**
 * Runs the job that `solveWith` makes, and follows it with steps. The solver says which cells open next
 * and from which numbers, and a second `Knowledge`, which has only what was told, finds their proofs.
 */
export function narrateJob<Cells extends Layout, Place, Shown>(
  solveWith: (witnessFor: (knowledge: Knowledge<Cells>) => Witness) => Job<SolveResult>,
  KnowledgeOfCells: new (grid: Cells, hiddenNumbers: null) => Knowledge,
  namingOn: (grid: Cells) => Naming<Place, Shown>,
): Job<Explanation<Place, Shown>> {
  let narrator: Narrator<Place, Shown> | undefined;
  const { task, budget } = solveWith((solver) => {
    const told = new KnowledgeOfCells(solver.grid, null);
    told.begin(solver.minesLeft, solver.cellsWith(OPEN)[0]!);
    const journal = new Journal(solver.grid);
    narrator = {
      journal,
      prover: new Prover(told, budget, solver.hiddenNumbers!),
      naming: namingOn(solver.grid),
    };
    return journal;
  });

  // Telling takes longer than solving, so it is done at each pause, where the deadline covers it.
  function* narrate(): Task<Explanation<Place, Shown>> {
    const steps: Step<Place, Shown>[] = [];
    for (;;) {
      const state = task.next();
      if (narrator && !(yield* catchUp(narrator, steps))) {
        const { safeCellsLeft } = narrator.prover.knowledge;
        return { status: 'exhausted', hardestRule: null, safeCellsLeft, steps };
      }
      if (state.done) return { ...state.value, steps };
      yield;
    }
  }
  return { task: narrate(), budget };
}

interface Narrator<Place, Shown> {
  readonly journal: Journal;
  readonly prover: Prover;
  readonly naming: Naming<Place, Shown>;
}

/** Adds steps for the cells that the solver has opened since the last call. False if the budget runs out. */
function* catchUp<Place, Shown>(
  { journal, prover, naming }: Narrator<Place, Shown>,
  steps: Step<Place, Shown>[],
): Task<boolean> {
  for (const opening of journal.openings.splice(0)) {
    for (const cell of opening.safe) {
      while (prover.isUndecided(cell)) {
        const pool = numbersIn(journal.proofOf(opening, (mine) => prover.isMine(mine)));
        const step = prover.budget.isExhausted ? null : yield* nextStep(prover, pool, naming);
        if (!step) return false;
        steps.push(step);
      }
    }
  }
  return true;
}
