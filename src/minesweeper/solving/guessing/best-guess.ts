// The cell that is most likely to win the game, which is not always the safest.

import type { Budget, BudgetOptions } from '../../../core/budget.js';
import type { Point } from '../../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import type { Position } from '../../position.js';
import { arrange } from '../arrangements.js';
import { boundedJob, inBatches, solverBudget } from '../budget.js';
import { UNDECIDED } from '../cell-word.js';
import { componentsOf, type NumberConstraint } from '../components.js';
import type { Knowledge } from '../knowledge.js';
import { oddsOf, type Odds } from '../probability/odds.js';
import type { Guess } from '../probability/probabilities.js';
import { knowledgeOf, type PositionReader } from '../reader.js';
import { readPosition } from '../square-reader.js';
import { searchGameTree } from './game-tree.js';
import { listLayouts, MAX_LAYOUTS } from './layouts.js';
import { lookAhead, TIE, type CoveredCells } from './look-ahead.js';

export type GuessReason = Extract<BestGuessResult, { status: 'solved' }>['reason'];

/**
 * The cell to open next, or the reason that there is none.
 *
 * @typeParam Place - A cell, which on a tiling is a number.
 * @group Solving
 */
export type BestGuessResult<Place = Point> =
  | (Guess<Place> & {
      /** A covered cell can be safe. */
      readonly status: 'solved';
      /**
       * The exact chance of winning the game with perfect play, starting with this cell. Null if too
       * many layouts are left to search them all.
       */
      readonly winChance: number | null;
      /**
       * Why this cell. {@link describe} says it in a sentence.
       *
       * - `'safe'`: it is certainly safe.
       * - `'safest'`: no cell is safer.
       * - `'even-chance'`: its risk is one in two, which can't be avoided. Either no cell is safer, or
       *   no other cell could tell it from its partner.
       * - `'better-chance'`: another cell is safer, but this one gives a better chance of winning.
       */
      readonly reason: 'safe' | 'safest' | 'even-chance' | 'better-chance';
      /** Only on a tiling that has rows: the cells in one, by which `describe` names a cell. */
      readonly rowLength?: number;
    })
  | {
      /** Only mines are left covered; or no layout fits the position; or the budget ran out. */
      readonly status: 'stuck' | 'unsolvable' | 'exhausted';
    };

/**
 * Chooses where to guess: the covered cell that gives the best chance of winning the game. A cell that
 * is certainly safe comes first, and flags are ignored.
 *
 * Where about 1,000 layouts or fewer are left, it searches the whole game tree, so the guess is the
 * best one and `winChance` is exact. Otherwise it looks one move ahead. A position from an expert game
 * takes a few milliseconds. The default budget is that of {@link solve}.
 *
 * @throws `TypeError` unless `position` is a {@link Position}.
 * @example
 * ```ts
 * import { bestGuess, parsePosition } from 'puzzle-engines/minesweeper';
 *
 * // Every cell is equally safe, but the middle one can't tell its two neighbours apart.
 * const result = bestGuess(parsePosition('...', { mines: 1 }));
 * if (result.status === 'solved') {
 *   result.cell; // → { x: 0, y: 0 }
 *   result.winChance; // → 2 / 3
 * }
 * ```
 * @group Solving
 */
export function bestGuess(position: Position, options: BudgetOptions = {}): BestGuessResult {
  return runSync(bestGuessJob(readPosition(position), options));
}

/**
 * {@link bestGuess} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link bestGuess} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { bestGuessAsync, parsePosition } from 'puzzle-engines/minesweeper';
 *
 * const { status } = await bestGuessAsync(parsePosition('1.\n..', { mines: 1 }));
 * status; // → 'solved'
 * ```
 * @group Solving
 */
export async function bestGuessAsync(
  position: Position,
  options: BudgetOptions & AsyncOptions = {},
): Promise<BestGuessResult> {
  return runAsync(bestGuessJob(readPosition(position), options), options);
}

export function bestGuessJob<Place>(
  reader: PositionReader<Place>,
  options: BudgetOptions,
): Job<BestGuessResult<Place>> {
  const budget = solverBudget(options, reader.cellCount);
  return boundedJob(findBestGuess(reader, budget), budget);
}

function* findBestGuess<Place>(
  reader: PositionReader<Place>,
  budget: Budget,
): Task<BestGuessResult<Place>> {
  const knowledge = yield* knowledgeOf(reader);
  const odds = yield* oddsOf(knowledge, budget);
  if (!odds) return { status: 'unsolvable' };
  const covered = yield* settleCertainCells(knowledge, odds);
  if (!odds.safest) return { status: 'stuck' };

  const components = yield* componentsOf(knowledge, yield* knowledge.frontier());
  const endgame = yield* playEndgame(knowledge, components, covered, budget);
  const { safest } = odds;
  const settled = covered.safe.length > 0 ? safest.cell : endgame?.cell;
  const ahead =
    settled === undefined ? yield* lookAhead(knowledge, components, covered, budget) : null;

  const cell = settled ?? ahead?.cell ?? safest.cell;
  const probability = covered.risks[cell]!;
  return {
    status: 'solved',
    cell: reader.placeOf(cell),
    probability,
    winChance: endgame?.winChance ?? null,
    reason: reasonFor(probability, safest.probability, ahead?.isCoinFlip === true),
    ...reader.rows,
  };
}

function reasonFor(risk: number, lowestRisk: number, isCoinFlip: boolean): GuessReason {
  if (risk === 0) return 'safe';
  const isSafest = risk <= lowestRisk + TIE;
  if (Math.abs(risk - 0.5) <= TIE && (isSafest || isCoinFlip)) return 'even-chance';
  return isSafest ? 'safest' : 'better-chance';
}

/** Decides the cells that only the total of mines makes certain, and lists what can be opened. */
function* settleCertainCells(knowledge: Knowledge, odds: Odds): Task<CoveredCells> {
  const { grid, words } = knowledge;
  const covered: CoveredCells = { safe: [], uncertain: [], risks: new Float64Array(grid.length) };
  yield* inBatches(grid.cellCount, (rank) => {
    const cell = grid.cellOfRank(rank);
    const risk = odds.read(cell);
    if (risk === null) return;
    covered.risks[cell] = risk;
    if (risk === 0) covered.safe.push(cell);
    if (risk > 0 && risk < 1) covered.uncertain.push(cell);
    else if (words[cell]! & UNDECIDED) knowledge.decide(cell, risk === 1);
  });
  return covered;
}

/** Null if too many layouts are left. The cell is null if any will do. */
function* playEndgame(
  knowledge: Knowledge,
  components: readonly (readonly NumberConstraint[])[],
  { safe, uncertain }: CoveredCells,
  budget: Budget,
): Task<{ cell: number | null; winChance: number } | null> {
  // The interior alone has at least as many layouts as it has cells.
  const interior: number[] = [];
  for (const cell of uncertain) {
    if (!knowledge.touchesNumber(cell)) interior.push(cell);
    if (interior.length > MAX_LAYOUTS) return null;
  }

  const arrangements = yield* arrange(components, budget);
  const layouts = yield* listLayouts(arrangements, interior, knowledge.minesLeft, budget);
  if (!layouts) return null;
  const telling = safe.filter((cell) => knowledge.countUndecidedAround(cell) > 0);
  const cells = uncertain.concat(telling);
  const play = yield* searchGameTree(knowledge.grid, cells, layouts, budget);
  return play && { cell: play.cell, winChance: play.wins / layouts.length };
}
