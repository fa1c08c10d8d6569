// The tag <tectonic-grid>.

import { defineDigitGrid } from '../digit-grid/define.js';
import { ENGINE } from './engine.js';

/**
 * Registers `<tectonic-grid>`, which brings to life every such tag on the page, now or later. A
 * second call does nothing, and neither does a call on a server. Puzzles and hints are worked out in
 * the background, so the page stays responsive.
 *
 * @throws Nothing: an attribute that can't be used is named under its board.
 * @example
 * ```ts
 * import { defineTectonic } from 'puzzle-engines/tectonic/element';
 *
 * defineTectonic(); // <tectonic-grid difficulty="easy"></tectonic-grid> is now a game
 * ```
 * @group Playing
 */
export function defineTectonic(): void {
  defineDigitGrid(ENGINE, { width: 'number', height: 'number' });
}
