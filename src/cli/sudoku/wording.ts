// A conflict as a sentence.

import type { Conflict } from '../../sudoku/index.js';

/** Rows, columns and houses count from 1, as in a hint. */
export function describeConflict({ digit, house, cells }: Conflict, hasBoxes: boolean): string {
  const kind = house.kind === 'region' && hasBoxes ? 'box' : house.kind;
  const places = cells.map(({ x, y }) => `R${y + 1}C${x + 1}`).join(', ');
  return `conflict: ${digit} is repeated in ${kind} ${house.index + 1} at ${places}`;
}
