// A board as text.

import { checkChoice } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import { checkBoard, type SlidingBoard } from '../board.js';

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /**
   * A line for each row (`'rows'`, the default), the same with the columns `'aligned'`, or one line
   * with `'slashes'` between the rows. For square boards only: one plain `'line'`, or `'n-puzzle'`,
   * which has the size above aligned rows.
   */
  readonly style?: 'rows' | 'aligned' | 'slashes' | 'line' | 'n-puzzle' | undefined;
}

/**
 * Writes a board as text for {@link parse}, with 0 for the blank and no newline after the last row. The
 * time grows with the cells.
 *
 * @throws `RangeError` for an unknown style, or one for square boards on another board.
 * @example
 * ```ts
 * import { format, SlidingBoard } from 'puzzle-engines/sliding';
 *
 * const snail = SlidingBoard.solved(3, 3, 'snail');
 * format(snail); // → '1 2 3\n8 0 4\n7 6 5'
 * format(snail, { style: 'slashes' }); // → '1 2 3/8 0 4/7 6 5'
 * ```
 * @group Reading and writing
 */
export function format(board: SlidingBoard, options: FormatOptions = {}): string {
  const { width, height, tiles } = checkBoard(board);
  const { style: name = 'rows' } = checkOptions(options, { style: true });
  const style = checkChoice('style', name, ['rows', 'aligned', 'slashes', 'line', 'n-puzzle']);
  if (width !== height && (style === 'line' || style === 'n-puzzle')) {
    throw new RangeError(
      `the style ${style} is for square boards, received ${width}×${height}: use slashes or rows`,
    );
  }
  const digits = style === 'aligned' || style === 'n-puzzle' ? String(tiles.length - 1).length : 0;
  const rows = board
    .toRows()
    .map((row) => row.map((tile) => String(tile).padStart(digits)).join(' '));
  if (style === 'n-puzzle') rows.unshift(String(width));
  return rows.join(style === 'slashes' ? '/' : style === 'line' ? ' ' : '\n');
}
