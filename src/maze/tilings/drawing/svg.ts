// A maze on a tiling as a picture.

import type { Point } from '../../../core/cell.js';
import { checkArray, checkObject, mismatch } from '../../../core/check.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import { checkDrawOptions, svgDocument, type SvgOptions } from '../../../core/drawing/svg.js';
import { Projection } from '../../../tilings/projection.js';
import { checkTilingCell, describeTiling, shapeOf } from '../../../tilings/tiling.js';
import {
  arrowLengthOf,
  drawLetters,
  drawRoute,
  FilledAreas,
  MARGIN,
  shading,
  CELL_SIDE,
} from '../../drawing/marks.js';
import { checkMaze, type TilingMaze } from '../maze.js';
import type { DistanceField } from '../solving/distances.js';
import { doorsOf, drawDoor } from './doors.js';
import { routeOf } from './route.js';
import { wallsOf } from './walls.js';

/**
 * The options of {@link toSvg}. Here, `cellSize` is the width of the circle that fits in a cell.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions {
  /** The cells of a path to draw, as {@link solve} gives them. */
  readonly path?: readonly number[] | undefined;
  /** Shades each cell from light to dark by its distance, as {@link distances} gives them. */
  readonly distances?: DistanceField | undefined;
}

/**
 * Draws a maze as an SVG picture. An entry or exit on the outer edge is an opening with an arrow, and
 * any other is marked with an S or an E. A weave has narrower corridors, so that its bridges show. A
 * graph is drawn as discs around a circle, with a line for each passage. The SVG stands alone and has
 * an accessible title.
 *
 * @throws `RangeError` past a million cells, for a path through a wall, or for a wrong option.
 * @example
 * ```ts
 * import { generate, solve, toSvg } from 'puzzle-engines/maze/tilings';
 * import { polarTiling } from 'puzzle-engines/tilings';
 *
 * const { puzzle } = generate({ tiling: polarTiling({ rings: 10 }), ends: 'border' });
 * const result = solve(puzzle);
 * const path = result.status === 'solved' ? result.path : undefined;
 * toSvg(puzzle, { path, theme: 'print', width: '180mm' }).startsWith('<svg'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(maze: TilingMaze, options: DrawOptions = {}): string {
  const { tiling, entry, exit } = checkMaze(maze);
  checkDrawOptions(options, { path: true, distances: true });
  const path = options.path === undefined ? [] : checkPath(maze, options.path);
  const shape = shapeOf(tiling);
  const doors = doorsOf(shape, [entry, exit]);
  const length = doors.size > 0 ? arrowLengthOf(shape.bounds()) : 0;
  const projection = new Projection(tiling, CELL_SIDE, MARGIN + length * CELL_SIDE);
  const letters = [...new Set([entry, exit])]
    .filter((cell) => !doors.has(cell))
    .map((cell): [Point, string] => [projection.centerOf(cell), cell === entry ? 'S' : 'E']);

  const body = (pen: Pen): string => {
    const walls = projection.pathAlong(wallsOf(maze, projection, doors));
    const route = routeOf(maze, projection, doors, path);
    const arrows = Array.from(doors, ([cell, side]) =>
      drawDoor(pen, projection, shape, { cell, side, length, pointsIn: cell === entry }),
    );
    const shades =
      options.distances === undefined ? '' : drawShades(pen, projection, maze, options.distances);
    return (
      shades +
      `<path d="${walls}" fill="none" ${pen.line(INK, 2)} stroke-linecap="round" stroke-linejoin="round"/>` +
      (route && drawRoute(pen, route, '4.4')) +
      arrows.join('') +
      drawLetters(pen, letters)
    );
  };
  const title = `Maze on ${describeTiling(tiling)}${path.length > 0 ? `, with a path of length ${path.length - 1}` : ''}`;
  const { width, height, cellSide } = projection;
  return svgDocument({ width, height, cellSide, title, body }, options);
}

function checkPath(maze: TilingMaze, path: unknown): number[] {
  const cells = Array.from(checkArray('path', path), (cell, i) =>
    checkTilingCell(`path[${i}]`, cell, maze.tiling),
  );
  const blocked = cells.findIndex(
    (cell, i) => i > 0 && !maze.passagesOf(cell).includes(cells[i - 1]!),
  );
  if (blocked < 0) return cells;
  throw new RangeError(
    `path must follow the passages, but none leads from cell ${cells[blocked - 1]!} to cell ${cells[blocked]!}`,
  );
}

function drawShades(
  pen: Pen,
  projection: Projection,
  { tiling }: TilingMaze,
  field: DistanceField,
): string {
  const cells = checkArray('distances.cells', checkObject('distances', field).cells);
  if (cells.length !== tiling.cellCount) {
    throw mismatch('distances', `for ${describeTiling(tiling)}`, field, true);
  }
  const fillOf = shading(pen, field.max);
  const areas = new FilledAreas();
  cells.forEach((distance, cell) => {
    const fill = fillOf(distance);
    if (fill !== null) areas.add(fill, projection.outlineOf(cell));
  });
  return areas.svg;
}
