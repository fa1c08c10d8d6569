// What a reader has found in a text, and the last checks that make it a maze.

import type { Point } from '../../core/cell.js';
import { ParseError } from '../../core/errors.js';
import { tooLarge as pastLimit } from '../../core/text/rows.js';
import { bareMazeOf, hasCell, MAX_SIDE, type BareMaze, type Size } from '../codes.js';
import { faultInMaze, outermostCells, resolveEnds, sameEnds } from '../ends.js';
import { mazeOf, type Maze } from '../maze.js';
import { pathCells } from '../solving/path.js';
import { solve } from '../solving/solve.js';

/** In a row or a column of a picture. */
export const MOST_TILES = 2 * MAX_SIDE + 1;

/** A path, or an array of all the tiles, may be of any length. The forms limit their rows. */
export const LIMITS = { noun: 'maze', longestLine: Infinity, tooLong: '' };

/** A cell that a text names or marks, with the place where it does. */
export interface Mark extends Point {
  readonly line: number;
  readonly column: number;
}

export interface Marks {
  entry?: Mark | undefined;
  exit?: Mark | undefined;
  readonly goals: Mark[];
}

export interface Draft extends Size, Marks {
  /** The codes of the cells, whose walls agree. */
  readonly bytes: Uint8Array;
  readonly firstLine: number;
}

export function tooLarge(line: number, what: string): RangeError {
  return pastLimit('maze', MAX_SIDE, line, what);
}

export function toMaze(draft: Draft): Maze {
  const { width, entry, exit, goals } = draft;
  const bare = bareMazeOf(draft.bytes, width);
  if (!bare.codes.some(hasCell)) {
    throw new ParseError('every cell is closed, so there is no maze', draft.firstLine);
  }
  checkMarks(draft, bare);
  const maze = mazeOf(bare, resolveEnds(bare, { entry, exit, goals }));
  if (exit || goals.length < 2) return maze;
  // Formats with room for one end then get the one that matters.
  const result = solve(maze);
  if (result.status !== 'solved') return maze;
  return maze.withEnds({ exit: pathCells(maze, result.path).at(-1), goals });
}

function checkMarks({ entry, exit, goals }: Marks, bare: BareMaze): void {
  const [first, last] = outermostCells(bare);
  const check = (name: string, mark: Mark | undefined): void => {
    if (!mark) return;
    const isEntryToo = mark !== entry && mark.x === entry?.x && mark.y === entry.y;
    const fault =
      faultInMaze(name, mark, bare) ??
      (isEntryToo && !first.equals(last) ? sameEnds(name, mark) : null);
    if (fault) throw new ParseError(fault, mark.line, mark.column);
  };
  check('entry', entry);
  check('exit', exit);
  for (const goal of goals) check('goal', goal);
  const defaultEntry = first.equals(exit ?? goals[0]) ? last : first;
  const clash = goals.find((goal) => defaultEntry.equals(goal));
  if (clash && !entry && !first.equals(last)) {
    throw new ParseError('the entry is missing: mark it with S', clash.line, clash.column);
  }
}
