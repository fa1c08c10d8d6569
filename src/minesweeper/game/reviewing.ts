// The work of `review`, on squares and on a tiling alike.

import { Budget, checkBudgetOptions, type BudgetOptions } from '../../core/budget.js';
import type { Job, Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { PAIR } from '../rules.js';
import { metricsOf } from '../solving/bbbv.js';
import { MINE, UNDECIDED } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import type { Field } from '../solving/layout.js';
import type { PositionReader } from '../solving/position-reader.js';
import { oddsOf } from '../solving/probability/odds.js';
import type { BoardJobs, GenerateJob } from './first-reveal.js';
import type { AnyBoard } from './geometry.js';
import { afterMove, cellsAimedAt, type GameState, type MinesweeperHistory } from './state.js';
import { characterAt, viewOf } from './views.js';

/**
 * A move that opened a cell which was not certainly safe, whatever the flags said.
 *
 * @group Playing
 */
export interface ReviewedGuess {
  /** Its index in `game.moves`. */
  readonly move: number;
  /** The probability that the cell held a mine. For a chord, that of its riskiest cell. */
  readonly probability: number;
  /** Whether no cell was certainly safe. */
  readonly wasForced: boolean;
}

/**
 * How a game was played, or word that the budget ran out.
 *
 * @group Playing
 */
export type ReviewResult =
  | {
      /** The whole game was gone through. */
      readonly status: 'solved';
      /** The board's 3BV, or 0 while no mines are laid. */
      readonly bbbv: number;
      /** How much of it is open: each opening whose zeros are all open, and each safe cell that borders none. */
      readonly bbbvCleared: number;
      /** The moves in `game.moves`, flags included. */
      readonly clicks: number;
      /** In order. The first reveal is never one. */
      readonly guesses: readonly ReviewedGuess[];
      /**
       * Whether the mines are those that the settings, the seed and the first cell give. It is false
       * for a given board, for a fallback, and before the first reveal.
       */
      readonly matchesSeed: boolean;
    }
  | {
      /** The budget ran out. */
      readonly status: 'exhausted';
    };

/** What a review needs of the square engine, or of a tiling's. */
export interface ReviewTools extends Pick<BoardJobs, 'generateJob'> {
  readerOf(position: unknown): PositionReader<unknown, unknown>;
  fieldOf(board: AnyBoard): Task<Field>;
}

const STEPS_PER_CELL_READ = 2;

export function reviewJob(
  tools: ReviewTools,
  history: MinesweeperHistory,
  options: BudgetOptions,
): Job<ReviewResult> {
  checkBudgetOptions(options);
  const { geometry, settings, board, noGuess } = history.state;
  // Room for the longest search that a first reveal makes by default, and then for the moves.
  const { maxSteps = 2_000_000_000 + 5000 * geometry.cellCount, timeoutMs } = options;
  const moves = history.moves();
  const first = moves.find(({ laid }) => laid);
  const isFallback = !noGuess && settings.method !== 'ordinary';
  const generating =
    first && !settings.isBoardGiven && !isFallback
      ? tools.generateJob(
          { ...settings, start: geometry.placeOf(first.cell), maxSteps, timeoutMs },
          false,
        )
      : null;
  const budget = generating?.budget ?? new Budget({ maxSteps, timeoutMs }, maxSteps);

  function* run(): Task<ReviewResult> {
    const matchesSeed = generating !== null && (yield* laysSameMines(generating, history.state));
    const guesses = yield* guessesIn(history, tools, budget);
    if (!guesses || budget.isExhausted) return { status: 'exhausted' };
    const field = board && (yield* tools.fieldOf(board));
    const bbbv = field ? metricsOf(field).bbbv : 0;
    const bbbvCleared = field ? clearedBbbv(field, history.state) : 0;
    return { status: 'solved', bbbv, bbbvCleared, clicks: moves.length, guesses, matchesSeed };
  }
  return { task: run(), budget };
}

function* laysSameMines({ task }: GenerateJob, { board, noGuess }: GameState): Task<boolean> {
  try {
    const generated = yield* task;
    return generated.puzzle.equals(board) && generated.noGuess === noGuess;
  } catch (error) {
    if (error instanceof GenerationError) return false;
    throw error;
  }
}

function clearedBbbv(field: Field, { rows }: GameState): number {
  const { grid } = field;
  const isOpen = new Uint8Array(grid.length);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (typeof viewOf(characterAt(rows, cell)) === 'number') isOpen[grid.cellOfRank(cell)] = 1;
  }
  return metricsOf(field, (cell) => isOpen[cell] === 1).bbbv;
}

/** Null when the budget runs out. */
function* guessesIn(
  history: MinesweeperHistory,
  tools: ReviewTools,
  budget: Budget,
): Task<ReviewedGuess[] | null> {
  let state = history.start;
  // A cell that is certainly safe stays so, which spares most moves a look at the position.
  const isSafe = new Uint8Array(state.geometry.cellCount);
  const guesses: ReviewedGuess[] = [];
  for (const [index, move] of history.moves().entries()) {
    const cells = move.laid ? [] : cellsAimedAt(state, move.kind, move.cell);
    if (cells.some((cell) => !isSafe[cell])) {
      const reader = tools.readerOf(state.geometry.positionOf(state.rows));
      const risk = yield* riskOf(cells, reader, isSafe, budget);
      if (!risk) return null;
      if (risk.probability > 0) guesses.push({ move: index, ...risk });
    }
    state = afterMove(state, move)!;
    if (budget.spend(state.rows.length + state.changed.length)) {
      yield;
      if (budget.isExhausted) return null;
    }
  }
  return guesses;
}

/** The risk of opening `cells`. It also sets `isSafe` for the safe cells that it finds on the way. */
function* riskOf(
  cells: readonly number[],
  reader: PositionReader<unknown, unknown>,
  isSafe: Uint8Array,
  budget: Budget,
): Task<Omit<ReviewedGuess, 'move'> | null> {
  const knowledge = yield* reader.knowledge();
  const { grid, words } = knowledge;
  budget.spend(STEPS_PER_CELL_READ * grid.cellCount);
  // The cheap rules vouch for nearly every move.
  yield* deduce(knowledge, PAIR, budget);
  isSafe.forEach((_, cell) => {
    if (!(words[grid.cellOfRank(cell)]! & (UNDECIDED | MINE))) isSafe[cell] = 1;
  });
  if (cells.every((cell) => isSafe[cell])) return { probability: 0, wasForced: false };

  const odds = yield* oddsOf(knowledge, budget);
  if (typeof odds === 'string') return null;
  const risks = Array.from(isSafe, (_, cell) => odds.read(grid.cellOfRank(cell)));
  risks.forEach((risk, cell) => {
    if (risk === 0) isSafe[cell] = 1;
  });
  return {
    probability: Math.max(...cells.map((cell) => risks[cell]!)),
    wasForced: !risks.includes(0),
  };
}
