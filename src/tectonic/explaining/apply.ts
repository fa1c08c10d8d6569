// Taking a step.

import { sheetOf, writeStep } from '../../digits/explaining/working-grid.js';
import { encodeDigits } from '../../digits/symbols.js';
import { BLACK, BLUE, penAt } from '../contents.js';
import { checkTectonic, gridOf, type Tectonic } from '../tectonic.js';
import { layoutOf } from '../zones.js';
import type { Step } from './rulebook.js';

/**
 * Takes a step, and gives the grid after it. A placed digit counts as the player's, and leaves the
 * pencil marks of the cells that see it. A cell that loses a candidate gets the others as pencil marks.
 * A mistake is mended. The step's reasoning is not checked, and the time grows with the cells.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a step that would change a
 * clue or leave a cell with no candidate.
 * @example
 * ```ts
 * import { apply, explain, fromLabels, isSolved } from 'puzzle-engines/tectonic';
 *
 * const puzzle = fromLabels(['AAB', 'AAB'], ['13.', '..1']);
 * isSolved(explain(puzzle).steps.reduce(apply, puzzle)); // → true
 * ```
 * @group Explaining
 */
export function apply(grid: Tectonic, step: Step): Tectonic {
  const sheet = sheetOf(checkTectonic(grid), layoutOf(grid), grid.width);
  writeStep(sheet, step);
  const digits = encodeDigits(sheet.digits);
  const marks = Array.from(sheet.marks);
  const colors = marks.map((mask, cell) => {
    if (digits[cell] === grid.digits[cell] && mask === (grid.marks[cell] ?? 0))
      return grid.colors[cell];
    if (sheet.digits[cell] === 0) return mask === 0 ? BLACK : penAt(grid, cell);
    return penAt(grid, cell).replace(BLACK, BLUE);
  });
  return gridOf(grid, { clues: grid.clues, digits, marks, colors: colors.join('') });
}
