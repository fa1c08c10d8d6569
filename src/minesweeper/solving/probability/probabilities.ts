// The chance of a mine under each covered cell, and the safest guess.

import type { Budget, BudgetOptions } from '../../../core/budget.js';
import type { Point } from '../../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { MINE, OPEN, UNDECIDED, undecidedAround } from '../cell-word.js';
import { deduce, deductionBudget } from '../deduce.js';
import { knowledgeOf, type Knowledge } from '../knowledge.js';
import { checkPosition, type Position } from '../../position.js';
import { FRONTIER } from '../../rules.js';
import { weigh } from './weigh.js';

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

/** Probabilities this close differ by rounding alone. */
const TIE = 1e-12;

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
  const budget = deductionBudget(options, width, height);
  return { task: findProbabilities(position, budget), budget };
}

function* findProbabilities(position: Position, budget: Budget): Task<ProbabilitiesResult> {
  const knowledge = yield* knowledgeOf(position);
  // Certain cells cut the frontier into smaller components, which are far cheaper to count.
  const ending = yield* deduce(knowledge, FRONTIER, budget);
  if (knowledge.isContradictory) return { status: 'unsolvable' };
  const weighed = ending === 'exhausted' ? ending : yield* weigh(knowledge, budget);
  if (typeof weighed === 'string') return { status: weighed };

  const { grid, words } = knowledge;
  const rows: (number | null)[][] = [];
  for (let y = 0; y < grid.height; y++) {
    const row: (number | null)[] = [];
    for (let cell = grid.cellAt(0, y); row.length < grid.width; cell++) {
      const word = words[cell]!;
      if (word & UNDECIDED) row.push(weighed.frontier.get(cell) ?? weighed.interior);
      else row.push(word & OPEN ? null : Number((word & MINE) !== 0));
    }
    rows.push(row);
    yield;
  }
  return { status: 'solved', rows, safest: safestOf(rows, knowledge) };
}

function safestOf(rows: ProbabilityRows, { grid, words }: Knowledge): Guess | null {
  let safest: Guess | null = null;
  let fewestUnknown = 0;
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const probability = row[x] ?? 1;
      if (probability === 1) continue;
      const unknown = undecidedAround(words[grid.cellAt(x, y)]!);
      const best: number = safest?.probability ?? 1;
      const isTie = Math.abs(probability - best) <= TIE * best;
      if (safest && (isTie ? unknown >= fewestUnknown : probability > best)) continue;
      safest = { cell: { x, y }, probability };
      fewestUnknown = unknown;
    }
  }
  return safest;
}
