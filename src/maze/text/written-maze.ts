// What a reader has found in a text, and the last checks that make it a maze.

import type { Point } from '../../core/cell.js';
import { ParseError } from '../../core/errors.js';
import { bareMazeOf, hasCell, MAX_SIDE, type BareMaze, type Size } from '../codes.js';
import { faultInMaze, outermostCells, resolveEnds, sameEnds } from '../ends.js';
import { mazeOf, type Maze } from '../maze.js';
import { pathCells } from '../solving/path.js';
import { solve } from '../solving/solve.js';

export const LIMIT = { noun: 'maze', maxSide: MAX_SIDE };
/** In a row or a column of a picture. */
export const MOST_TILES = 2 * MAX_SIDE + 1;

/** A cell that a text names or marks, with the place where it does. */
export interface WrittenEnd extends Point {
  readonly line: number;
  readonly column: number;
}

export interface WrittenEnds {
  entry?: WrittenEnd | undefined;
  exit?: WrittenEnd | undefined;
  readonly goals: WrittenEnd[];
}

export interface WrittenMaze extends Size, WrittenEnds {
  /** The codes of the cells, whose walls agree. */
  readonly bytes: Uint8Array;
  readonly firstLine: number;
}

export function toMaze(written: WrittenMaze): Maze {
  const { width, entry, exit, goals } = written;
  const bare = bareMazeOf(written.bytes, width);
  if (!bare.codes.some(hasCell)) {
    throw new ParseError('every cell is closed, so there is no maze', written.firstLine);
  }
  checkEnds(written, bare);
  const maze = mazeOf(bare, resolveEnds(bare, { entry, exit, goals }));
  if (exit || goals.length < 2) return maze;
  // Formats with room for one end then get the nearest goal.
  const result = solve(maze);
  if (result.status !== 'solved') return maze;
  return maze.withEnds({ exit: pathCells(maze, result.path).at(-1), goals });
}

function checkEnds({ entry, exit, goals }: WrittenEnds, bare: BareMaze): void {
  const [first, last] = outermostCells(bare);
  const check = (name: string, end: WrittenEnd | undefined): void => {
    if (!end) return;
    const isEntryToo = end !== entry && end.x === entry?.x && end.y === entry.y;
    const fault =
      faultInMaze(name, end, bare) ??
      (isEntryToo && !first.equals(last) ? sameEnds(name, end) : null);
    if (fault) throw new ParseError(fault, end.line, end.column);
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
