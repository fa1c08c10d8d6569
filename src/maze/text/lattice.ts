// Tiles on the usual lattice: one with two odd coordinates is a cell, and one with two even ones a post.
// The ends are the letters or, where there are none, the doors in the border.

import type { Point } from '../../core/cell.js';
import { ParseError } from '../../core/errors.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { gapAbove } from '../../core/text/rows.js';
import { EAST, NORTH, NORTH_WALL, SIDE_NAMES, SOUTH, SOUTH_WALL, WEST } from '../codes.js';
import { codesOf } from '../drawing/tile-map.js';
import type { TilePicture } from './tile-picture.js';
import type { WrittenEnd, WrittenMaze } from './written-maze.js';

/** A gap in the border, as the cell behind it. */
interface BorderGap extends WrittenEnd {
  readonly side: number;
}

/** For an odd number of rows and columns. `doors` are the two gaps that became the ends, if any did. */
export function readLattice(
  { rows, map, ends, startOf }: TilePicture,
  advice = '',
): WrittenMaze & { readonly doors: readonly BorderGap[] } {
  const bytes = codesOf(map, (cause, x, y) => {
    throw new ParseError(cause + advice, rows[y]!.number, startOf(x) + 1);
  });
  // People also put the letter in a door of the border, and mean the cell behind it.
  const cellOf = (end: WrittenEnd): WrittenEnd => {
    const x = Math.max(1, Math.min(end.x, map.columns - 2));
    const y = Math.max(1, Math.min(end.y, map.rows - 2));
    const isCorner = x !== end.x && y !== end.y;
    if (x % 2 === 1 && y % 2 === 1 && !isCorner) return { ...end, x: x >> 1, y: y >> 1 };
    const cause = `this letter stands between cells, not on one${advice}`;
    throw new ParseError(cause, end.line, end.column);
  };
  const [entry, exit] = [ends.entry, ends.exit].map((end) => end && cellOf(end));
  const size = { width: map.columns >> 1, height: map.rows >> 1 };
  const goals = ends.goals.map(cellOf);
  const maze = { ...size, bytes, firstLine: rows[0]!.number, entry, exit, goals };
  const doors = findDoors(maze, rows);
  return { ...maze, entry: doors[0] ?? entry, exit: doors[1] ?? exit, doors };
}

/**
 * The two gaps that stand for the entry and the exit, or none. A picture that has lost rows still makes
 * a maze, but with gaps in its border. So unless both ends are marked, any other gap is refused.
 */
function findDoors(maze: WrittenMaze, rows: readonly PictureRow[]): BorderGap[] {
  const { width, height, bytes, entry, exit = maze.goals[0] } = maze;
  const gaps = borderGapsOf(maze, rows);
  checkNoCutRow(gaps, [entry, exit], rows);
  if (entry && exit) return [];
  const [first, second, third] = gaps;
  // Two gaps in the north, or two in the south, may be all that shows of lost rows.
  const areDoors = first && second && !third && first.side !== SOUTH && second.side !== NORTH;
  if (!entry && !exit && areDoors && !isAt(first, second)) {
    // An empty row that no passage leaves is the space between two mazes.
    const row = bytes.subarray(first.y * width, (first.y + 1) * width);
    const isShutIn = height > 1 && row.every((code) => code & NORTH_WALL && code & SOUTH_WALL);
    if (!isShutIn || rows[2 * first.y + 1]!.text !== '') return gaps;
    throw gapAbove(rows[2 * first.y + 2]!, 'maze');
  }
  const ends = [entry ?? { x: 0, y: 0 }, exit ?? { x: width - 1, y: height - 1 }];
  const stray = gaps.filter((gap) => !ends.some((end) => isAt(gap, end))).pop();
  if (!stray) return [];
  const cause = `the text seems cut short: the ${SIDE_NAMES[stray.side]!} border is open; if it is whole, mark its entry with S and its exit with E`;
  throw new ParseError(cause, stray.line);
}

/** Where a row is cut, the east border opens, and the west one too if nothing is left of the row. */
function checkNoCutRow(
  gaps: readonly BorderGap[],
  ends: readonly (Point | undefined)[],
  rows: readonly PictureRow[],
): void {
  const last = gaps.at(-1);
  if (last?.side !== EAST || gaps.some(({ y, side }) => y !== last.y || side === NORTH)) return;
  const { number, length, text } = rows[2 * last.y + 1]!;
  const isDoor = gaps.length > 1 ? text !== '' : ends.some((end) => isAt(last, end));
  if (isDoor || length >= rows[0]!.text.length) return;
  throw new ParseError('this row is cut: it lacks its closing wall', number, text.length + 1);
}

function isAt(gap: Point, cell: Point | undefined): boolean {
  return gap.x === cell?.x && gap.y === cell.y;
}

/** Those in the north and the west come first. */
function borderGapsOf(maze: WrittenMaze, rows: readonly PictureRow[]): BorderGap[] {
  const { width, height, bytes } = maze;
  const gaps: BorderGap[] = [];
  const look = (side: number, x: number, y: number, row: number): void => {
    if (bytes[y * width + x]! & (1 << side)) return;
    gaps.push({ x, y, side, line: rows[row]!.number, column: 1 });
  };
  for (let x = 0; x < width; x++) look(NORTH, x, 0, 0);
  for (let y = 0; y < height; y++) look(WEST, 0, y, 2 * y + 1);
  for (let y = 0; y < height; y++) look(EAST, width - 1, y, 2 * y + 1);
  for (let x = 0; x < width; x++) look(SOUTH, x, height - 1, 2 * height);
  return gaps;
}
