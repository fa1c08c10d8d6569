// The next safe cell, from what the player sees.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job } from '../../core/driver.js';
import { checkPosition, FLAGGED, type Position } from '../position.js';
import { deductionBudget } from '../solving/deduce.js';
import { Grid } from '../solving/grid.js';
import { knowledgeOf } from '../solving/square-knowledge.js';
import { findHint } from './find-hint.js';
import { namingOn, type Step } from './step.js';

/**
 * A safe cell with its proof, or the reason that there is none.
 *
 * @group Explaining
 */
export type HintResult =
  | {
      /** A cell is certainly safe. */
      readonly status: 'solved';
      /** The cell, the weakest rule that proves any cell safe, and the proof. */
      readonly step: Step;
      /** Every flag on a cell that is certainly safe; some may be missed if the budget runs out. */
      readonly wrongFlags: readonly Point[];
    }
  | {
      /** No cell is certain; or no layout fits the position; or the budget ran out first. */
      readonly status: 'stuck' | 'unsolvable' | 'exhausted';
    };

/**
 * Finds a covered cell that is certainly safe, and the simplest rule that proves it.
 *
 * Flags are ignored, so a wrong flag never leads to a wrong hint. The time grows in step with the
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
  return runSync(hintJob(position, options));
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
  return runAsync(hintJob(position, options), options);
}

function hintJob(position: Position, options: BudgetOptions): Job<HintResult> {
  const { width, height, rows } = checkPosition(position);
  const budget = deductionBudget(options, width * height);
  const grid = new Grid(width, height);
  const naming = namingOn(grid, ({ x, y }) => Number(rows[y]![x]));
  const task = findHint(() => knowledgeOf(position, grid), flagsOf(position, grid), naming, budget);
  return { task, budget };
}

function flagsOf({ rows }: Position, grid: Grid): number[] {
  const flags: number[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(FLAGGED); x >= 0; x = row.indexOf(FLAGGED, x + 1)) {
      flags.push(grid.cellAt(x, y));
    }
  });
  return flags;
}
