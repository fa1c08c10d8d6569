// The chance of a mine under each covered cell, and the safest guess.

import type { Budget, BudgetOptions } from '../../../core/budget.js';
import type { Point } from '../../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { checkPosition, type Position } from '../../position.js';
import { deductionBudget } from '../deduce.js';
import { knowledgeOf } from '../square-knowledge.js';
import { oddsOf } from './odds.js';

/**
 * `rows[y][x]` is the probability of a mine, from 0 to 1, or null on an open cell.
 *
 * @group Solving
 */
export type ProbabilityRows = readonly (readonly (number | null)[])[];

/**
 * A cell to try, with its risk.
 *
 * @group Solving
 */
export interface Guess {
  /** The covered cell. */
  readonly cell: Point;
  /** The probability that it holds a mine. */
  readonly probability: number;
}

/**
 * The probabilities of a position, or the reason that there are none.
 *
 * @group Solving
 */
export type ProbabilitiesResult =
  | {
      /** At least one layout fits the position. */
      readonly status: 'solved';
      /** A certain cell has exactly 0 or 1. */
      readonly rows: ProbabilityRows;
      /**
       * The cell least likely to be a mine. Among equals it has the fewest uncertain neighbours, and
       * so tends to open the most. Null when only mines are left.
       */
      readonly safest: Guess | null;
    }
  | {
      /** No layout fits the position, or the budget ran out. */
      readonly status: 'unsolvable' | 'exhausted';
    };

/**
 * The exact probability of a mine under every covered cell, all layouts that fit the numbers and the
 * total being equally likely. Flags are ignored.
 *
 * A position from an expert game takes well under a millisecond. Numbers scattered all over a large
 * board can take exponential time, which the budget of {@link solve} cuts short.
 *
 * @throws `TypeError` unless `position` is a {@link Position}.
 * @example
 * ```ts
 * import { parsePosition, probabilities } from 'puzzle-engines/minesweeper';
 *
 * const result = probabilities(parsePosition('.1..', { mines: 1 }));
 * if (result.status === 'solved') {
 *   result.rows; // → [[0.5, null, 0.5, 0]]
 *   result.safest; // → { cell: { x: 3, y: 0 }, probability: 0 }
 * }
 * ```
 * @group Solving
 */
export function probabilities(
  position: Position,
  options: BudgetOptions = {},
): ProbabilitiesResult {
  return runSync(probabilitiesJob(position, options));
}

/**
 * {@link probabilities} in slices that let the event loop turn, for very large boards. It gives the
 * same result at the same cost.
 *
 * @throws As a rejection, what {@link probabilities} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { parsePosition, probabilitiesAsync } from 'puzzle-engines/minesweeper';
 *
 * const { status } = await probabilitiesAsync(parsePosition('2.', { mines: 1 }));
 * status; // → 'unsolvable'
 * ```
 * @group Solving
 */
export async function probabilitiesAsync(
  position: Position,
  options: BudgetOptions & AsyncOptions = {},
): Promise<ProbabilitiesResult> {
  return runAsync(probabilitiesJob(position, options), options);
}

function probabilitiesJob(position: Position, options: BudgetOptions): Job<ProbabilitiesResult> {
  const { width, height } = checkPosition(position);
  const budget = deductionBudget(options, width * height);
  return { task: findProbabilities(position, budget), budget };
}

function* findProbabilities(position: Position, budget: Budget): Task<ProbabilitiesResult> {
  const knowledge = yield* knowledgeOf(position);
  const odds = yield* oddsOf(knowledge, budget);
  if (typeof odds === 'string') return { status: odds };

  const { grid } = knowledge;
  const rows: (number | null)[][] = [];
  for (let y = 0; y < grid.height; y++) {
    const row: (number | null)[] = [];
    for (let cell = grid.cellAt(0, y); row.length < grid.width; cell++) row.push(odds.read(cell));
    rows.push(row);
    yield;
  }
  const safest = odds.safest && { ...odds.safest, cell: grid.pointOf(odds.safest.cell) };
  return { status: 'solved', rows, safest };
}
