// The tag <mine-sweeper>.

import { defineElement } from '../shared/define.js';
import { ATTRIBUTES, TAG } from './attributes.js';
import { MinesweeperController } from './controller.js';

/**
 * Registers `<mine-sweeper>`, which brings to life every such tag on the page, now or later. A
 * second call does nothing, and neither does a call on a server. Each tag costs time and memory
 * in step with its cells.
 *
 * @throws Nothing: an attribute that can't be used is named under its board.
 * @example
 * ```ts
 * import { defineMinesweeper } from 'puzzle-engines/minesweeper/element';
 *
 * defineMinesweeper(); // <mine-sweeper level="expert"></mine-sweeper> is now a game
 * ```
 * @group Playing
 */
export function defineMinesweeper(): void {
  defineElement(TAG, {
    attributes: ATTRIBUTES,
    create: (host) => new MinesweeperController(host),
    getters: { position: ({ game }) => game.position, status: ({ game }) => game.status },
  });
}
