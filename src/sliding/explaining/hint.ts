// The next move, chosen so that following hints can't go round in circles.
//
// A hint knows nothing of the one before, so "the first move of some solution" is not enough: the
// next board may get another solution, which starts by taking that move back. Instead:
//
// 1. A board *within reach* gets the first move of a shortest solution. The board after that move is
//    within reach too (see `solutionWithinReach`), so from here on every hint is one move nearer.
// 2. Otherwise the finished outer lines are set aside for good, and rule 1 is tried on the rest.
// 3. Otherwise the hint is the next move of the line-by-line `Reduction`, which reaches its end even
//    when it is started afresh at each move.
//
// The caller's budget can stop a hint, but never changes it.

import { hasRunOut, type BudgetOptions } from '../../core/budget.js';
import { pointAt, type Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { checkOptions } from '../../core/options.js';
import type { SlidingBoard } from '../board.js';
import { Reduction } from '../solving/fast/reduction.js';
import { WorkingBoard } from '../solving/fast/working-board.js';
import { resolvePuzzle, type Goal } from '../goal.js';
import { moveBetween, MOVES, neighbour, type Move } from '../moves.js';
import { hasTables, shortest } from '../solving/optimal/shortest.js';
import { SearchBudget } from '../solving/search-budget.js';
import { crop, hasSolution, isGoal, type Puzzle } from '../solving/puzzle.js';

/**
 * Why a move is hinted.
 *
 * - `'shortest'`: it starts a shortest solution.
 * - `'finish'`: it starts the shortest solution that leaves the finished rows and columns alone.
 * - `'carry'`: it helps to bring a tile to its place in the goal.
 *
 * @group Explaining
 */
export type Rule = 'shortest' | 'finish' | 'carry';

/**
 * One move and its reason, as plain JSON.
 *
 * @group Explaining
 */
export interface Step {
  /** Why this move. */
  readonly rule: Rule;
  /** The blank's move. */
  readonly move: Move;
  /** The tile that slides. */
  readonly tile: number;
  /** Where that tile is: the cell to click. */
  readonly cell: Point;
  /** For `'shortest'`, the number of moves to the goal, this one included. Otherwise null. */
  readonly movesLeft: number | null;
  /** For `'carry'`, the tile that is being brought to its place. Otherwise null. */
  readonly carried: number | null;
}

/**
 * The options of {@link hint}.
 *
 * @group Explaining
 */
export interface HintOptions extends BudgetOptions {
  /** Where the tiles should end. The default is `'blank-last'`. */
  readonly goal?: Goal | undefined;
}

/**
 * The next move, or the reason that there is none.
 *
 * @group Explaining
 */
export type HintResult =
  | {
      /** There is a move to make. */
      readonly status: 'solved';
      /** The move and its reason. */
      readonly step: Step;
    }
  | {
      /**
       * `'stuck'` if the board is the goal already, `'unsolvable'` if it can't reach the goal, and
       * `'exhausted'` if the budget ran out first.
       */
      readonly status: 'stuck' | 'unsolvable' | 'exhausted';
    };

const MOVES_WITHIN_REACH = 60;
const STATES_WITHIN_REACH = 100_000;
/** A board of up to this many cells is solved in fewer than half a million states. */
const ALWAYS_WITHIN_REACH = 9;

/**
 * Gives a hint for a sliding puzzle: the next move, and its reason. Following hints reaches the goal
 * from every solvable board, at any size.
 *
 * The move starts a shortest solution on every board of up to 9 cells, on every 4×4 board within 60
 * moves of its goal, and on other boards once they are close to it. Further out, hints finish one row
 * or column at a time. A hint costs about as much as solving a 15-puzzle; the default budget of 10
 * billion steps is far more than that.
 *
 * @returns `'stuck'` only when the board is the goal, so that no move is left to make.
 * @throws `RangeError` or `TypeError` for a wrong option, such as a goal of another shape.
 * @example
 * ```ts
 * import { hint, parse } from 'puzzle-engines/sliding';
 *
 * let board = parse('5 4 0/6 1 8/7 3 2');
 * let moves = 0;
 * let next = hint(board);
 * while (next.status === 'solved') {
 *   board = board.move(next.step.move);
 *   moves++;
 *   next = hint(board);
 * }
 * moves; // → 22
 * ```
 * @group Explaining
 */
export function hint(board: SlidingBoard, options: HintOptions = {}): HintResult {
  return runSync(hintJob(board, options));
}

/**
 * {@link hint} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link hint} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { hintAsync, parse } from 'puzzle-engines/sliding';
 *
 * const result = await hintAsync(parse('1 2/0 3'));
 * if (result.status === 'solved') {
 *   result.step.tile; // → 3
 * }
 * ```
 * @group Explaining
 */
export async function hintAsync(
  board: SlidingBoard,
  options: HintOptions & AsyncOptions = {},
): Promise<HintResult> {
  return runAsync(hintJob(board, options), options);
}

function hintJob(board: SlidingBoard, options: HintOptions): Job<HintResult> {
  checkOptions(options, { goal: true });
  const puzzle = resolvePuzzle(board, options.goal);
  const budget = new SearchBudget(options, 10_000_000_000);
  return { task: findHint(board, puzzle, budget), budget };
}

/**
 * A shortest solution, if the board is within reach. Every board along that solution must be within
 * reach too. A limit on the moves plainly ensures it. So does a limit on the states that IDA* visits
 * with linear conflicts: that estimate changes by one with each move, so the search from the next board
 * only repeats branches of this one. The estimate of the 4×4 tables can jump, so it gets no such limit.
 */
function* solutionWithinReach(puzzle: Puzzle, budget: SearchBudget): Task<string | null> {
  const isUnbounded = hasTables(puzzle) || puzzle.cells.length <= ALWAYS_WITHIN_REACH;
  const allowed = isUnbounded ? budget : budget.part(STATES_WITHIN_REACH);
  const { moves } = yield* shortest(puzzle, allowed, MOVES_WITHIN_REACH);
  return moves;
}

function* findHint(board: SlidingBoard, puzzle: Puzzle, budget: SearchBudget): Task<HintResult> {
  if (!hasSolution(puzzle)) return { status: 'unsolvable' };
  if (isGoal(puzzle)) return { status: 'stuck' };
  const answer = (rule: Rule, moves: string, carried: number | null = null): HintResult => ({
    status: 'solved',
    step: stepOf(board, rule, moves, carried),
  });

  const whole = yield* solutionWithinReach(puzzle, budget);
  if (whole !== null) return answer('shortest', whole);
  if (hasRunOut(budget)) return { status: 'exhausted' };

  const working = new WorkingBoard(puzzle);
  const reduction = new Reduction(working);
  // A 2×2 remainder is always within reach, so the reduction has to move only on a larger one.
  reduction.skipFinishedTiles(2);
  const rest = crop(puzzle, reduction.region);
  if (rest.cells.length < puzzle.cells.length) {
    const ending = yield* solutionWithinReach(rest, budget);
    if (ending !== null) return answer('finish', ending);
    if (hasRunOut(budget)) return { status: 'exhausted' };
  }

  reduction.advance();
  const carried = board.tiles[puzzle.cells.indexOf(reduction.tile)]!;
  return answer('carry', moveBetween(working.trail[0]!, working.trail[1]!), carried);
}

function stepOf(board: SlidingBoard, rule: Rule, moves: string, carried: number | null): Step {
  const { width, height, blank, tiles } = board;
  const move = moves[0] as Move;
  const from = neighbour(blank.y * width + blank.x, MOVES.indexOf(move), width, height);
  const cell = pointAt(from, width);
  const movesLeft = rule === 'shortest' ? moves.length : null;
  return { rule, move, tile: tiles[from]!, cell, movesLeft, carried };
}
