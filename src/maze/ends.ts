// Where a maze starts and ends: the defaults, and the rules that the entry, exit and goals obey.

import { Cell, type Point } from '../core/cell.js';
import { checkArray, checkObject } from '../core/check.js';
import { codeAt, hasCell, OUTSIDE, type BareMaze, type Size } from './codes.js';
import { isWithin } from './mask.js';

/**
 * The argument of {@link Maze.withEnds}.
 *
 * @group Values
 */
export interface EndOptions {
  /** Where the maze starts. */
  readonly entry?: Point | undefined;
  /** Where it ends. The default is the first of `goals`, if they are given. */
  readonly exit?: Point | undefined;
  /** Cells that are as good to reach as the exit. */
  readonly goals?: readonly Point[] | undefined;
}

export interface Ends {
  readonly entry: Cell;
  readonly exit: Cell;
  readonly goals: readonly Cell[];
}

/** Why a point can't be an entry, an exit or a goal; null if it can. */
export function faultOfEnd(
  name: string,
  point: Point,
  size: Size,
  isInPattern: (point: Point) => boolean,
): string | null {
  const { width, height } = size;
  const subject = `${name} ${String(new Cell(point.x, point.y))}`;
  if (isWithin(size, point)) return isInPattern(point) ? `${subject} is inside the pattern` : null;
  return `${subject} is outside the ${width}×${height} grid, which runs from 0,0 to ${width - 1},${height - 1}`;
}

export function faultInMaze(name: string, point: Point, maze: BareMaze): string | null {
  return faultOfEnd(name, point, maze, ({ x, y }) => (codeAt(maze, x, y) & OUTSIDE) !== 0);
}

export function sameEnds(name: string, { x, y }: Point): string {
  return `entry and ${name} must differ, but both are ${String(new Cell(x, y))}`;
}

/** Any `{ x, y }` as a Cell, provided that it is a cell of the maze. */
export function checkMazeCell(name: string, value: unknown, maze: BareMaze): Cell {
  const { x, y } = checkObject(name, value);
  if (typeof x !== 'number' || typeof y !== 'number') {
    throw new TypeError(`${name} must have numbers x and y, received ${typeof x} and ${typeof y}`);
  }
  if (!Number.isSafeInteger(x) || !Number.isSafeInteger(y)) {
    throw new RangeError(`${name} must have integers x and y, received ${x},${y}`);
  }
  const fault = faultInMaze(name, { x, y }, maze);
  if (fault) throw new RangeError(fault);
  return new Cell(x, y);
}

/** One cell or a list of them, as a list that is not empty. The cells are still to be checked. */
export function listOfCells(name: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) return [value];
  if (value.length === 0) throw new RangeError(`${name} must hold a cell, received an empty array`);
  return Array.from(value);
}

export function checkMazeCells(name: string, value: unknown, maze: BareMaze): Cell[] {
  return listOfCells(name, value).map((item) => checkMazeCell(name, item, maze));
}

/** The first and the last cell that is not in the pattern. There must be one. */
export function outermostCells({ width, height, codes }: BareMaze): [first: Cell, last: Cell] {
  const top = codes.findIndex(hasCell);
  let bottom = height - 1;
  while (!hasCell(codes[bottom]!)) bottom--;
  let right = width - 1;
  while (codes[bottom]![right] === '_') right--;
  return [new Cell(codes[top]!.search(/[^_]/), top), new Cell(right, bottom)];
}

/** Checks the ends that are given. The others are the first and the last cell, whichever is free. */
export function resolveEnds(maze: BareMaze, options: EndOptions): Ends {
  const given = (name: 'entry' | 'exit'): Cell | undefined =>
    options[name] === undefined ? undefined : checkMazeCell(name, options[name], maze);
  const others = Array.from(checkArray('goals', options.goals ?? []), (goal) =>
    checkMazeCell('goal', goal, maze),
  );
  const [first, last] = outermostCells(maze);
  const chosenExit = given('exit') ?? others[0];
  const entry = given('entry') ?? (first.equals(chosenExit) ? last : first);
  const exit = chosenExit ?? (last.equals(entry) ? first : last);
  const goals = [exit, ...others]
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .filter((goal, i, sorted) => !goal.equals(sorted[i - 1]));
  // In a maze of one cell, the entry has to be the exit.
  if (!first.equals(last) && goals.some((goal) => goal.equals(entry))) {
    throw new RangeError(sameEnds(exit.equals(entry) ? 'exit' : 'goal', entry));
  }
  return { entry, exit, goals: Object.freeze(goals) };
}
