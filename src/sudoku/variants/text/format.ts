// A variant as a link or a line.

import { checkChoice } from '../../../core/check.js';
import { checkOptions } from '../../../core/options.js';
import { checkVariant, type Variant } from '../variant.js';
import { writeLink } from './f-puzzles/link.js';
import { writeNumbered } from './killer-numbers.js';
import { toCode } from './share-code.js';

const STYLES = ['f-puzzles', 'sudokupad', 'killer', 'code'] as const;

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /**
   * - `'f-puzzles'`, the default: a link to that editor.
   * - `'sudokupad'`: a link to that player, with the solution if there is exactly one.
   * - `'killer'`: the `3x3::k:` line, for a 9×9 grid with nothing but cages and perhaps diagonals.
   *   A title, an author and rules go in a comment after it.
   * - `'code'`: a short share code, which holds every variant whole, with a player's digits and marks.
   */
  readonly style?: 'f-puzzles' | 'sudokupad' | 'killer' | 'code' | undefined;
}

/**
 * Writes a variant as an f-puzzles or SudokuPad link, a killer's line or a share code. {@link parse}
 * reads a link back with the same solutions and {@link Variant.about}, though perhaps with its
 * constraints in another order. A link or a killer's line has the clues alone, without a player's
 * digits and marks. A link states its rules in the setter's words, or else by {@link describeRules}.
 * A SudokuPad link costs a {@link solve}.
 *
 * @throws `RangeError` that names what the style can't hold, such as a custom rule in a link.
 * @example
 * ```ts
 * import { format, generate } from 'puzzle-engines/sudoku/variants';
 *
 * const { puzzle } = generate({ difficulty: 'medium', seed: 1 });
 * format(puzzle, { style: 'killer' }).slice(0, 7); // → '3x3::k:'
 * format(puzzle, { style: 'sudokupad' }).slice(0, 30); // → 'https://sudokupad.app/fpuzzles'
 * ```
 * @group Reading and writing
 */
export function format(variant: Variant, options: FormatOptions = {}): string {
  checkVariant(variant);
  const { style: name = 'f-puzzles' } = checkOptions(options, { style: true });
  const style = checkChoice('style', name, STYLES);
  if (style === 'killer') return writeNumbered(variant);
  return style === 'code' ? toCode(variant) : writeLink(variant, style);
}
