// What the live region says of a move or of a check.

import type { Point } from '../../index.js';
import type { MistakesResult } from '../../sudoku/index.js';
import { formatTime } from '../shared/clock.js';
import type { Phrase } from '../shared/words.js';
import { symbolOf, type DigitGrid, type Move } from './engine.js';
import type { BoardState } from './appearance.js';
import type { DigitGridWords } from './words.js';

/** More would push the board off a small screen, and they are all crossed out. */
const MOST_CELLS_NAMED = 6;

export type GridChange = Move | { readonly kind: 'undo' | 'redo' };

/** What there is to say of a full grid, whatever move led to it. */
export function narrateFullGrid(
  { grid, clashes }: BoardState,
  elapsedMs: number,
): Phrase<DigitGridWords> | undefined {
  if (emptyCellsOf(grid) > 0) return undefined;
  if (clashes.length > 0) return (words) => words.fullButWrong(clashes.length);
  return (words) => words.won(formatTime(Math.floor(elapsedMs / 1000)));
}

export function narrateAction(action: GridChange, state: BoardState): Phrase<DigitGridWords> {
  return 'cell' in action ? narrateCell(action.cell, state) : (words) => words.did[action.kind];
}

export function narrateCell(cell: Point, { grid, clashes }: BoardState): Phrase<DigitGridWords> {
  const digit = grid.digitAt(cell);
  const isClash = clashes.some(({ x, y }) => x === cell.x && y === cell.y);
  return (words) => {
    const content = digit ? symbolOf(digit) : words.marks(grid.marksAt(cell).map(symbolOf));
    return `${words.at(cell, content)}${isClash ? `, ${words.parts.clash}` : ''}.`;
  };
}

export function narrateCheck(
  result: MistakesResult,
  { grid, clashes }: BoardState,
): Phrase<DigitGridWords> {
  return (words) => {
    if (result.status !== 'solved') {
      return `${words.broken(clashes.length)} ${words.outcomes[result.status]}`;
    }
    const { cells } = result;
    if (cells.length === 0) return words.allRight(emptyCellsOf(grid));
    const names = cells.slice(0, MOST_CELLS_NAMED).map(words.cell).join(', ');
    return `${words.wrong(cells.length)} ${names}${cells.length > MOST_CELLS_NAMED ? '…' : '.'}`;
  };
}

function emptyCellsOf({ digits }: DigitGrid): number {
  return digits.split('.').length - 1;
}
