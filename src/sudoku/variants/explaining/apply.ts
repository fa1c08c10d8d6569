// Taking a step.

import { afterStep } from '../../../digits/explaining/apply.js';
import { gridOf } from '../../sudoku.js';
import { checkVariant, type Variant } from '../variant.js';
import { compile } from './compiled.js';
import type { Step } from './step.js';

/**
 * Applies a hint's step, and gives the variant after it. A placed digit counts as the player's, and leaves the
 * pencil marks of the cells that see it, by a house or by a constraint such as a cage. A cell that
 * loses a candidate gets the others as pencil marks. The step's reasoning is not checked.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a step that would change a
 * clue or leave a cell with no candidate.
 * @example
 * ```ts
 * import { apply, explain, generate, isSolved } from 'puzzle-engines/sudoku/variants';
 *
 * const killer = generate({ difficulty: 'easy', seed: 1 }).puzzle;
 * isSolved(explain(killer).steps.reduce(apply, killer)); // → true
 * ```
 * @group Explaining
 */
export function apply(variant: Variant, step: Step): Variant {
  const { grid } = checkVariant(variant);
  const { clues, digits, marks } = afterStep(grid, compile(variant).layout, grid.size, step);
  return variant.withGrid(gridOf(grid.shape, clues, digits, marks));
}
