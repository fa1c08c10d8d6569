// A grid as the common rules see it, and a step written back on it.

import { writeStep, type Sheet } from '../../digits/rules/sheet.js';
import { decodeDigits, encodeDigits } from '../../digits/symbols.js';
import { BLACK, BLUE, penAt } from '../contents.js';
import { checkTectonic, gridOf, type Tectonic } from '../tectonic.js';
import { layoutOf } from '../zones.js';
import type { Step } from './rules.js';

export function sheetOf(grid: Tectonic): Sheet {
  const { width, clues, digits } = checkTectonic(grid);
  const marks = new Int32Array(digits.length);
  marks.set(grid.marks);
  return {
    layout: layoutOf(grid),
    width,
    clues: decodeDigits(clues),
    digits: decodeDigits(digits),
    marks,
  };
}

/**
 * Takes a step, as the player would. A placed digit leaves the pencil marks around it, a cell that
 * loses a candidate gets the others as marks, and a mistake is undone. The time grows with the cells.
 *
 * @throws `TypeError` or `RangeError` for what is not a step, or a step that does not fit the grid.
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
  const sheet = sheetOf(grid);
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
