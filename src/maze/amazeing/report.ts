// What an audit finds, and the list in which it gathers it.

import { Cell, type Point } from '../../core/cell.js';
import type { Metrics } from '../solving/metrics.js';

/**
 * A kind of fault in an A-Maze-ing file.
 *
 * - `'disagreeing-walls'`: a wall is closed in one cell and open in its neighbour.
 * - `'border-gap'`: the outer wall is open.
 * - `'open-area'`: 3×3 cells have no wall between them.
 * - `'missing-pattern'`: the maze has room for the 42, but too few closed cells to draw it.
 * - `'bad-end'`: the entry or the exit is missing, is not in the maze, or is the same as the other.
 * - `'unreachable'`: some cells can't be reached from the entry.
 * - `'missing-path'`: there is no path below the exit.
 * - `'invalid-path'`: the path has an impossible move, or does not end at the exit.
 * - `'long-path'`: the path is not a shortest one.
 * - `'not-pac-man'`: the maze has a loop, but is not a Pac-Man board.
 *
 * @group Reading and writing
 */
export type ProblemKind =
  | 'disagreeing-walls'
  | 'border-gap'
  | 'open-area'
  | 'missing-pattern'
  | 'bad-end'
  | 'unreachable'
  | 'missing-path'
  | 'invalid-path'
  | 'long-path'
  | 'not-pac-man';

/**
 * One fault in an A-Maze-ing file.
 *
 * @group Reading and writing
 */
export interface Problem {
  /** What kind of fault it is. */
  readonly kind: ProblemKind;
  /** The fault and its place, in English. */
  readonly message: string;
  /** The cells at fault, up to 10,000. */
  readonly cells: readonly Cell[];
}

/**
 * The result of {@link audit}.
 *
 * @group Reading and writing
 */
export interface Audit {
  /** Whether there is no problem. */
  readonly valid: boolean;
  /**
   * `'perfect'` if one path joins any two cells, `'pac-man'` if it has the loops and the few dead ends
   * of a Pac-Man board, and otherwise `'neither'`.
   */
  readonly kind: 'perfect' | 'pac-man' | 'neither';
  /** What is wrong. Only the first 1,000 of a kind are listed. */
  readonly problems: readonly Problem[];
  /** How many problems of each kind there are, listed or not. */
  readonly counts: Readonly<Record<ProblemKind, number>>;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The entry as the file gives it, if it does. */
  readonly entry: Cell | null;
  /** The exit as the file gives it, if it does. */
  readonly exit: Cell | null;
  /**
   * What the fully closed cells draw: the usual 42 in its place (`'standard'`) or elsewhere
   * (`'shifted'`), or any `'other'` shape. It is `'none'` if no cell is fully closed.
   */
  readonly pattern: 'standard' | 'shifted' | 'other' | 'none';
  /** How many cells are fully closed. */
  readonly closedCells: number;
  /** Counted from the entry, or else from the first cell. A wall that either side has is closed. */
  readonly metrics: Metrics;
  /** Of `metrics.deadEnds`, those that have a wall that could be opened. */
  readonly avoidableDeadEnds: number;
  /** The moves of a shortest path, or null if there is none. */
  readonly shortest: number | null;
}

const MOST_PROBLEMS = 1000;
export const MOST_CELLS = 10_000;

export class ProblemLog {
  readonly problems: Problem[] = [];
  readonly counts: Record<ProblemKind, number> = {
    'disagreeing-walls': 0,
    'border-gap': 0,
    'open-area': 0,
    'missing-pattern': 0,
    'bad-end': 0,
    unreachable: 0,
    'missing-path': 0,
    'invalid-path': 0,
    'long-path': 0,
    'not-pac-man': 0,
  };

  /** Counts a problem, and says whether it is to be listed: a file can have millions. */
  count(kind: ProblemKind): boolean {
    return ++this.counts[kind] <= MOST_PROBLEMS;
  }

  list(kind: ProblemKind, message: string, points: readonly Point[]): void {
    const cells = points.slice(0, MOST_CELLS).map(({ x, y }) => new Cell(x, y));
    this.problems.push({ kind, message, cells });
  }

  add(kind: ProblemKind, message: string, points: readonly Point[] = []): void {
    if (this.count(kind)) this.list(kind, message, points);
  }
}
