/**
 * `<sudoku-grid>`: a whole game of Sudoku for any page, played by mouse, touch, keyboard or screen
 * reader. Call {@link defineSudoku} once, and write the tag.
 *
 * ![A Sudoku with its keypad](../../../docs/pictures/sudoku-grid.png)
 *
 * @module puzzle-engines/sudoku/element
 */

export type {
  DigitGridDetail,
  DigitGridElement,
  DigitGridMoveDetail,
} from '../digit-grid/interface.js';
export type { GameElement } from '../shared/interface.js';
export type { GameMessages } from '../shared/messages.js';
export type { DigitGridMessages } from '../digit-grid/messages.js';
export { defineSudoku } from './define.js';
export type { SudokuElement, SudokuEventMap } from './interface.js';
