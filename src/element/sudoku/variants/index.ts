/**
 * `<variant-grid>`: a whole game of killer Sudoku or any other variant, for any page, played by
 * mouse, touch, keyboard or screen reader. Call {@link defineVariant} once, and write the tag.
 *
 * ![A killer with its keypad](../../../../docs/pictures/variant-grid.png)
 *
 * @module puzzle-engines/sudoku/variants/element
 */

export type {
  DigitGridDetail,
  DigitGridElement,
  DigitGridMoveDetail,
} from '../../digit-grid/interface.js';
export type { GameElement } from '../../shared/interface.js';
export type { GameMessages } from '../../shared/messages.js';
export type { DigitGridMessages } from '../../digit-grid/messages.js';
export type { VariantMessages } from './messages.js';
export { defineVariant } from './define.js';
export type { VariantElement, VariantEventMap } from './interface.js';
