// What a reader has found in a text, and the last checks that make it a maze.

import type { Point } from '../../core/cell.js';
import { ParseError } from '../../core/errors.js';
import { tooLarge as pastLimit } from '../../core/text/rows.js';
import { fromBytes, MAX_SIDE, NORTH_WALL, SOUTH_WALL, type Layout, type Size } from '../codes.js';
import { faultInLayout, outermostCells, resolveEnds, sameEnds } from '../ends.js';
import { mazeOf, type Maze } from '../maze.js';
import { pathCells } from '../solving/path.js';
import { solve } from '../solving/solve.js';

/** Past this, a line is neither a row with generous spacing nor a title. */
export const LONGEST_LINE = 16 * MAX_SIDE;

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

export function tooLarge(line: number, what: 'rows' | 'columns'): RangeError {
  return pastLimit('maze', MAX_SIDE, line, what);
}

/** Notes an `S`, `E` or `G`, in either letter case. */
export function addMark(marks: Marks, letter: string, mark: Mark): void {
  if (/g/i.test(letter)) {
    marks.goals.push(mark);
    return;
  }
  const name = /s/i.test(letter) ? 'entry' : 'exit';
  const earlier = marks[name];
  if (earlier) {
    const cause = `a second ${name}: there is an ${letter.toUpperCase()} on line ${earlier.line} already`;
    throw new ParseError(cause, mark.line, mark.column);
  }
  marks[name] = mark;
}

/**
 * A text that has lost its first or last rows still makes a maze, but with an end missing, and with
 * gaps in its border. A drawing may have a door at an end, or one a side if it has no letter at all.
 */
export function checkUncut(draft: Draft, lastLine: number, hasDoors: boolean): Draft {
  const { bytes, width, height, entry, exit = draft.goals[0] } = draft;
  if (entry && exit) return draft;
  const ends = [entry ?? { x: 0, y: 0 }, exit ?? { x: width - 1, y: height - 1 }];
  const check = (name: string, y: number, wall: number, line: number): void => {
    const isGap = (code: number, x: number): boolean =>
      !(code & wall) && !(hasDoors && ends.some((end) => end.x === x && end.y === y));
    const gaps = bytes.subarray(y * width, (y + 1) * width).filter(isGap).length;
    if (gaps <= (hasDoors && !entry && !exit ? 1 : 0)) return;
    const cause = `the text seems cut short: the ${name} border is open; if it is whole, give its entry and exit`;
    throw new ParseError(cause, line);
  };
  check('south', height - 1, SOUTH_WALL, lastLine);
  check('north', 0, NORTH_WALL, draft.firstLine);
  return draft;
}

export function toMaze(draft: Draft): Maze {
  const { width, height, entry, exit, goals } = draft;
  const layout = { width, height, codes: fromBytes(draft.bytes) };
  if (!/[^_]/.test(layout.codes)) {
    throw new ParseError('every cell is closed, so there is no maze', draft.firstLine);
  }
  checkMarks(draft, layout);
  const maze = mazeOf(layout, resolveEnds(layout, { entry, exit, goals }));
  if (exit || goals.length < 2) return maze;
  // Formats with room for one end then get the one that matters.
  const result = solve(maze);
  if (result.status !== 'solved') return maze;
  return maze.withEnds({ exit: pathCells(maze, result.path).at(-1), goals });
}

function checkMarks({ entry, exit, goals }: Marks, layout: Layout): void {
  const [first, last] = outermostCells(layout);
  const check = (name: string, mark: Mark | undefined): void => {
    if (!mark) return;
    const isEntryToo = mark !== entry && mark.x === entry?.x && mark.y === entry.y;
    const fault =
      faultInLayout(name, mark, layout) ??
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
