// Writing a puzzle, or a grid that has been played.

import { checkChoice } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import { Game } from '../game.js';
import { checkTectonic, type Tectonic } from '../tectonic.js';
import { writeKrazydad } from './krazydad.js';
import { writePuzzLink } from './puzz-link.js';
import { toCode } from './share-code.js';
import { writeTxt } from './txt.js';

/**
 * The options of {@link format}.
 *
 * @group Reading and writing
 */
export interface FormatOptions {
  /**
   * `'txt'` (the default), a `'puzzlink'` address, a share `'code'`, or `'krazydad'`: `clues;zones`,
   * after a size such as `4x5` if the zones do not tell it.
   */
  readonly style?: 'txt' | 'krazydad' | 'puzzlink' | 'code' | undefined;
}

/**
 * Writes a Tectonic as text, a link or a share code, for {@link parse} to read. TXT keeps a
 * player's entries too, and so does a share code; the other styles have room for the clues
 * alone. There is no newline at the end. The time grows with the cells.
 *
 * @throws `TypeError` unless `grid` is a Tectonic, and `RangeError` for an unknown style.
 * @example
 * ```ts
 * import { format, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const puzzle = fromLabels(['AAB', 'AAB'], ['13.', '..1']);
 * format(puzzle); // → '# number of rows\n2\n# zones\n001\n001\n# values\n13*\n**1'
 * format(puzzle, { style: 'krazydad' }); // → '13c1;AABAAB'
 * format(puzzle, { style: 'puzzlink' }); // → 'https://puzz.link/p?suguru/3/2/a013i1'
 * ```
 * @group Reading and writing
 */
export function format(grid: Tectonic, options: FormatOptions = {}): string {
  checkTectonic(grid);
  const { style = 'txt' } = checkOptions(options, { style: true });
  switch (checkChoice('style', style, ['txt', 'krazydad', 'puzzlink', 'code'])) {
    case 'txt':
      return writeTxt(grid, !grid.equals(grid.restart()));
    case 'krazydad':
      return writeKrazydad(grid);
    case 'puzzlink':
      return writePuzzLink(grid);
    case 'code':
      return toCode(grid);
  }
}

/**
 * Saves the grid of a game, or any grid, as TXT with a line for each cell: digits, mistakes, pencil
 * marks and colours. {@link parseGame} reads that grid back. TXT has no room for the moves, which the
 * game's `toJSON` keeps. The time grows with the cells.
 *
 * @throws `TypeError` unless `game` is a {@link Game} or a Tectonic.
 * @example
 * ```ts
 * import { formatGame, fromLabels, newGame, parseGame, play } from 'puzzle-engines/tectonic';
 *
 * const game = play(newGame(fromLabels(['AAB', 'AAB'])), { kind: 'fill-marks' });
 * parseGame(formatGame(game)).equals(game.grid); // → true
 * ```
 * @group Reading and writing
 */
export function formatGame(game: Game | Tectonic): string {
  return writeTxt(game instanceof Game ? game.grid : checkTectonic(game, 'game'), true);
}
