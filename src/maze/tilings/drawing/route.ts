// A path through a maze, as SVG path data. It curves through each cell from one side to another, and
// is lifted under a bridge and at the edge of a wrapped tiling.

import type { Point } from '../../../core/cell.js';
import { PathData } from '../../../core/drawing/path-data.js';
import type { Projection } from '../../../tilings/projection.js';
import { pointOn } from '../../../tilings/shapes/side.js';
import { shapeOf } from '../../../tilings/tiling.js';
import { passagesIn, type TilingMaze } from '../maze.js';
import type { Doors } from './doors.js';
import { wrapsAround } from './walls.js';

export function routeOf(
  maze: TilingMaze,
  projection: Projection,
  doors: Doors,
  path: readonly number[],
): string {
  if (path.length < 2) return '';
  if (maze.tiling.kind === 'graph') {
    return projection.pathAlong(
      path.slice(1).map((cell, i) => projection.linkBetween(path[i]!, cell)),
    );
  }
  const shape = shapeOf(maze.tiling);
  const passages = passagesIn(maze);
  const middleOf = (cell: number, side: number): Point => pointOn(shape.sidesOf(cell)[side]!, 0.5);

  const wayTo = (cell: number, next: number): Point => {
    const leadsToNext = (other: number): boolean =>
      other === next || passages.beyond(cell, other) === next;
    const sides = shape.across(cell).flatMap((other, side) => (leadsToNext(other) ? [side] : []));
    return middleOf(cell, sides.find((side) => !wrapsAround(shape, cell, side)) ?? sides[0]!);
  };
  /** The path runs out through a door, and stops short of a letter. */
  const endIn = (cell: number, next: number): Point => {
    const door = doors.get(cell);
    if (door !== undefined) return middleOf(cell, door);
    return cell === maze.entry || cell === maze.exit ? wayTo(cell, next) : shape.centerOf(cell);
  };

  const moves = new PathData();
  let end = '';
  for (const [i, cell] of path.entries()) {
    const [before, after] = [path[i - 1], path[i + 1]];
    const from = before === undefined ? endIn(cell, after!) : wayTo(cell, before);
    const to = after === undefined ? endIn(cell, before!) : wayTo(cell, after);
    const start = projection.coordinatesOf(from);
    if (start !== end) moves.add(`M${start}`);
    end = projection.coordinatesOf(to);
    if (start !== end) moves.add(`Q${projection.coordinatesOf(shape.centerOf(cell))} ${end}`);
  }
  return moves.text;
}
