// From directions to cells.

import { Cell, type Point } from '../../core/cell.js';
import { checkString, show } from '../../core/check.js';
import { STEP_X, STEP_Y } from '../../core/direction.js';
import { codeAt, SIDE_NAMES, type BareMaze } from '../codes.js';
import { checkMazeCell } from '../ends.js';
import { isWithin } from '../mask.js';
import { checkMaze, type Maze } from '../maze.js';

/** Where a walk ended, and what stopped it there if it did not finish. */
interface WalkResult {
  readonly end: Cell;
  readonly fault: string | null;
}

/** Follows a path for as long as it is legal. `visit` gets each cell after the first. */
export function walk(
  maze: BareMaze,
  from: Point,
  path: string,
  visit?: (cell: Point) => void,
): WalkResult {
  let at = from;
  const stop = (fault: string | null): WalkResult => ({ end: new Cell(at.x, at.y), fault });
  for (let i = 0; i < path.length; i++) {
    const side = 'NESW'.indexOf(path[i]!);
    if (side < 0) return stop(`move ${i + 1} of the path is ${show(path[i])}, not N, E, S or W`);
    const next = { x: at.x + STEP_X[side]!, y: at.y + STEP_Y[side]! };
    const isWalled = codeAt(maze, at.x, at.y) & (1 << side);
    if (isWalled || !isWithin(maze, next)) {
      const verb = isWalled ? 'goes through' : 'leaves the grid by';
      return stop(
        `move ${i + 1} of the path ${verb} the ${SIDE_NAMES[side]!} wall of ${String(new Cell(at.x, at.y))}`,
      );
    }
    at = next;
    visit?.(at);
  }
  return stop(null);
}

/**
 * Lists the cells of a path, from its start to its end: one more than it has moves. The time grows
 * with the path.
 *
 * @param from - Where the path starts. The default is the entry.
 * @throws `RangeError`, with the move and the cell, if the path goes through a wall or off the grid.
 * @example
 * ```ts
 * import { parse, pathCells } from 'puzzle-engines/maze';
 *
 * pathCells(parse('D53\nD56'), 'EES').map(String); // → ['0,0', '1,0', '2,0', '2,1']
 * ```
 * @group Solving
 */
export function pathCells(maze: Maze, path: string, from?: Point): Cell[] {
  const { entry } = checkMaze(maze);
  const start = from === undefined ? entry : checkMazeCell('from', from, maze);
  const cells = [start];
  const { fault } = walk(maze, start, checkString('path', path), ({ x, y }) => {
    cells.push(new Cell(x, y));
  });
  if (fault) throw new RangeError(fault);
  return cells;
}
