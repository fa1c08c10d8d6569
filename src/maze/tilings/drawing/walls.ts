// The lines and arcs that make up the walls of a maze.

import type { Projection } from '../../../tilings/projection.js';
import type { TilingShape } from '../../../tilings/shapes/shape.js';
import { distanceBetween, lengthOf, pointOn, type Side } from '../../../tilings/shapes/side.js';
import { shapeOf } from '../../../tilings/tiling.js';
import { passagesIn, type TilingMaze } from '../maze.js';
import type { Doors } from './doors.js';

/** How far the walls of a weave stand inside their cell, so that a tunnel shows beside its bridge. */
const INSET = 0.13;

export function wallsOf(maze: TilingMaze, projection: Projection, doors: Doors): Iterable<Side> {
  if (maze.tiling.kind === 'graph') return discsAndLinks(maze, projection);
  return maze.crossings.length > 0 ? insetWalls(maze, doors) : sharedWalls(maze, doors);
}

/** Whether a side leads off the edge of a wrapped tiling, to a cell that is drawn elsewhere. */
export function wrapsAround(shape: TilingShape, cell: number, side: number): boolean {
  if (!shape.wraps) return false;
  const middle = pointOn(shape.sidesOf(cell)[side]!, 0.5);
  return distanceBetween(middle, shape.centerOf(shape.across(cell)[side]!)) > 0.75;
}

function* sharedWalls(maze: TilingMaze, doors: Doors): Iterable<Side> {
  const shape = shapeOf(maze.tiling);
  for (let cell = 0; cell < shape.cellCount; cell++) {
    const open = passagesIn(maze).of(cell);
    const across = shape.across(cell);
    yield* shape.sidesOf(cell).filter((_, side) => {
      const other = across[side]!;
      if (open.includes(other) || doors.get(cell) === side) return false;
      // Of two cells that meet on the page, the first draws the wall between them.
      return other < 0 || other >= cell || wrapsAround(shape, cell, side);
    });
  }
}

/** Each cell has walls of its own. An open side has two short ones, which meet the neighbour's. */
function* insetWalls(maze: TilingMaze, doors: Doors): Iterable<Side> {
  const shape = shapeOf(maze.tiling);
  const cornerCut = maze.tiling.kind === 'hex' ? INSET / Math.sqrt(3) : INSET;
  const passages = passagesIn(maze);
  for (let cell = 0; cell < shape.cellCount; cell++) {
    const open = passages.of(cell);
    const across = shape.across(cell);
    const sides = shape.sidesOf(cell);
    const cuts = sides.map((side) => cornerCut / lengthOf(side));
    const walls = sides.map((side, i) => insetSide(side, cuts[i]!));
    for (const [i, side] of sides.entries()) {
      const [from, to] = [pointOn(walls[i]!, 0), pointOn(walls[i]!, 1)];
      const other = across[i]!;
      const startsTunnel = passages.beyond(cell, other) !== undefined;
      const isAboveTunnel = passages.beyond(other, cell) !== undefined;
      const isOpen = open.includes(other) || startsTunnel || doors.get(cell) === i;
      const corner = { from: pointOn(walls.at(i - 1)!, 1), to: from };
      if (lengthOf(corner) > 0.001) yield corner;
      if (!isOpen) yield walls[i]!;
      if (!isOpen && !isAboveTunnel) continue;
      yield { from, to: pointOn(side, cuts[i]!) };
      yield { from: pointOn(side, 1 - cuts[i]!), to };
    }
  }
}

/** A side moved into its cell, and shortened at each end by the share `cut`. */
function insetSide(side: Side, cut: number): Side {
  if (!('radius' in side)) {
    return { from: pointOn(side, cut, INSET), to: pointOn(side, 1 - cut, INSET) };
  }
  const { center, radius, startAngle, sweep } = side;
  return {
    center,
    radius: radius - Math.sign(sweep) * INSET,
    startAngle: startAngle + cut * sweep,
    sweep: (1 - 2 * cut) * sweep,
  };
}

/** The cells of a graph share no walls, so its passages are drawn instead. */
function* discsAndLinks(maze: TilingMaze, projection: Projection): Iterable<Side> {
  const shape = shapeOf(maze.tiling);
  for (let cell = 0; cell < shape.cellCount; cell++) {
    yield* shape.sidesOf(cell);
    for (const other of passagesIn(maze).of(cell)) {
      if (cell < other) yield projection.linkBetween(cell, other);
    }
  }
}
