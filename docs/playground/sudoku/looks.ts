// How the cells of a Sudoku look on the board.

import type { Point } from 'puzzle-engines';
import { conflicts, type House, type Sudoku } from 'puzzle-engines/sudoku';
import type { CellLook } from '../shared/digit-board.js';
import { placeMarks, symbolOf } from '../shared/keypad.js';

export function isInHouse(grid: Sudoku, cell: Point, { kind, index }: House): boolean {
  const { x, y } = cell;
  if (kind === 'diagonal') return x === (index === 0 ? y : grid.size - 1 - y);
  return index === (kind === 'region' ? grid.regionAt(cell) : kind === 'row' ? y : x);
}

/** `extra` gives further classes for a cell. */
export function looksOf(
  grid: Sudoku,
  extra: (cell: Point) => string[] = () => [],
): (cell: Point) => CellLook {
  const clashing = conflicts(grid).flatMap(({ cells }) => cells);
  return (cell) => {
    const digit = grid.digitAt(cell);
    const marks = grid.marksAt(cell);
    const notes = [];
    if (grid.isClue(cell)) notes.push('clue');
    if (clashing.some((it) => it.equals(cell))) notes.push('clash');
    const isOnDiagonal = [0, 1].some((index) => isInHouse(grid, cell, { kind: 'diagonal', index }));
    const text = digit === undefined ? '' : symbolOf(digit);
    const content = marks.length > 0 ? `marks ${marks.map(symbolOf).join(' ')}` : text || 'empty';
    return {
      region: grid.regionAt(cell),
      text,
      marks: placeMarks(marks, grid.size),
      classes: [
        ...notes,
        ...(grid.shape.diagonals && isOnDiagonal ? ['shaded'] : []),
        ...extra(cell),
      ],
      name: [content, ...notes].join(', '),
    };
  };
}
