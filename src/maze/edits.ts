// Opening and closing walls, always on both sides.

import { checkCell, type Cell, type Point } from '../core/cell.js';
import { checkBoolean, checkChoice, checkObject, mismatch } from '../core/check.js';
import { DIRECTIONS, type Direction } from '../core/direction.js';
import { fromBytes, opposite, OUTSIDE, SIDE_NAMES, toBytes, type BareMaze } from './codes.js';
import { isWithin } from './mask.js';

/**
 * One wall opened or closed: an edit for {@link Maze.withWalls}, and a step of
 * {@link traceGenerate}.
 *
 * @group Values
 */
export interface WallEdit {
  /** A cell beside the wall. */
  readonly cell: Point;
  /** The side of that cell. */
  readonly direction: Direction;
  /** True to open the wall, false to close it. */
  readonly open: boolean;
}

export function checkSide(direction: unknown): number {
  return DIRECTIONS.indexOf(checkChoice('direction', direction, DIRECTIONS));
}

export function editedCodes(maze: BareMaze, edits: Iterable<WallEdit>): string {
  if (!(Symbol.iterator in Object(edits))) throw mismatch('edits', 'an iterable', edits);
  const { width, height } = maze;
  const bytes = toBytes(maze.codes);
  for (const edit of edits) {
    checkObject('an edit', edit);
    const cell = checkCell('cell', edit.cell, width, height);
    const side = checkSide(edit.direction);
    const open = checkBoolean('open', edit.open);
    const setWall = (point: Cell, wall: number): void => {
      const index = point.y * width + point.x;
      if (open && bytes[index]! & OUTSIDE) {
        throw new RangeError(
          `the ${SIDE_NAMES[side]!} wall of ${String(cell)} can't be opened: ${String(point)} is inside the pattern`,
        );
      }
      bytes[index] = open ? bytes[index]! & ~wall : bytes[index]! | wall;
    };
    setWall(cell, 1 << side);
    const neighbour = cell.step(edit.direction);
    if (isWithin(maze, neighbour)) setWall(neighbour, 1 << opposite(side));
  }
  return fromBytes(bytes);
}
