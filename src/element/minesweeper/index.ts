/**
 * `<mine-sweeper>`: a no-guess Minesweeper for any page, played by mouse, touch, keyboard or screen
 * reader. Call {@link defineMinesweeper} once, and write the tag.
 *
 * ![A game of Minesweeper](../../../docs/pictures/mine-sweeper.png)
 *
 * @module puzzle-engines/minesweeper/element
 */

export type { GameElement } from '../shared/interface.js';
export type { GameMessages } from '../shared/messages.js';
export type { MinesweeperMessages, MinesweeperTiling } from './messages.js';
export { defineMinesweeper } from './define.js';
export type {
  MinesweeperElement,
  MinesweeperEndDetail,
  MinesweeperEventMap,
  MinesweeperMoveDetail,
} from './interface.js';
