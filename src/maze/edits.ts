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

export function sideNumberOf(direction: unknown): number {
  return DIRECTIONS.indexOf(checkChoice('direction', direction, DIRECTIONS));
}

export function editedCodes(maze: BareMaze, edits: Iterable<WallEdit>): string[] {
  if (!(Symbol.iterator in Object(edits))) throw mismatch('edits', 'an iterable', edits);
  const { width, height, codes } = maze;
  const editedRows: (Uint8Array | undefined)[] = [];
  for (const edit of edits) {
    checkObject('an edit', edit);
    const cell = checkCell('cell', edit.cell, width, height);
    const side = sideNumberOf(edit.direction);
    const open = checkBoolean('open', edit.open);
    const setWall = (point: Cell, wall: number): void => {
      const row = (editedRows[point.y] ??= toBytes(codes[point.y]!));
      if (open && row[point.x]! & OUTSIDE) {
        throw new RangeError(
          `the ${SIDE_NAMES[side]!} wall of ${String(cell)} can't be opened: ${String(point)} is inside the pattern`,
        );
      }
      row[point.x] = open ? row[point.x]! & ~wall : row[point.x]! | wall;
    };
    setWall(cell, 1 << side);
    const neighbour = cell.step(edit.direction);
    if (isWithin(maze, neighbour)) setWall(neighbour, 1 << opposite(side));
  }
  return codes.map((row, y) => (editedRows[y] ? fromBytes(editedRows[y]) : row));
}
