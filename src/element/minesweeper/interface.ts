// What a page's script sees of the element. Before the end, only a save tells where the mines are.

import type { Seed, Stored } from '../../index.js';
import type { Board, GameStatus, Move, Position } from '../../minesweeper/index.js';
import type * as tilings from '../../minesweeper/tilings/index.js';
import type { GameElement } from '../shared/interface.js';
import type { TagProps } from '../shared/jsx.js';
import type { MinesweeperMessages, MinesweeperTiling } from './messages.js';

/**
 * The `detail` of the start and move events.
 *
 * @group Playing
 */
export interface MinesweeperMoveDetail<Tiling extends MinesweeperTiling = 'square'> {
  /** What the player did. */
  readonly move: Tiling extends 'hex' ? tilings.Move : Move;
  /** What the player sees now. */
  readonly position: Tiling extends 'hex' ? tilings.TilingPosition : Position;
  /** Where the game stands now. */
  readonly status: GameStatus;
  /** False if the board is an ordinary one, which may need a guess. Null until a cell is opened. */
  readonly noGuess: boolean | null;
  /** The time played, in milliseconds. */
  readonly elapsedMs: number;
}

/**
 * The `detail` of the win and loss events.
 *
 * @group Playing
 */
export interface MinesweeperEndDetail<
  Tiling extends MinesweeperTiling = 'square',
> extends MinesweeperMoveDetail<Tiling> {
  /** Where the mines were. */
  readonly board: Tiling extends 'hex' ? tilings.TilingBoard : Board;
  /** With the same size and first click, it gives this board again. */
  readonly seed: Seed;
  /** How many positions the player asked a hint for. */
  readonly hints: number;
}

/**
 * The element's events. They bubble, and cross shadow roots.
 *
 * @group Playing
 */
export interface MinesweeperEventMap<Tiling extends MinesweeperTiling = 'square'> {
  /** The first cell was opened, by `start` or by a move, whose own event comes next. */
  'minesweeper-start': CustomEvent<MinesweeperMoveDetail<Tiling>>;
  /** The player's move changed something. */
  'minesweeper-move': CustomEvent<MinesweeperMoveDetail<Tiling>>;
  /** The last safe cell was opened. It comes after that move's own event. */
  'minesweeper-win': CustomEvent<MinesweeperEndDetail<Tiling>>;
  /** A mine was opened. It comes after that move's own event. */
  'minesweeper-loss': CustomEvent<MinesweeperEndDetail<Tiling>>;
  /** Another game replaced the last one: by the button, by `newGame` or by an attribute. */
  'minesweeper-reset': CustomEvent<null>;
}

/**
 * A `<mine-sweeper>`. Changing an attribute other than `hints` or `lang` starts a new game.
 *
 * @group Playing
 */
export interface MinesweeperElement<
  Tiling extends MinesweeperTiling = 'square',
> extends GameElement {
  /** Mirrors `tiling`, the shape of the cells: `square` or `hex`. */
  tiling: string | null;
  /** Mirrors `level`: `beginner`, `intermediate`, `expert` or `evil`. */
  level: string | null;
  /** Mirrors `width`, the number of columns. */
  width: number | null;
  /** Mirrors `height`, the number of rows. */
  height: number | null;
  /** Mirrors `mines`, the number of mines. */
  mines: number | null;
  /** Mirrors `start`, a cell to open for the player: `center`, or `x,y` from 0 as in `4,4`. */
  start: string | null;
  /** Mirrors `method`, which is `ordinary` for a classic board that may need a guess. */
  method: string | null;
  /** Mirrors `first-click`: `opening` or `safe`. */
  firstClick: string | null;
  /** Texts that replace the element's own, for a page in any language. */
  messages: MinesweeperMessages<Tiling> | null;
  /** What the player sees, ready for `hint` or `probabilities`. */
  readonly position: Tiling extends 'hex' ? tilings.TilingPosition : Position;
  /** Where the game stands. */
  readonly status: GameStatus;
  /** The game and its clock as plain JSON, for `restore`. It holds the mines. */
  save(): Stored;
}

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MinesweeperElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends MinesweeperEventMap {}
  namespace React {
    namespace JSX {
      interface IntrinsicElements {
        'mine-sweeper': TagProps<
          this,
          MinesweeperElement,
          | 'tiling'
          | 'level'
          | 'width'
          | 'height'
          | 'mines'
          | 'start'
          | 'method'
          | 'firstClick'
          | 'messages',
          MinesweeperEventMap
        >;
      }
    }
  }
}
