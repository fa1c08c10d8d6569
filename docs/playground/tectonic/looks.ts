// How the cells of a Tectonic look on the board.

import type { Point } from 'puzzle-engines';
import type { Tectonic } from 'puzzle-engines/tectonic';
import type { CellLook } from '../shared/digit-board.js';
import { placeMarks } from '../shared/keypad.js';

/** Cells to set apart, by the class that they get. */
export type Highlights = Partial<Record<'clash' | 'evidence' | 'target', readonly Point[]>>;

/** The size of the largest zone. */
export function largestDigit(grid: Tectonic): number {
  const sizes: number[] = [];
  for (const zone of grid.zones) sizes[zone] = (sizes[zone] ?? 0) + 1;
  return Math.max(...sizes);
}

export function looksOf(grid: Tectonic, highlights: Highlights = {}): (cell: Point) => CellLook {
  const places = largestDigit(grid);
  return (cell) => {
    const text = String(grid.digitAt(cell) ?? '');
    const marks = grid.marksAt(cell);
    const notes = Object.entries(highlights)
      .filter(([, cells]) => cells.some(({ x, y }) => x === cell.x && y === cell.y))
      .map(([name]) => name);
    if (grid.isClue(cell)) notes.unshift('clue');
    else if (text || marks.length > 0) notes.unshift(grid.colorAt(cell));
    const zone = grid.zoneAt(cell);
    const content = marks.length > 0 ? `marks ${marks.join(' ')}` : text || 'empty';
    return {
      region: zone,
      text,
      marks: placeMarks(marks, Math.max(5, places, ...marks)),
      classes: notes,
      name: [content, ...notes, `zone ${zone + 1}`].join(', '),
    };
  };
}
