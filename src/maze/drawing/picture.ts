// What every picture of a maze has in common: a limit on its size, and a path to draw on it.

import type { Cell, Point } from '../../core/cell.js';
import { checkMaze, type Maze } from '../maze.js';
import { pathCells } from '../solving/path.js';

/** A drawing of this many cells is still within the 128 MiB that `parse` reads. */
const MAX_DRAWN_CELLS = 10_000_000;

/**
 * A path to draw on a maze.
 *
 * @group Drawing
 */
export interface PathOptions {
  /**
   * The moves, as {@link solve} gives them.
   *
   * @usual
   */
  readonly path?: string | undefined;
  /** Where the path starts. The default is the entry. */
  readonly from?: Point | undefined;
}

export function checkDrawable(maze: unknown): Maze {
  const checked = checkMaze(maze);
  const { width, height } = checked;
  if (width * height <= MAX_DRAWN_CELLS) return checked;
  throw new RangeError(
    `a drawing or a tile grid has at most ${MAX_DRAWN_CELLS} cells, received ${width}×${height}`,
  );
}

export function cellsToMark(maze: Maze, options: PathOptions): Cell[] {
  return options.path === undefined ? [] : pathCells(maze, options.path, options.from);
}

/** `S` for the entry, `E` for the exit and `G` for another goal. */
export function lettersOf({ entry, exit, goals }: Maze): [Cell, string][] {
  const others = goals.filter((goal) => !goal.equals(exit));
  const letters = others.map((goal): [Cell, string] => [goal, 'G']);
  if (!exit.equals(entry)) letters.push([exit, 'E']);
  letters.push([entry, 'S']);
  return letters;
}
