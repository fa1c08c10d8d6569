// A short solution at any size: sort roughly, reduce to a small board, and finish that by search.
// The reduction alone reaches the goal. The searches only shorten the solution, while the budget lasts.

import type { Task } from '../../../core/driver.js';
import { shortestByConflicts } from '../optimal/shortest.js';
import { SearchBudget } from '../search-budget.js';
import { crop, isGoal, type Puzzle } from '../puzzle.js';
import { beamSearch } from './beam.js';
import { sortRoughly } from './rough-sort.js';
import { Reduction } from './reduction.js';
import { WorkingBoard } from './working-board.js';

const BEAM_SIDE = 5;
/** IDA* takes a few milliseconds on the worst board of this side, so it needs no budget. */
const EXACT_SIDE = 3;
const ADVANCES_PER_PAUSE = 64;

function longerSide({ width, height }: Puzzle): number {
  return Math.max(width, height);
}

/** Reduces the board until no side is longer than `side`, and returns what is left of it. */
function* reduce(working: WorkingBoard, side: number): Task<Puzzle> {
  const reduction = new Reduction(working);
  for (let advances = 1; reduction.skipFinishedTiles(side); advances++) {
    reduction.advance();
    working.shortenTrail();
    if (advances % ADVANCES_PER_PAUSE === 0) yield;
  }
  return crop(working, reduction.region);
}

function* solveWithoutBeam(puzzle: Puzzle): Task<string> {
  const working = new WorkingBoard(puzzle);
  const rest = yield* reduce(working, EXACT_SIDE);
  const { moves } = yield* shortestByConflicts(rest, new SearchBudget({}, Infinity));
  return working.moves + moves!;
}

function* solveSmallBoard(puzzle: Puzzle, budget: SearchBudget): Task<string> {
  if (isGoal(puzzle)) return '';
  const plain = yield* solveWithoutBeam(puzzle);
  if (budget.isExhausted || longerSide(puzzle) <= EXACT_SIDE) return plain;
  // 7,812 boards a level at 5×5, and 2,048 at 4×4.
  const breadth = (puzzle.cells.length ** 3) >> 1;
  return (yield* beamSearch(puzzle, breadth, plain.length, budget)) ?? plain;
}

/** The moves to the goal, which must be reachable. */
export function* solveFast(puzzle: Puzzle, budget: SearchBudget): Task<string> {
  const working = new WorkingBoard(puzzle);
  if (longerSide(puzzle) > BEAM_SIDE) yield* sortRoughly(working, budget);
  const rest = yield* reduce(working, BEAM_SIDE);
  return working.moves + (yield* solveSmallBoard(rest, budget));
}
