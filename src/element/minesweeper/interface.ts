// What a page's script sees of the element. Nothing here tells where the mines are before the end.

import type { Seed } from '../../index.js';
import type { Board, GameStatus, Move, Position } from '../../minesweeper/index.js';

/**
 * The `detail` of the start and move events.
 *
 * @group Playing
 */
export interface MinesweeperMoveDetail {
  /** What the player did. */
  readonly move: Move;
  /** What the player sees now. */
  readonly position: Position;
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
export interface MinesweeperEndDetail extends MinesweeperMoveDetail {
  /** Where the mines were. */
  readonly board: Board;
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
export interface MinesweeperEventMap {
  /** The first cell was opened. It comes before that move's own event. */
  'minesweeper-start': CustomEvent<MinesweeperMoveDetail>;
  /** A move changed something. */
  'minesweeper-move': CustomEvent<MinesweeperMoveDetail>;
  /** The last safe cell was opened. It comes after that move's own event. */
  'minesweeper-win': CustomEvent<MinesweeperEndDetail>;
  /** A mine was opened. It comes after that move's own event. */
  'minesweeper-loss': CustomEvent<MinesweeperEndDetail>;
  /** A covered board replaced the last one: by the button, by `newGame` or by an attribute. */
  'minesweeper-reset': CustomEvent<null>;
}

/**
 * A `<mine-sweeper>`. Its attributes are `level`, `width`, `height`, `mines`, `seed` and `lang`.
 *
 * @group Playing
 */
export interface MinesweeperElement extends HTMLElement {
  /** What the player sees, ready for `hint` or `probabilities`. */
  readonly position: Position;
  /** Where the game stands. */
  readonly status: GameStatus;
  /** The time played, in milliseconds, without the time that the page was hidden. */
  readonly elapsedMs: number;
  /** Starts again with a covered board, as the element's own button does. */
  newGame(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MinesweeperElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends MinesweeperEventMap {}
}
