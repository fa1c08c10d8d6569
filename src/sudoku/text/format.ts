// Grids to text.

import { checkSudoku, type Sudoku } from '../sudoku.js';

/**
 * Writes a grid's digits on one line, with `.` for a blank.
 *
 * @throws `TypeError` unless `grid` is a Sudoku.
 * @group Reading and writing
 */
export function format(grid: Sudoku): string {
  return checkSudoku(grid).digits;
}
