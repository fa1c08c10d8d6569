// The next safe cell, from what the player sees.

import type { Budget, BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import type { Position } from '../position.js';
import { COUNT } from '../rules.js';
import { inBatches, solverBudget, withinBudget } from '../solving/budget.js';
import { MINE, needOf, UNDECIDED } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import { knowledgeOf, type PositionReader } from '../solving/reader.js';
import { readPosition } from '../solving/square-reader.js';
import { Journal } from './journal.js';
import { nextStep, stepOf } from './next-step.js';
import { Prover } from './prover.js';
import type { OpenNumber, Step } from './step.js';

/**
 * A safe cell with its proof, or the reason that there is none.
 *
 * @typeParam Place - A cell, which on a tiling is a number.
 * @typeParam Shown - An open cell with its number.
 * @group Explaining
 */
export type HintResult<Place = Point, Shown = OpenNumber> =
  | {
      /** A cell is certainly safe. */
      readonly status: 'solved';
      /** The cell, the weakest rule that proves any cell safe, and the proof. */
      readonly step: Step<Place, Shown>;
      /** Every flag on a cell that is certainly safe; some may be missed if the budget runs out. */
      readonly wrongFlags: readonly Place[];
    }
  | {
      /** No cell is certain; or no layout fits the position; or the budget ran out first. */
      readonly status: 'stuck' | 'unsolvable' | 'exhausted';
    };

/**
 * Gives a hint: a covered cell that is certainly safe, and the simplest rule that proves it.
 *
 * A flag that is provably right counts as a known mine. Any other is ignored, so a wrong flag never leads
 * to a wrong hint. The proof reads no number that it could do without. The time grows in step with the
 * cells, and the default budget is that of {@link solve}.
 *
 * @returns `'stuck'` only when every covered cell can hold a mine.
 * @throws `TypeError` unless `position` is a {@link Position}.
 * @example
 * ```ts
 * import { hint, parsePosition } from 'puzzle-engines/minesweeper';
 *
 * const result = hint(parsePosition('121\n.F.', { mines: 2 }));
 * if (result.status === 'solved') {
 *   result.step.cell; // → { x: 1, y: 1 }
 *   result.step.rule; // → 'pair'
 *   result.wrongFlags; // → [{ x: 1, y: 1 }]
 * }
 * ```
 * @group Explaining
 */
export function hint(position: Position, options: BudgetOptions = {}): HintResult {
  return runSync(hintJob(readPosition(position), options));
}

/**
 * {@link hint} in slices that let the event loop turn, for very large boards. It gives the same
 * result at the same cost.
 *
 * @throws As a rejection, what {@link hint} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { hintAsync, parsePosition } from 'puzzle-engines/minesweeper';
 *
 * const { status } = await hintAsync(parsePosition('1.\n..', { mines: 1 }));
 * status; // → 'stuck'
 * ```
 * @group Explaining
 */
export async function hintAsync(
  position: Position,
  options: BudgetOptions & AsyncOptions = {},
): Promise<HintResult> {
  return runAsync(hintJob(readPosition(position), options), options);
}

export function hintJob<Place, Shown>(
  reader: PositionReader<Place, Shown>,
  options: BudgetOptions,
): Job<HintResult<Place, Shown>> {
  const budget = solverBudget(options, reader.cellCount);
  return { task: findHint(reader, budget), budget };
}

function* findHint<Place, Shown>(
  reader: PositionReader<Place, Shown>,
  budget: Budget,
): Task<HintResult<Place, Shown>> {
  const knowledge = yield* knowledgeOf(reader);
  const { grid, words } = knowledge;
  const frontier = yield* knowledge.frontier();
  const values = new Uint8Array(grid.length);
  for (const number of frontier) values[number] = needOf(words[number]!);

  const journal = new Journal(1);
  knowledge.listener = journal;
  // Going on past the first safe cell tells right flags from wrong ones, and finds any contradiction.
  yield* withinBudget(deduce(knowledge, COUNT, budget), budget);
  if (knowledge.isContradictory) return { status: 'unsolvable' };
  const [opening] = journal.openings;
  if (!opening) return { status: budget.isExhausted ? 'exhausted' : 'stuck' };

  const rightFlags: number[] = [];
  const wrongFlags: Place[] = [];
  yield* inBatches(grid.cellCount, (rank) => {
    if (reader.viewAt(rank) !== 'flagged') return;
    const flag = grid.cellOfRank(rank);
    if (words[flag]! & MINE) rightFlags.push(flag);
    else if (!(words[flag]! & UNDECIDED)) wrongFlags.push(reader.placeOf(flag));
  });

  const prover = new Prover(knowledge, values, budget);
  knowledge.reset(reader.mines);
  yield* inBatches(rightFlags.length, (i) => {
    knowledge.decide(rightFlags[i]!, true);
  });
  const step = yield* withinBudget(nextStep(prover, frontier, reader), budget);
  if (step) return { status: 'solved', step, wrongFlags };

  // With no budget left, the solver's own proof will do. It takes no flag as known.
  knowledge.reset(reader.mines);
  const longStep = stepOf(prover, journal.proofOf(grid, opening), reader);
  return { status: 'solved', step: longStep, wrongFlags };
}
