// Doors: the gaps in the outer wall at the entry and the exit, and the arrows that mark them.

import type { Point } from '../../core/cell.js';
import { STEP_X, STEP_Y } from '../../core/direction.js';
import type { Pen } from '../../core/drawing/pen.js';
import { EAST, NORTH, opposite, OUTSIDE, SOUTH, WEST } from '../codes.js';
import { exteriorOf } from '../exterior.js';
import { Grid } from '../grid.js';
import { isWithin } from '../mask.js';
import type { Maze } from '../maze.js';
import { finish } from '../work.js';
import { drawArrow } from './marks.js';

export interface Door {
  readonly cell: Point;
  readonly side: number;
  readonly isEntry: boolean;
  /** How many cells of the pattern lie straight ahead of the door. */
  readonly depth: number;
  /** Whether those cells reach the edge of the grid, and not another part of the maze. */
  readonly leadsOut: boolean;
}

const ENTRY_SIDES = [NORTH, WEST, EAST, SOUTH];
const EXIT_SIDES = [SOUTH, EAST, WEST, NORTH];

/** A door for each of the two ends that is on the outer edge of the shape. */
export function doorsOf(maze: Maze): Door[] {
  const grid = finish(Grid.of(maze));
  const exterior = finish(exteriorOf(grid));
  const doorAt = (cell: Point, sides: readonly number[], isEntry: boolean): Door[] => {
    const index = grid.indexOf(cell);
    const isOpen = ({ side }: Door): boolean => (grid.cells[index]! & (1 << side)) === 0;
    const doors = sides
      .filter((side) => exterior[index + grid.offsets[side]!] === 1)
      .map((side) => {
        let depth = 0;
        const isMasked = (at: Point): boolean =>
          isWithin(maze, at) && !grid.isInside(grid.indexOf(at));
        while (isMasked(ahead(cell, side, depth + 1))) depth++;
        return {
          cell,
          side,
          isEntry,
          depth,
          leadsOut: !isWithin(maze, ahead(cell, side, depth + 1)),
        };
      })
      .sort((a, b) => a.depth - b.depth);
    // A gap that the maze has already comes first, then the shortest way out, then the most space.
    const door = doors.find(isOpen) ?? doors.find(({ leadsOut }) => leadsOut) ?? doors.at(-1);
    return door ? [door] : [];
  };
  return [...doorAt(maze.entry, ENTRY_SIDES, true), ...doorAt(maze.exit, EXIT_SIDES, false)];
}

/** Opens the door in the codes of the cells, and clears a way through the pattern ahead of it. */
export function openDoor(codes: Uint8Array, width: number, { cell, side, depth }: Door): void {
  codes[cell.y * width + cell.x]! &= ~(1 << side);
  for (let distance = 1; distance <= depth; distance++) {
    const { x, y } = ahead(cell, side, distance);
    codes[y * width + x]! &= ~(OUTSIDE | (1 << side) | (1 << opposite(side)));
  }
}

/** An arrow outside the door, in or out, in units of cells. */
export function drawDoor(pen: Pen, door: Door, usualLength: number): string {
  const length = door.leadsOut ? usualLength : Math.min(usualLength, door.depth);
  const { x, y } = ahead(door.cell, door.side, (1 + length) / 2);
  const heading = door.isEntry ? opposite(door.side) : door.side;
  // Among the cells of the pattern, there may be a wall on either side.
  const breadth = door.depth > 0 ? Math.min(length, 1.25) : length;
  const place = `translate(${x + 0.5} ${y + 0.5}) rotate(${90 * heading}) scale(${breadth} ${length})`;
  return drawArrow(pen, place);
}

export function ahead({ x, y }: Point, side: number, distance: number): Point {
  return { x: x + distance * STEP_X[side]!, y: y + distance * STEP_Y[side]! };
}
