// Mazes drawn with posts and thin walls: our ASCII, our box drawing, and micromouse text. A cell is
// four characters wide with its wall, and two lines high.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Form } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { isOrnament, isPictureRow, pictureRowOf, takePicture } from '../../core/text/pictures.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { gapAbove } from '../../core/text/rows.js';
import { MAX_SIDE } from '../codes.js';
import { codesOf, FLOOR, TileMap, TRAIL, WALL } from '../drawing/tile-map.js';
import type { Maze } from '../maze.js';
import { middleCells } from '../shapes.js';
import { MOST_TILES, toMaze, tooLarge, type Draft, type Marks } from './draft.js';
import { addMark, LETTERS, withDoors } from './picture-ends.js';

interface Pen {
  /** By the walls that meet at the post. */
  readonly posts: string;
  readonly across: string;
  readonly down: string;
  readonly solid: string;
  readonly trail: string;
}

const BOX_POSTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';
export const PENS: Readonly<Record<'ascii' | 'box', Pen>> = {
  ascii: { posts: '++++++++++++++++', across: '---', down: '|', solid: '###', trail: '*' },
  box: { posts: BOX_POSTS, across: '───', down: '│', solid: '███', trail: '•' },
};
const BOX_PITCH = 4;
const WIDEST_PITCH = 8;
const INK = { strokes: /[-+o.|#*•·█\u2500-\u257f]/gi, letters: LETTERS };
const STARTS_WITH_POST = /^\s*[+o·╶╵╷┌├└]/i;

export const DRAWN: Form<Maze> = {
  name: 'a drawing with posts and walls, such as +---+',
  styles: ['ascii', 'box'],
  isPicture: true,
  claims(line) {
    const row = pictureRowOf(line);
    // A row of cells is claimed too, so that a drawing which has lost its top is refused.
    return /^\s*(?:[+o·╶╷┌|│]|[-─].*[+o┐]$)|[|│]$/i.test(row.text) && isPictureRow(row, INK);
  },
  continues: () => true,
  read(block) {
    if (isOrnament(block, INK)) return [];
    return toMaze(drawnDraft(withOpenRows(takePicture(block, INK, MOST_TILES))));
  },
};

export function formatDrawn(map: TileMap, pen: Pen): string {
  const pieceAt = (tile: number, column: number, row: number): string => {
    const isWide = column % 2 === 1;
    if (!isWide && row % 2 === 0) return pen.posts[map.wallsAround(column, row)]!;
    if (tile === WALL) return isWide ? (row % 2 === 0 ? pen.across : pen.solid) : pen.down;
    if (tile === FLOOR) return isWide ? '   ' : ' ';
    const mark = tile === TRAIL ? pen.trail : String.fromCharCode(tile);
    return isWide ? ` ${mark} ` : mark;
  };
  const lineAt = (row: number): string =>
    Array.from(map.row(row), (tile, column) => pieceAt(tile, column, row)).join('');
  // The spaces that end a row stay: they tell an open border from a row that was cut.
  return Array.from({ length: map.rows }, (_, row) => lineAt(row)).join('\n');
}

/**
 * Empty lines mean nothing, except between two lines of posts. There one is a row of cells with no wall,
 * not even the border; or it parts two mazes, but then there are two entries or none.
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

function drawnDraft(lines: readonly PictureRow[]): Draft {
  const top = lines[0]!;
  if (!STARTS_WITH_POST.test(top.text) || top.text.includes('|')) {
    throw new ParseError('expected the top wall of the maze, from post to post', top.number);
  }
  if (lines.length > MOST_TILES) throw tooLarge(lines.at(-1)!.number, 'rows');
  const indent = top.text.search(/\S/);
  const isBox = BOX_POSTS.includes(top.text[indent]!);
  const pitch = isBox ? BOX_PITCH : top.text.slice(indent + 1).search(/[+o]/i) + 1;
  const span = top.text.length - indent - 1;
  if (pitch < 2 || pitch > WIDEST_PITCH || span % pitch !== 0) {
    const cause = `the posts must be evenly spaced, from 2 to ${WIDEST_PITCH} columns apart`;
    throw new ParseError(cause, top.number);
  }
  const width = span / pitch;
  if (width > MAX_SIDE) throw tooLarge(top.number, 'columns');
  checkLengths(lines, indent);

  const map = new TileMap(2 * width + 1, lines.length);
  const marks: Marks = { goals: [] };
  const startOf = (column: number): number => indent + (column >> 1) * pitch + (column & 1);
  lines.forEach(({ text, number }, row) => {
    for (let column = 0; column < map.columns; column++) {
      const start = startOf(column);
      const piece = text.slice(start, startOf(column + 1));
      const kind = KINDS[2 * (row % 2) + (column % 2)]!;
      if (kind.wall.test(piece)) continue;
      if (!kind.floor?.test(piece)) {
        throw new ParseError(`expected ${kind.expected}, found ${show(piece)}`, number, start + 1);
      }
      map.tiles[row * map.columns + column] = FLOOR;
      const at = piece.search(LETTERS);
      if (at < 0) continue;
      addMark(marks, piece[at]!, {
        x: column >> 1,
        y: row >> 1,
        line: number,
        column: start + at + 1,
      });
    }
  });
  const bytes = codesOf(map, (cause, column, row) => {
    throw new ParseError(cause, lines[row]!.number, startOf(column) + 1);
  });
  const draft = { width, height: lines.length >> 1, bytes, firstLine: top.number, ...marks };
  const ended = withDoors(draft, lines);
  return /o/i.test(top.text[indent]!) ? withContestEnds(ended) : ended;
}

/** What may stand at a post, between two posts, between two cells and in a cell. */
const KINDS: readonly { wall: RegExp; floor?: RegExp; expected: string }[] = [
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
    throw new ParseError(
      'the drawing is cut short, or is two: it must end with a line of posts',
      lines.at(-1)!.number,
    );
  }
}

/** A micromouse maze with no letters starts at the bottom left, and ends in the middle. */
function withContestEnds(draft: Draft): Draft {
  const { width, height, entry, exit, goals, firstLine } = draft;
  if (width < 3 || height < 3) return draft;
  const where = { line: firstLine, column: 1 };
  const isUnmarked = !exit && goals.length === 0;
  return {
    ...draft,
    entry: entry ?? { x: 0, y: height - 1, ...where },
    goals: isUnmarked ? middleCells(draft).map(({ x, y }) => ({ x, y, ...where })) : goals,
  };
}
