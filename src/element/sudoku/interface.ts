// What a page's script sees of the element.

import type { Game, Move, Step } from '../../sudoku/index.js';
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
export interface SudokuEventMap {
  /** A new game is on the board: the first, or one from the button, `newGame` or an attribute. */
  'sudoku-ready': CustomEvent<DigitGridDetail<Game>>;
  /** A move, an undo or a redo changed the grid. */
  'sudoku-move': CustomEvent<DigitGridMoveDetail<Game, Move>>;
  /** The player got a hint or a check, for the first time in this position. */
  'sudoku-hint': CustomEvent<DigitGridDetail<Game>>;
  /** The grid is full and breaks no rule. It comes after that move's own event. */
  'sudoku-win': CustomEvent<DigitGridMoveDetail<Game, Move>>;
}

/**
 * A `<sudoku-grid>`.
 *
 * @group Playing
 */
export interface SudokuElement extends DigitGridElement<Game, Move> {
  /** Texts that replace the element's own, for a page in any language. */
  messages: DigitGridMessages<Step> | null;
  /** Mirrors `symmetry`, that of the clues: `none`, `rotational`, `mirror` or `diagonal`. */
  symmetry: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-grid': SudokuElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends SudokuEventMap {}
  namespace React {
    namespace JSX {
      interface IntrinsicElements {
        'sudoku-grid': TagProps<
          this,
          SudokuElement,
          'puzzle' | 'size' | 'messages' | 'clues' | 'check' | 'symmetry',
          SudokuEventMap
        >;
      }
    }
  }
}
