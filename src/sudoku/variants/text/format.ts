// A variant as a link or a line.

import { checkChoice } from '../../../core/check.js';
import { checkOptions } from '../../../core/options.js';
import { solve } from '../solving/solve.js';
import { checkVariant, type Variant } from '../variant.js';
import { pack } from './f-puzzles/payload.js';
import { writeFPuzzle } from './f-puzzles/write.js';
import { writeNumbered } from './killer-lines.js';
import { toCode } from './share-code.js';

export const STYLES = ['f-puzzles', 'sudokupad', 'killer', 'code'] as const;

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
   * - `'code'`: a short share code, which holds every variant whole, with a player's digits and marks.
   */
  readonly style?: 'f-puzzles' | 'sudokupad' | 'killer' | 'code' | undefined;
}

/**
 * Writes a variant for other programs. {@link parse} reads it back as the same puzzle, though perhaps
 * with its constraints in another order: to store one, use {@link Variant.toJSON}. A SudokuPad link
 * costs a {@link solve}. Pencil marks become given ones, so restart a game before you share it.
 *
 * @throws `RangeError` that names what the style can't hold, such as a greater-than sign in a link.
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
  const { style = 'f-puzzles' } = checkOptions(options, { style: true });
  if (checkChoice('style', style, STYLES) === 'killer') return writeNumbered(variant);
  if (style === 'code') return toCode(variant);
  const puzzle = writeFPuzzle(variant);
  if (style === 'f-puzzles') return `https://f-puzzles.com/?load=${pack(puzzle)}`;
  const result = solve(variant);
  const solution = result.status === 'solved' ? result.solution.grid.toRows().flat() : undefined;
  return `https://sudokupad.app/fpuzzles${encodeURIComponent(pack({ ...puzzle, solution }))}`;
}
