// What a page's script sees of the element.

import type { Game, Move, Step } from '../../tectonic/index.js';
import type {
  DigitGridDetail,
  DigitGridElement,
  DigitGridMoveDetail,
} from '../digit-grid/interface.js';
import type { DigitGridMessages } from '../digit-grid/messages.js';
import type { TagProps } from '../shared/jsx.js';

/**
 * The element's events. They bubble, and cross shadow roots.
 *
 * @group Playing
 */
export interface TectonicEventMap {
  /** A new game is on the board: the first, or one from the button, `newGame` or an attribute. */
  'tectonic-ready': CustomEvent<DigitGridDetail<Game>>;
  /** A move, an undo or a redo changed the grid. */
  'tectonic-move': CustomEvent<DigitGridMoveDetail<Game, Move>>;
  /** The player got a hint or a check, for the first time in this position. */
  'tectonic-hint': CustomEvent<DigitGridDetail<Game>>;
  /** The grid is full and breaks no rule. It comes after that move's own event. */
  'tectonic-win': CustomEvent<DigitGridMoveDetail<Game, Move>>;
}

/**
 * A `<tectonic-grid>`.
 *
 * @group Playing
 */
export interface TectonicElement extends DigitGridElement<Game, Move> {
  /** Texts that replace the element's own, for a page in any language. */
  messages: DigitGridMessages<Step> | null;
  /** Mirrors `width`, the number of columns. It overrides `size`. */
  width: number | null;
  /** Mirrors `height`, the number of rows. It overrides `size`. */
  height: number | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'tectonic-grid': TectonicElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends TectonicEventMap {}
  namespace React {
    namespace JSX {
      interface IntrinsicElements {
        'tectonic-grid': TagProps<
          this,
          TectonicElement,
          'puzzle' | 'size' | 'messages' | 'clues' | 'check' | 'width' | 'height',
          TectonicEventMap
        >;
      }
    }
  }
}
