// The words that the steps of reading share: scan.ts makes rows of lines, grouping.ts blocks of rows,
// and block.ts a grid of each block.

import type { Line } from '../../core/text/lines.js';
import { textOf, type Token } from '../../core/text/token.js';

export type Cells = readonly Token[];

/** A line that is not empty, and not surely a border. */
export interface Row {
  /**
   * A `'border?'` holds only `-`, `*` or empty fields, so it may be a row of blanks too. A `'title?'`
   * may be a word, a number, a date or the numbers of the columns, or else a row.
   */
  readonly kind: 'puzzle' | 'row' | 'border?' | 'title?';
  readonly line: Line;
  readonly cells: Cells;
  /** In a table: the cells again, with the empty fields among them. */
  readonly fields?: Cells | undefined;
}

/** The cells of each row of a grid. A puzzle on one line is a block of one row. */
export type Block = readonly Cells[];

export function isFilled(row: Row): boolean {
  return row.kind !== 'border?';
}

export function mayBeTitle(row: Row): boolean {
  return row.kind === 'title?';
}

export function median(numbers: number[]): number {
  return numbers.sort((a, b) => a - b)[numbers.length >> 1]!;
}

/** Whether the cells count up, as the labels of rows and columns do. */
export function countsUp(cells: Cells): boolean {
  return cells.length > 3 && '0,1,2,3,4,5,6,7,8,9'.includes(textOf(cells, ','));
}
