// Which part of each row belongs to the grid. A table may have empty fields for blanks, and a spare
// column at one side.

import { textOf } from '../../core/text/token.js';
import { MIN_SIZE } from '../shape.js';
import { countsUp, isFilled, mayBeTitle, type Cells, type Row } from './row.js';

export type CellsOf = (row: Row) => Cells;

/** How to take the cells from `rows` and their like. */
export function chooseColumns(rows: readonly Row[]): CellsOf {
  const filled = rows.filter((row) => isFilled(row) && (row.fields ?? !mayBeTitle(row)));
  if (!hasEmptyBlanks(filled)) return (row) => row.cells;
  const side = rows.length;
  const hasSpare = filled.every((row) => row.fields!.length === side + 1);
  const columnAt = (x: number): Cells => filled.map((row) => row.fields![x]!);
  // An empty column or the numbers of the rows before the grid, or a separator after each row.
  const isBefore = hasSpare && (!textOf(columnAt(0)) || countsUp(columnAt(0)));
  const isAfter = hasSpare && !textOf(columnAt(side));
  return ({ fields, cells }) =>
    (isBefore === isAfter ? fields : fields?.slice(+isBefore, +isBefore + side)) ?? cells;
}

/** Empty fields are blanks, unless the grid has a sign for them or is whole without them. */
function hasEmptyBlanks(rows: readonly Row[]): boolean {
  return (
    rows.every((row) => row.fields) &&
    rows.some((row) => row.cells.length !== rows.length) &&
    !rows.slice(0, MIN_SIZE).some((row) => /[._*-]|\b0+\b.*\b0+\b/.test(textOf(row.cells, ',')))
  );
}
