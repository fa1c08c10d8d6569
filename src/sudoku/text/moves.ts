// What solving programs add to a 9×9: the digits that were placed, and the candidates that were struck.

import { pointAt } from '../../core/cell.js';
import type { Block } from '../../core/text/form.js';
import { cellsOf } from '../../core/text/notes.js';
import { faultAt, type Token } from '../../core/text/token.js';
import type { Sudoku } from '../sudoku.js';
import type { WrittenGrid } from './cells.js';

const SIZE = 9;
const MOST_MOVES = 10_000;
/** A move under a Simple Sudoku grid: `I013` places a 3 in cell 1, and `E04005` strikes a 5 from cell 4. */
export const MOVE = /^[\s"]*(?:I(\d\d)(\d)|E(\d\d)(\d{3}))[\s",;]*$/i;

interface WrittenMove {
  readonly token: Token;
  readonly kind: 'place' | 'strike';
  readonly x: number;
  readonly y: number;
  readonly digit: number;
}

/** Takes the moves of Simple Sudoku that follow the first `start` lines. */
export function takeMoves(block: Block, start: number): WrittenMove[] {
  const lines = block.linesWhile(({ text }, count) => count < MOST_MOVES && MOVE.test(text), start);
  block.take(start + lines.length);
  return lines.map(({ text, number }) => {
    const match = MOVE.exec(text)!;
    const [cell, digit] = [Number(match[1] ?? match[3]), Number(match[2] ?? match[4])];
    const token = { text: cellsOf(text), line: number, column: 1 };
    return { token, kind: match[1] ? 'place' : 'strike', ...pointAt(cell, SIZE), digit };
  });
}

export function withMoves(written: WrittenGrid, moves: readonly WrittenMove[]): WrittenGrid {
  return { ...written, puzzle: moves.reduce(applyMove, written.puzzle) };
}

/** A struck candidate leaves the others as pencil marks, in every empty cell. */
function applyMove(grid: Sudoku, { token, kind, digit, ...cell }: WrittenMove): Sudoku {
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
