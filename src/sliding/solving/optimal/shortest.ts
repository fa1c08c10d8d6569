// IDA*: rounds of depth-first search under a rising bound, so the first solution is a shortest one.

import type { Task } from '../../../core/driver.js';
import { movesAlong } from '../../moves.js';
import type { Effort } from '../effort.js';
import type { Puzzle } from '../puzzle.js';
import { CodedDescent, hasShortLines } from './coded-search.js';
import { ConflictDescent } from './conflict-search.js';
import type { Descent } from './bounded-search.js';
import { orientationFor, PatternDescent } from './pattern-search.js';
import { loadPatterns } from './patterns.js';

export interface Attempt {
  /** Null if the budget ran out, or if every solution is longer than was asked. */
  readonly moves: string | null;
  /** No solution is shorter. */
  readonly atLeast: number;
}

const STATES_PER_PAUSE = 8192;
/** A 4×4 board gets this many states without tables, built or not, so that results never vary. */
const STATES_BEFORE_TABLES = 20_000;

export function hasTables({ width, height }: Puzzle): boolean {
  return width === 4 && height === 4;
}

function* deepen(
  descent: Descent,
  atLeast: number,
  longest: number,
  effort: Effort,
): Task<Attempt> {
  if (descent.estimate === 0) return { moves: '', atLeast: 0 };
  // All solutions have the same parity.
  let bound = Math.max(atLeast, descent.estimate);
  for (; bound <= longest; bound += 2) {
    descent.begin(bound);
    for (let ending = 'paused', roots = 1; ending === 'paused'; roots = 0) {
      if (effort.isExhausted) return { moves: null, atLeast: bound };
      // One state past the budget, to learn that it does not suffice.
      ending = descent.advance(Math.min(STATES_PER_PAUSE, effort.stepsLeft + 1) | 0);
      const isDue = effort.record(descent.visited, descent.expanded + roots);
      if (effort.steps > effort.maxSteps) return { moves: null, atLeast: bound };
      if (ending === 'found') return { moves: movesAlong(descent.solution()), atLeast: bound };
      if (isDue) yield;
    }
  }
  return { moves: null, atLeast: bound };
}

/** A shortest solution of at most `longest` moves, by linear conflicts alone. There must be a solution. */
export function shortestByConflicts(
  puzzle: Puzzle,
  effort: Effort,
  longest = Infinity,
): Task<Attempt> {
  effort.record(1, 0);
  const descent = hasShortLines(puzzle) ? new CodedDescent(puzzle) : new ConflictDescent(puzzle);
  return deepen(descent, 0, longest, effort);
}

/** The same, with the tables for a 4×4 board that proves hard. */
export function* shortest(puzzle: Puzzle, effort: Effort, longest = Infinity): Task<Attempt> {
  if (!hasTables(puzzle)) return yield* shortestByConflicts(puzzle, effort, longest);
  const attempt = yield* shortestByConflicts(puzzle, effort.part(STATES_BEFORE_TABLES), longest);
  if (attempt.moves !== null || attempt.atLeast > longest) return attempt;

  const orientation = orientationFor(puzzle.blankHome);
  const patterns = yield* loadPatterns(orientation[puzzle.blankHome]!, effort);
  if (!patterns) return attempt;
  const descent = new PatternDescent(puzzle, orientation, patterns);
  return yield* deepen(descent, attempt.atLeast, longest, effort);
}
