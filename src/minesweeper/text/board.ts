// A board as rows of mines and safe cells, or as a `.mine` file that holds all its mines.

import { ParseError } from '../../core/errors.js';
import type { Form } from '../../core/text/form.js';
import type { CellRow } from '../../core/text/rows.js';
import { Board } from '../board.js';
import { countAround, MAX_SIDE } from '../rows.js';
import { claimsRow, readRows, takeLines } from './cell-rows.js';
import type { SizeAndMines } from './size-line.js';
import { hasSpacesForCells, isRowOfSpaces, readSpacedRows, withoutEmptyLines } from './spaces.js';

const SYNTAX = {
  noun: 'board',
  maxSide: MAX_SIDE,
  cells: /^[*xX.·0-8HhFfM?]+$/,
  safe: /[\d.·h]/i,
  expected: '* or x (a mine), or . or a digit (safe)',
};

export const BOARD: Form<Board, { readonly style?: string | undefined }> = {
  name: 'rows of * for a mine, and . or a digit or a space for a safe cell',
  styles: ['plain', 'numbers', 'mine', 'spaces'],
  cells: SYNTAX.cells,
  claims: (line) => claimsRow(line, SYNTAX) || isRowOfSpaces(line),
  read(block, { style }) {
    const [size, all] = takeLines(block, SYNTAX);
    const lines = withoutEmptyLines(all);
    if (lines.length === 0) return [];
    if (style ? style === 'spaces' : hasSpacesForCells(size, lines)) {
      return toBoard(readSpacedRows(size, lines, SYNTAX), size);
    }
    const filled = lines.filter((line) => !isRowOfSpaces(line));
    if (filled.length === 0 || isRowOfSpaces(block.first)) return [];
    return toBoard(readRows(block, size, filled, SYNTAX), size);
  },
};

function toBoard(rows: readonly CellRow[], size: SizeAndMines | undefined): Board {
  const board = new Board(
    rows.map(({ cells }) => cells.replace(/[xfm?]/gi, '*').replace(/[^*]/g, '.')),
  );
  const has = (signs: RegExp): boolean => rows.some(({ cells }) => signs.test(cells));
  // In a .mine file, H is a safe covered cell only if every mine is marked by ?, M or F.
  const isPosition = has(/[hfm?]/i)
    ? size?.mines !== board.mines
    : board.mines === 0 && has(/[1-8]/);
  if (isPosition) {
    const cause = 'not every mine is shown, so this looks like a position: use parsePosition';
    throw new ParseError(cause, rows[0]!.number);
  }
  // Among numbers, a space is a 0.
  const numbers = has(/\d/) ? /[\d ]/g : /\d/g;
  rows.forEach(({ cells, number }, y) => {
    for (const { 0: shown, index: x } of cells.matchAll(numbers)) {
      const count = countAround(board.rows, x, y, '*');
      if (count === Number(shown)) continue;
      const cause = `the cell ${x},${y} shows ${Number(shown)}, but the mines around it are ${count}: if its marks are covered cells, use parsePosition`;
      throw new ParseError(cause, number);
    }
  });
  if (size?.mines === undefined || size.mines === board.mines) return board;
  const cause = `the size line says ${size.mines} mines, but the rows have ${board.mines}`;
  throw new ParseError(cause, size.line);
}
