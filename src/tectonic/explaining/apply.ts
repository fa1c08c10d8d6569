// Taking a step.

import { afterStep } from '../../digits/explaining/apply.js';
import { BLANK } from '../../digits/symbols.js';
import { BLACK, BLUE, nextColorAt } from '../contents.js';
import { checkTectonic, gridOf, type Tectonic } from '../tectonic.js';
import { layoutOf } from '../zones.js';
import type { Step } from './rulebook.js';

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
 * import { apply, explain, fromLabels, isSolved } from 'puzzle-engines/tectonic';
 *
 * const puzzle = fromLabels(['AAB', 'AAB'], ['13.', '..1']);
 * isSolved(explain(puzzle).steps.reduce(apply, puzzle)); // → true
 * ```
 * @group Explaining
 */
export function apply(grid: Tectonic, step: Step): Tectonic {
  const { clues, digits, marks } = afterStep(checkTectonic(grid), layoutOf(grid), grid.width, step);
  const colors = marks.map((mask, cell) => {
    const isUnchanged = digits[cell] === grid.digits[cell] && mask === (grid.marks[cell] ?? 0);
    if (isUnchanged) return grid.colors[cell];
    if (digits[cell] === BLANK) return mask === 0 ? BLACK : nextColorAt(grid, cell);
    // Pencil marks may be black, but a black digit would be a clue.
    return nextColorAt(grid, cell).replace(BLACK, BLUE);
  });
  return gridOf(grid, { clues, digits, marks, colors: colors.join('') });
}
