// A maze as a picture, in units of cells. Walls and shades are drawn as runs, so that the file stays small.

import type { Cell, Point } from '../../core/cell.js';
import { checkArray, checkBoolean, checkObject, mismatch } from '../../core/check.js';
import { INK, type Pen } from '../../core/drawing/pen.js';
import { checkDrawOptions, svgDocument, type SvgOptions } from '../../core/drawing/svg.js';
import { EAST_WALL, NORTH_WALL, OUTSIDE, SOUTH_WALL, toBytes, WEST_WALL } from '../codes.js';
import type { Maze } from '../maze.js';
import type { DistanceField } from '../solving/distances.js';
import { ahead, doorsOf, drawDoor, openDoor, type Door } from './doors.js';
import {
  arrowLengthOf,
  drawLetters,
  drawRoute,
  FilledAreas,
  MARGIN,
  shading,
  CELL_SIDE,
} from './marks.js';
import { cellsToMark, checkDrawable, lettersOf, type PathOptions } from './picture.js';

/**
 * The options of {@link toSvg}.
 *
 * @group Drawing
 */
export interface DrawOptions extends SvgOptions, PathOptions {
  /** Shades each cell from light to dark by its distance, as {@link distances} gives them. */
  readonly distances?: DistanceField | undefined;
  /** Draws the maze as its shape alone, and leaves the cells of its pattern blank. */
  readonly outline?: boolean | undefined;
  /**
   * Opens the outer wall at the entry and the exit, and marks them with arrows outside the maze. An end
   * that is not on the outer edge keeps its letter; `ends: 'border'` generates both on the edge.
   */
  readonly doors?: boolean | undefined;
}

const PATTERN_COLOR = '#59636e';

/**
 * Draws a maze as an SVG picture, with its pattern, an S on its entry and an E on its exit. The SVG
 * stands alone, has an accessible title, and takes about six bytes a cell.
 *
 * @throws `RangeError` past 10 million cells, for a path through a wall, or for a wrong option.
 * @example
 * ```ts
 * import { distances, generate, toSvg } from 'puzzle-engines/maze';
 *
 * const { puzzle } = generate({ seed: 1 });
 * const svg = toSvg(puzzle, { distances: distances(puzzle), title: 'Monday' });
 * svg.includes('<title>Monday</title>'); // → true
 * ```
 * @group Drawing
 */
export function toSvg(maze: Maze, options: DrawOptions = {}): string {
  const { width, height } = checkDrawable(maze);
  checkDrawOptions(options, {
    path: true,
    from: true,
    distances: true,
    outline: true,
    doors: true,
  });
  const path = cellsToMark(maze, options);
  const { distances, outline = false, doors: hasDoors = false } = options;
  const doors = checkBoolean('doors', hasDoors) ? doorsOf(maze) : [];
  const arrowLength = hasDoors ? arrowLengthOf(maze) : 0;
  const margin = MARGIN + arrowLength * CELL_SIDE;
  const codes = shownCodes(maze, doors, checkBoolean('outline', outline));
  const letters = lettersOf(maze).filter(([cell]) => !doors.some((door) => cell.equals(door.cell)));

  const body = (pen: Pen): string => {
    const pattern = pen.fill(PATTERN_COLOR, 0.6);
    // A hollow disc on no paper can't hide the path that runs under its letter.
    const uncovered = pen.isMonochrome && pen.paper === 'none' ? letters.map(([cell]) => cell) : [];
    const layers = [
      distances === undefined ? '' : drawShades(pen, maze, distances),
      drawAreas(maze, (x, y) => (codes[y * width + x]! & OUTSIDE ? pattern : null)),
      drawWalls(pen, maze, codes),
      drawPath(pen, fitPath(path, doors, uncovered)),
      ...doors.map((door) => drawDoor(pen, door, arrowLength)),
    ];
    const discs = letters.map(([{ x, y }, letter]): [Point, string] => [
      { x: (x + 0.5) * CELL_SIDE, y: (y + 0.5) * CELL_SIDE },
      letter,
    ]);
    return (
      `<g transform="translate(${margin} ${margin})"><g transform="scale(${CELL_SIDE})">${layers.join('')}</g>` +
      `${drawLetters(pen, discs)}</g>`
    );
  };
  const title = `Maze, ${width}×${height}${path.length > 0 ? `, with a path of length ${path.length - 1}` : ''}`;
  const size = { width: width * CELL_SIDE + 2 * margin, height: height * CELL_SIDE + 2 * margin };
  return svgDocument({ ...size, cellSide: CELL_SIDE, title, body }, options);
}

