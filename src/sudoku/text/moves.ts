// What solving programs add to a 9×9: the digits that were placed, and the candidates that were struck.

import { faultAt, type Token } from '../../core/text/token.js';
import type { Sudoku } from '../sudoku.js';

const SIZE = 9;

export interface WrittenMove {
  readonly token: Token;
  readonly kind: 'place' | 'strike';
  readonly x: number;
  readonly y: number;
  readonly digit: number;
}

/** A struck candidate leaves the others as pencil marks, in every empty cell. */
export function applyMove(grid: Sudoku, { token, kind, digit, ...cell }: WrittenMove): Sudoku {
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
