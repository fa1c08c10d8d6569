// The chance of a mine under each covered cell, and the safest guess.

import type { Budget, BudgetOptions } from '../../../core/budget.js';
import type { Point } from '../../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import type { Position } from '../../position.js';
import { boundedJob, inBatches, solverBudget } from '../budget.js';
import { knowledgeOf, type PositionReader } from '../reader.js';
import { readPosition } from '../square-reader.js';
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
 * @typeParam Place - A cell, which on a tiling is a number.
 * @group Solving
 */
export interface Guess<Place = Point> {
  /** The covered cell. */
  readonly cell: Place;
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

/** The same with the cells in one list, in reading order. */
type CellProbabilities<Place> =
  | {
      readonly status: 'solved';
      readonly cells: (number | null)[];
      readonly safest: Guess<Place> | null;
    }
  | { readonly status: 'unsolvable' | 'exhausted' };

/**
 * Gives the exact probability of a mine under every covered cell, and the safest cell. All layouts that
 * fit the numbers and the total count as equally likely. Flags are ignored.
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
  return inRows(runSync(probabilitiesJob(readPosition(position), options)), position);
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
  const job = probabilitiesJob(readPosition(position), options);
  return inRows(await runAsync(job, options), position);
}

function inRows(
  result: CellProbabilities<Point>,
  { width, height }: Position,
): ProbabilitiesResult {
  if (result.status !== 'solved') return result;
  const { status, cells, safest } = result;
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return { status, rows, safest };
}

export function probabilitiesJob<Place>(
  reader: PositionReader<Place>,
  options: BudgetOptions,
): Job<CellProbabilities<Place>> {
  const budget = solverBudget(options, reader.cellCount);
  return boundedJob(findProbabilities(reader, budget), budget);
}

function* findProbabilities<Place>(
  reader: PositionReader<Place>,
  budget: Budget,
): Task<CellProbabilities<Place>> {
  const knowledge = yield* knowledgeOf(reader);
  const odds = yield* oddsOf(knowledge, budget);
  if (!odds) return { status: 'unsolvable' };

  const { grid } = knowledge;
  const cells = new Array<number | null>(grid.cellCount);
  yield* inBatches(grid.cellCount, (rank) => {
    cells[rank] = odds.read(grid.cellOfRank(rank));
  });
  const safest = odds.safest && { ...odds.safest, cell: reader.placeOf(odds.safest.cell) };
  return { status: 'solved', cells, safest };
}
