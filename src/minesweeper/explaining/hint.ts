// The next safe cell, from what the player sees.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../core/driver.js';
import type { Position } from '../position.js';
import { deductionBudget } from '../solving/deduce.js';
import type { PositionReader } from '../solving/position-reader.js';
import { squareReader } from '../solving/square-reader.js';
import { findHint } from './find-hint.js';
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
 * Finds a covered cell that is certainly safe, and the simplest rule that proves it.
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
  return runSync(hintJob(squareReader(position), options));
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
  return runAsync(hintJob(squareReader(position), options), options);
}

export function hintJob<Place, Shown>(
  reader: PositionReader<Place, Shown>,
  options: BudgetOptions,
): Job<HintResult<Place, Shown>> {
  const budget = deductionBudget(options, reader.cellCount);
  return { task: findHint(reader, budget), budget };
}
