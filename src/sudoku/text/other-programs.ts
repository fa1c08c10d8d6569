// What solving programs and their forums add to a grid: moves, struck candidates and highlights.

import { spacesFor, type Line } from '../../core/text/lines.js';
import { cut, faultAt, tokensOf, type Token } from '../../core/text/token.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { sameShape } from '../shape.js';
import type { Block } from './row.js';

const SIZE = 9;
const LIBRARY_LINE = /^(\s*:[\w-]+:[^:]*:)((?:\+?[\d.]){81}):([\d ]*)/;
const SIMPLE_SUDOKU_MOVE = /^\s*(?:I(\d\d)(\d)|E(\d\d)(\d{3}))\s*$/;
const HIGHLIGHT = /(?<![^\s|])[*#]{1,2}(?=\d)|(?<=\d)[*#]{1,2}(?![^\s|])/g;

interface Move {
  readonly token: Token;
  readonly kind: 'place' | 'strike';
  readonly x: number;
  readonly y: number;
  readonly digit: number;
}

/** HoDoKu's `:technique:digits:cells:struck:`, with a `+` before each digit of the player's. */
export function findLibraryLine(line: Line): { rows: Block; moves: Move[] } | undefined {
  const [, head, cells, struck] = LIBRARY_LINE.exec(line.text) ?? [];
  if (!head || !cells) return undefined;
  const tokens = tokensOf({ ...line, text: spacesFor(head) + cells }, /\+?[\d.]/g);
  const rows = cut(
    tokens.map((it) => ({ ...it, text: it.text.replace('+', 'u') })),
    SIZE,
  );
  const text = `${spacesFor(head + cells)} ${struck!}`;
  const moves = tokensOf({ ...line, text }, /\d+/g).map((token): Move => {
    const [digit = 0, row = 0, column = 0] =
      token.text.length === 3 ? Array.from(token.text, Number) : [];
    return { token, kind: 'strike', x: column - 1, y: row - 1, digit };
  });
  return { rows, moves };
}

/** A line under a Simple Sudoku grid: `I013` places a 3 in cell 1, and `E04005` strikes a 5 from cell 4. */
export function findMove({ text, number }: Line): [Move] | undefined {
  const match = SIMPLE_SUDOKU_MOVE.exec(text);
  if (!match) return undefined;
  const [cell, digit] = [Number(match[1] ?? match[3]), Number(match[2] ?? match[4])];
  const token = { text: text.trim(), line: number, column: 1 };
  const kind = match[1] ? 'place' : 'strike';
  return [{ token, kind, x: cell % SIZE, y: Math.floor(cell / SIZE), digit }];
}

/** A struck candidate leaves the others as pencil marks, in every empty cell. */
export function play(grid: Sudoku, { token, kind, digit, ...cell }: Move): Sudoku {
  try {
    if (grid.size !== SIZE || digit < 1 || digit > SIZE)
      throw new RangeError('it is not for this grid');
    if (kind === 'place') {
      const placed = grid.place(cell, digit);
      return grid.marks.length > 0 ? placed.withCandidates() : placed;
    }
    const marked = grid.withCandidates();
    const marks = marked.marksAt(cell);
    if (!marks.includes(digit)) return marked;
    if (marks.length === 1) throw new RangeError('it leaves a cell with no candidate');
    return marked.toggleMark(cell, digit);
  } catch (error) {
    throw faultAt(token, `the move ${token.text} can't be made: ${(error as Error).message}`);
  }
}

/** A row of pencil marks without the `*` and `#` by which a post points at some cells. */
export function withoutHighlights(line: Line): Line {
  const text = line.text.replace(HIGHLIGHT, spacesFor);
  const isRow = text !== line.text && /^[\s|]*(?:[1-9]{1,9}(?:[\s|]+|$)){9}$/.test(text);
  return isRow ? { ...line, text } : line;
}

/** The game that a grid of clues makes with the pencil marks after it, if those are its own. */
export function withOwnMarks(first: Sudoku, marked: Sudoku): Sudoku | undefined {
  const isOwn =
    marked.marks.length > 0 &&
    first.marks.length === 0 &&
    sameShape(first.shape, marked.shape) &&
    Array.from(first.digits).every((digit, cell) => digit === '.' || digit === marked.digits[cell]);
  return isOwn ? gridOf(first.shape, first.clues, marked.digits, marked.marks) : undefined;
}
