// Taking a step.

import { afterStep } from '../../digits/explaining/apply.js';
import { layoutOf } from '../houses.js';
import { checkSudoku, gridOf, type Sudoku } from '../sudoku.js';
import type { Step } from './step.js';

/**
 * Carries out a hint's step, and gives the grid after it. A placed digit counts as the player's, and is
 * removed from the pencil marks of the cells that see it. A cell that loses a candidate gets the others
 * as pencil marks. A mistake is mended. The step's reasoning is not checked, and the time grows with the
 * cells.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a step that would change a
 * clue or leave a cell with no candidate.
 * @example
 * ```ts
 * import { apply, explain, isSolved, parse } from 'puzzle-engines/sudoku';
 *
 * const puzzle = parse('1.....2..3.....4');
 * isSolved(explain(puzzle).steps.reduce(apply, puzzle)); // → true
 * ```
 * @group Explaining
 */
export function apply(grid: Sudoku, step: Step): Sudoku {
  const { size, shape } = checkSudoku(grid);
  const { clues, digits, marks } = afterStep(grid, layoutOf(shape), size, step);
  return gridOf(shape, clues, digits, marks);
}
