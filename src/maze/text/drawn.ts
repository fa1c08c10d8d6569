// Mazes drawn with posts and thin walls: our ASCII, our box drawing, and micromouse text. A cell is
// four characters wide with its wall, and two lines high.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Form } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { isOrnament, isPictureRow, pictureRowOf, takePicture } from '../../core/text/pictures.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { checkSides, gapAbove } from '../../core/text/rows.js';
import { FLOOR, TRAIL, WALL, type TileMap } from '../drawing/tile-map.js';
import type { Maze } from '../maze.js';
import { middleCells } from '../board-rules.js';
import { readLattice } from './lattice.js';
import { LETTERS, readTilePicture } from './tile-picture.js';
import { LIMIT, MOST_TILES, toMaze, type WrittenMaze } from './written-maze.js';

interface DrawingSigns {
  /** By the walls that meet at the post. */
  readonly posts: string;
  readonly across: string;
  readonly down: string;
  readonly solid: string;
  readonly trail: string;
}

const BOX_POSTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';
export const DRAWING_SIGNS: Readonly<Record<'ascii' | 'box', DrawingSigns>> = {
  ascii: { posts: '++++++++++++++++', across: '---', down: '|', solid: '###', trail: '*' },
  box: { posts: BOX_POSTS, across: '───', down: '│', solid: '███', trail: '•' },
};
const BOX_PITCH = 4;
const WIDEST_PITCH = 8;
const SYNTAX = { strokes: /[-+o.|#*•·█\u2500-\u257f]/gi, letters: LETTERS };
const STARTS_WITH_POST = /^\s*[+o·╶╵╷┌├└]/i;

export const DRAWN: Form<Maze> = {
  name: 'a drawing with posts and walls, such as +---+',
  styles: ['ascii', 'box'],
  isPicture: true,
  claims(line) {
    const row = pictureRowOf(line);
    // A row of cells is claimed too, so that a drawing which has lost its top is refused.
    return /^\s*(?:[+o·╶╷┌|│]|[-─].*[+o┐]$)|[|│]$/i.test(row.text) && isPictureRow(row, SYNTAX);
  },
  continues: () => true,
  read(block) {
    if (isOrnament(block, SYNTAX)) return [];
    return toMaze(readDrawing(withOpenRows(takePicture(block, SYNTAX, MOST_TILES))));
  },
};

export function formatDrawn(map: TileMap, signs: DrawingSigns): string {
  const pieceAt = (tile: number, column: number, row: number): string => {
    const isWide = column % 2 === 1;
    if (!isWide && row % 2 === 0) return signs.posts[map.wallsAround(column, row)]!;
    if (tile === WALL) return isWide ? (row % 2 === 0 ? signs.across : signs.solid) : signs.down;
    if (tile === FLOOR) return isWide ? '   ' : ' ';
    const mark = tile === TRAIL ? signs.trail : String.fromCharCode(tile);
    return isWide ? ` ${mark} ` : mark;
  };
  const lineAt = (row: number): string =>
    Array.from(map.row(row), (tile, column) => pieceAt(tile, column, row)).join('');
  // The spaces that end a row stay: they tell an open border from a row that was cut.
  return Array.from({ length: map.rows }, (_, row) => lineAt(row)).join('\n');
}

/**
 * An empty line between two lines of posts is a row of cells with no wall, not even the border. It could
 * also part two mazes, so it needs a marked entry, of which they would have two. Others mean nothing.
 */
function withOpenRows(rows: readonly PictureRow[]): PictureRow[] {
  const hasEntry = rows.some(({ text }) => /[sa]/i.test(text));
  return rows.flatMap((row, i) => {
    const above = rows[i - 1];
    const areBothPosts = above && [above, row].every(({ text }) => STARTS_WITH_POST.test(text));
    const gap = areBothPosts ? row.number - above.number - 1 : 0;
    if (gap === 0) return [row];
    if (gap === 1 && hasEntry) return [{ number: row.number - 1, text: '', length: 0 }, row];
    throw gapAbove(row, 'maze');
  });
}

function readDrawing(lines: readonly PictureRow[]): WrittenMaze {
  const top = lines[0]!;
  if (!STARTS_WITH_POST.test(top.text) || top.text.includes('|')) {
    throw new ParseError('expected the top wall of the maze, from post to post', top.number);
  }
  const indent = top.text.search(/\S/);
  const isBox = BOX_POSTS.includes(top.text[indent]!);
  const pitch = isBox ? BOX_PITCH : top.text.slice(indent + 1).search(/[+o]/i) + 1;
  const width = (top.text.length - indent - 1) / pitch;
  if (pitch < 2 || pitch > WIDEST_PITCH || !Number.isInteger(width)) {
    const cause = `the posts must be evenly spaced, from 2 to ${WIDEST_PITCH} columns apart`;
    throw new ParseError(cause, top.number);
  }
  checkSides(LIMIT, lines, width, lines.length >> 1);
  checkLengths(lines, indent);

  const startOf = (x: number): number => indent + (x >> 1) * pitch + (x & 1);
  const picture = readTilePicture(lines, 2 * width + 1, startOf, (x, y) => {
    const { text, number } = lines[y]!;
    const piece = text.slice(startOf(x), startOf(x + 1));
    const { wall, floor, expected } = PIECES[2 * (y % 2) + (x % 2)]!;
    if (wall.test(piece)) return undefined;
    if (floor?.test(piece)) return piece.charAt(piece.search(LETTERS));
    throw new ParseError(`expected ${expected}, found ${show(piece)}`, number, startOf(x) + 1);
  });
  const maze = readLattice(picture);
  return /o/i.test(top.text[indent]!) ? withContestEnds(maze) : maze;
}

/** What may stand at a post, between two posts, between two cells and in a cell. */
const PIECES: readonly { wall: RegExp; floor?: RegExp; expected: string }[] = [
  { wall: /^[+oO.·╵╶└╷│┌├╴┘─┴┐┤┬┼]$/, expected: 'a post' },
  { wall: /^[-─]+$/, floor: /^[\s*•]*$/, expected: 'a whole wall or a gap' },
  { wall: /^[|│]$/, floor: /^[\s*•]*$/, expected: 'a wall or a gap' },
  {
    wall: /^[#█]+$/,
    floor: /^\s*[seabg*•]?\s*$/i,
    expected: 'S, E, G, a solid cell or an empty one',
  },
];

function checkLengths(lines: readonly Line[], indent: number): void {
  const top = lines[0]!;
  const hasSpaces = lines.some(({ text }) => text.includes(' ', indent));
  lines.forEach(({ text, number }, row) => {
    const tab = text.indexOf('\t', indent);
    if (hasSpaces && tab >= 0) {
      throw new ParseError('a tab among spaces has no known width', number, tab + 1);
    }
    // A row of cells ends early where its border is open.
    const isRagged =
      row % 2 === 0 ? text.length !== top.text.length : text.length > top.text.length;
    if (isRagged || text.slice(0, indent).trim() !== '') {
      const cause = `ragged rows: this one does not start and end in the columns of line ${top.number}`;
      throw new ParseError(cause, number);
    }
  });
  if (lines.length % 2 === 0 || lines.length < 3) {
    const cause = 'the drawing is cut short, or is two: it must end with a line of posts';
    throw new ParseError(cause, lines.at(-1)!.number);
  }
}

/** A micromouse maze with no letters starts at the bottom left, and ends in the middle. */
function withContestEnds(maze: WrittenMaze): WrittenMaze {
  const { width, height, entry, exit, goals, firstLine } = maze;
  if (width < 3 || height < 3) return maze;
  const where = { line: firstLine, column: 1 };
  const isUnmarked = !exit && goals.length === 0;
  return {
    ...maze,
    entry: entry ?? { x: 0, y: height - 1, ...where },
    goals: isUnmarked ? middleCells(maze).map(({ x, y }) => ({ x, y, ...where })) : goals,
  };
}
