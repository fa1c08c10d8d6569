/**
 * `<tectonic-grid>`: a whole game of Tectonic for any page, played by mouse, touch, keyboard or screen
 * reader. Call {@link defineTectonic} once, and write the tag.
 *
 * ![A Tectonic with its four inks](../../../docs/pictures/tectonic-grid.png)
 *
 * @module puzzle-engines/tectonic/element
 */

export type {
  DigitGridDetail,
  DigitGridElement,
  DigitGridMoveDetail,
} from '../digit-grid/interface.js';
export type { GameElement } from '../shared/interface.js';
export type { GameMessages } from '../shared/messages.js';
export type { DigitGridMessages } from '../digit-grid/messages.js';
export { defineTectonic } from './define.js';
export type { TectonicElement, TectonicEventMap } from './interface.js';