/** The codes of the cells as they are drawn. A wall is drawn if either of its two cells has it. */
function shownCodes(maze: Maze, doors: readonly Door[], isOutline: boolean): Uint8Array {
  const codes = toBytes(maze.codes.join(''));
  for (let cell = 0; isOutline && cell < codes.length; cell++) {
    if (codes[cell]! & OUTSIDE) codes[cell] = 0;
  }
  for (const door of doors) openDoor(codes, maze.width, door);
  return codes;
}

/** Lengthens each end of a path to reach its door, or shortens it to stop before an `uncovered` cell. */
function fitPath(
  path: readonly Cell[],
  doors: readonly Door[],
  uncovered: readonly Cell[],
): readonly Point[] {
  if (path.length < 2) return path;
  const fit = (end: Cell, next: Cell): Point[] => {
    const door = doors.find(({ cell }) => end.equals(cell));
    if (door) return [ahead(end, door.side, 0.5), end];
    if (!uncovered.some((cell) => end.equals(cell))) return [end];
    return [{ x: (end.x + next.x) / 2, y: (end.y + next.y) / 2 }];
  };
  const last = fit(path.at(-1)!, path.at(-2)!).reverse();
  return fit(path[0]!, path[1]!).concat(path.slice(1, -1), last);
}

/** Calls `draw` for each longest run of equal values, except for runs of null. */
function eachRun<Value>(
  length: number,
  valueAt: (i: number) => Value | null,
  draw: (start: number, length: number, value: Value) => void,
): void {
  let start = 0;
  let value: Value | null = null;
  for (let i = 0; i <= length; i++) {
    const next = i < length ? valueAt(i) : null;
    if (next === value) continue;
    if (value !== null) draw(start, i - start, value);
    start = i;
    value = next;
  }
}

function drawWalls(pen: Pen, { width, height }: Maze, codes: Uint8Array): string {
  const has = (x: number, y: number, wall: number): true | null =>
    x >= 0 && x < width && y >= 0 && y < height && codes[y * width + x]! & wall ? true : null;
  const lines: string[] = [];
  for (let y = 0; y <= height; y++) {
    const runs: string[] = [];
    eachRun(
      width,
      (x) => has(x, y, NORTH_WALL) ?? has(x, y - 1, SOUTH_WALL),
      (x, length) => runs.push(`M${x} ${y}h${length}`),
    );
    lines.push(runs.join(''));
  }
  for (let x = 0; x <= width; x++) {
    const runs: string[] = [];
    eachRun(
      height,
      (y) => has(x, y, WEST_WALL) ?? has(x - 1, y, EAST_WALL),
      (y, length) => runs.push(`M${x} ${y}v${length}`),
    );
    lines.push(runs.join(''));
  }
  const weight = String(Number((pen.weight(2) / CELL_SIDE).toPrecision(4))).replace(/^0/, '');
  return `<path d="${lines.join('')}" fill="none" ${pen.stroke(INK)} stroke-width="${weight}" stroke-linecap="square"/>`;
}

function drawAreas(maze: Maze, fillAt: (x: number, y: number) => string | null): string {
  const areas = new FilledAreas();
  for (let y = 0; y < maze.height; y++) {
    eachRun(
      maze.width,
      (x) => fillAt(x, y),
      (x, length, fill) => {
        areas.add(fill, `M${x} ${y}h${length}v1H${x}`);
      },
    );
  }
  return areas.svg;
}

function drawShades(pen: Pen, maze: Maze, field: DistanceField): string {
  const rows = checkArray('distances.rows', checkObject('distances', field).rows);
  const fits = (row: unknown): boolean => Array.isArray(row) && row.length === maze.width;
  if (rows.length !== maze.height || !rows.every(fits)) {
    throw mismatch('distances', `for a ${maze.width}×${maze.height} maze`, field, true);
  }
  const fillOf = shading(pen, field.max);
  return drawAreas(maze, (x, y) => fillOf(field.rows[y]![x]));
}

function drawPath(pen: Pen, points: readonly Point[]): string {
  const [start] = points;
  if (!start) return '';
  const moves: string[] = [];
  eachRun(
    points.length - 1,
    (i) =>
      2 * Math.sign(points[i + 1]!.x - points[i]!.x) + Math.sign(points[i + 1]!.y - points[i]!.y),
    (i, length) => {
      const [from, to] = [points[i]!, points[i + length]!];
      moves.push(to.y === from.y ? `h${to.x - from.x}` : `v${to.y - from.y}`);
    },
  );
  return drawRoute(pen, `M${start.x + 0.5} ${start.y + 0.5}${moves.join('')}`, '.22');
}
