// A board or a position as text.

import { checkChoice } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import type { Board } from '../board.js';
import { checkBoardOrPosition, Position } from '../position.js';
import { countAround } from '../rows.js';

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /**
   * How a board's safe cells are written: as `.` (`'plain'`, the default) or as their `'numbers'`.
   * `'mine'` writes a board or a position as a `.mine` file for JSMinesweeper, with no question mark.
   */
  readonly style?: 'plain' | 'numbers' | 'mine' | undefined;
}

/**
 * Writes a board or a position as text, for {@link parse} or {@link parsePosition}. A position gets a
 * size line. There is no newline after the last row. The time grows with the cells.
 *
 * @throws `TypeError` for any other value, and `RangeError` for an unknown style.
 * @example
 * ```ts
 * import { Board, format } from 'puzzle-engines/minesweeper';
 *
 * format(new Board(['..*', '...']), { style: 'numbers' }); // → '01*\n011'
 * ```
 * @group Reading and writing
 */
export function format(value: Board | Position, options: FormatOptions = {}): string {
  const { style = 'plain' } = checkOptions(options, { style: true });
  checkChoice('style', style, ['plain', 'numbers', 'mine']);
  checkBoardOrPosition(value);
  const isPosition = value instanceof Position;
  const sizeLine = `${value.width}x${value.height}x${value.mines}`;
  if (style === 'mine') {
    // JSMinesweeper takes a question mark for a mine, and knows no dot.
    const rows = value.rows.map((row) => row.replace(/[.?]/g, 'H').replaceAll('*', 'M'));
    return [sizeLine, ...rows].join('\n');
  }
  if (isPosition) return [sizeLine, ...value.rows].join('\n');
  return (style === 'plain' ? value.rows : numberedRows(value)).join('\n');
}

function numberedRows({ rows }: Board): string[] {
  return rows.map((row, y) =>
    row.replace(/\./g, (_, x: number) => String(countAround(rows, x, y, '*'))),
  );
}
