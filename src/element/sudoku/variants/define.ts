// The tag <variant-grid>.

import { defineDigitGrid } from '../../digit-grid/define.js';
import { ENGINE } from './engine.js';

/**
 * Registers `<variant-grid>`, which brings to life every such tag on the page, now or later. A
 * second call does nothing, and neither does a call on a server. Puzzles and hints are worked out in
 * the background, so the page stays responsive.
 *
 * @throws Nothing: an attribute that can't be used is named under its board.
 * @example
 * ```ts
 * import { defineVariant } from 'puzzle-engines/sudoku/variants/element';
 *
 * defineVariant(); // <variant-grid kinds="cage,thermometer"></variant-grid> is now a game
 * ```
 * @group Playing
 */
export function defineVariant(): void {
  defineDigitGrid(ENGINE, { kinds: 'text', symmetry: 'text' });
}
