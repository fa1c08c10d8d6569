// What a page's script sees of the element.

import type { Game, Move } from '../../../sudoku/variants/index.js';
import type {
  DigitGridDetail,
  DigitGridElement,
  DigitGridMoveDetail,
} from '../../digit-grid/interface.js';
import type { TagProps } from '../../shared/jsx.js';
import type { VariantMessages } from './messages.js';

/**
 * The element's events. They bubble, and cross shadow roots.
 *
 * @group Playing
 */
export interface VariantEventMap {
  /** A new game is on the board: the first, or one from the button, `newGame` or an attribute. */
  'variant-ready': CustomEvent<DigitGridDetail<Game>>;
  /** A move, an undo or a redo changed the grid. */
  'variant-move': CustomEvent<DigitGridMoveDetail<Game, Move>>;
  /** The player got a hint or a check, for the first time in this position. */
  'variant-hint': CustomEvent<DigitGridDetail<Game>>;
  /** The grid is full and breaks no rule. It comes after that move's own event. */
  'variant-win': CustomEvent<DigitGridMoveDetail<Game, Move>>;
}

/**
 * A `<variant-grid>`. Its `puzzle` may be a link too, and it takes no `clues`.
 *
 * @group Playing
 */
export interface VariantElement extends DigitGridElement<Game, Move> {
  /** Texts that replace the element's own, for a page in any language. */
  messages: VariantMessages | null;
  /** Mirrors `kinds`, the constraints to generate, as in `cage,thermometer`. The default is `cage`. */
  kinds: string | null;
  /** Mirrors `symmetry`, that of the constraints: `none`, `rotational`, `mirror` or `diagonal`. */
  symmetry: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'variant-grid': VariantElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends VariantEventMap {}
  namespace React {
    namespace JSX {
      interface IntrinsicElements {
        'variant-grid': TagProps<
          this,
          VariantElement,
          'puzzle' | 'size' | 'messages' | 'check' | 'kinds' | 'symmetry',
          VariantEventMap
        >;
      }
    }
  }
}
