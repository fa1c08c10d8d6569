// IDA*: rounds of depth-first search under a rising bound, so the first solution is a shortest one.

import type { Task } from '../../../core/driver.js';
import { movesAlong } from '../../moves.js';
import type { Effort } from '../effort.js';
import type { Puzzle } from '../puzzle.js';
import { CodedSearch, hasShortLines } from './coded-search.js';
import { ConflictSearch } from './conflict-search.js';
import type { BoundedSearch } from './bounded-search.js';
import { orientationFor, PatternSearch } from './pattern-search.js';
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
  search: BoundedSearch,
  atLeast: number,
  longest: number,
  effort: Effort,
): Task<Attempt> {
  if (search.estimate === 0) return { moves: '', atLeast: 0 };
  // All solutions have the same parity.
  let bound = Math.max(atLeast, search.estimate);
  for (; bound <= longest; bound += 2) {
    search.begin(bound);
    let ending = 'paused';
    // Each round expands the start once, which the search does not count.
    let startsExpanded = 1;
    while (ending === 'paused') {
      if (effort.isExhausted) return { moves: null, atLeast: bound };
      // It may go one state past the budget, which is how it learns that the budget was too small.
      ending = search.advance(Math.min(STATES_PER_PAUSE, effort.stepsLeft + 1) | 0);
      const isDue = effort.record(search.visited, search.expanded + startsExpanded);
      startsExpanded = 0;
      if (effort.steps > effort.maxSteps) return { moves: null, atLeast: bound };
      if (ending === 'found') return { moves: movesAlong(search.solution()), atLeast: bound };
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
  const search = hasShortLines(puzzle) ? new CodedSearch(puzzle) : new ConflictSearch(puzzle);
  return deepen(search, 0, longest, effort);
}

/** The same, with the tables for a 4×4 board that proves hard. */
export function* shortest(puzzle: Puzzle, effort: Effort, longest = Infinity): Task<Attempt> {
  if (!hasTables(puzzle)) return yield* shortestByConflicts(puzzle, effort, longest);
  const attempt = yield* shortestByConflicts(puzzle, effort.part(STATES_BEFORE_TABLES), longest);
  if (attempt.moves !== null || attempt.atLeast > longest) return attempt;

  const orientation = orientationFor(puzzle.blankHome);
  const patterns = yield* loadPatterns(orientation[puzzle.blankHome]!, effort);
  if (!patterns) return attempt;
  const search = new PatternSearch(puzzle, orientation, patterns);
  return yield* deepen(search, attempt.atLeast, longest, effort);
}
