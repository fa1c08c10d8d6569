// IDA*: rounds of depth-first search under a rising bound, so the first solution is a shortest one.

import type { Task } from '../../../core/driver.js';
import { movesAlong } from '../../moves.js';
import type { SearchBudget } from '../search-budget.js';
import type { Puzzle } from '../puzzle.js';
import { CodedSearch, hasShortLines } from './coded-search.js';
import { ConflictSearch } from './conflict-search.js';
import type { BoundedSearch } from './bounded-search.js';
import { orientationFor, PatternSearch } from './pattern-search.js';
import { loadPatterns } from './patterns.js';

export interface ShortestResult {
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
  budget: SearchBudget,
): Task<ShortestResult> {
  if (search.estimate === 0) return { moves: '', atLeast: 0 };
  let bound = Math.max(atLeast, search.estimate);
  while (bound <= longest) {
    search.begin(bound);
    let round = 'paused';
    // Each round expands the start once, which the search does not count.
    let startsExpanded = 1;
    while (round === 'paused') {
      if (budget.isExhausted) return { moves: null, atLeast: bound };
      // It may go one state past the budget, which is how it learns that the budget was too small.
      round = search.advance(Math.min(STATES_PER_PAUSE, budget.stepsLeft + 1) | 0);
      const isDue = budget.record(search.visited, search.expanded + startsExpanded);
      startsExpanded = 0;
      if (budget.steps > budget.maxSteps) return { moves: null, atLeast: bound };
      if (round === 'found') return { moves: movesAlong(search.solution()), atLeast: bound };
      if (isDue) yield;
    }
    // All solutions have the same parity.
    bound += 2;
  }
  return { moves: null, atLeast: bound };
}

/** A shortest solution of at most `longest` moves, by linear conflicts alone. There must be a solution. */
export function shortestByConflicts(
  puzzle: Puzzle,
  budget: SearchBudget,
  longest = Infinity,
): Task<ShortestResult> {
  budget.record(1, 0);
  const search = hasShortLines(puzzle) ? new CodedSearch(puzzle) : new ConflictSearch(puzzle);
  return deepen(search, 0, longest, budget);
}

/** The same, with the tables for a 4×4 board that proves hard. */
export function* shortest(
  puzzle: Puzzle,
  budget: SearchBudget,
  longest = Infinity,
): Task<ShortestResult> {
  if (!hasTables(puzzle)) return yield* shortestByConflicts(puzzle, budget, longest);
  const attempt = yield* shortestByConflicts(puzzle, budget.part(STATES_BEFORE_TABLES), longest);
  if (attempt.moves !== null || attempt.atLeast > longest) return attempt;

  const orientation = orientationFor(puzzle.blankHome);
  const patterns = yield* loadPatterns(orientation[puzzle.blankHome]!, budget);
  if (!patterns) return attempt;
  const search = new PatternSearch(puzzle, orientation, patterns);
  return yield* deepen(search, attempt.atLeast, longest, budget);
}
