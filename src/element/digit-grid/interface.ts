// What a page's script sees of all the digit grids alike.

import type { Stored } from '../../index.js';
import type { GameElement } from '../shared/interface.js';

/**
 * The `detail` of every event of `<sudoku-grid>`, `<variant-grid>` and `<tectonic-grid>`.
 *
 * @group Playing
 */
export interface DigitGridDetail<Game> {
  /** The engine's own game, with its grid and its moves. */
  readonly game: Game;
  /** The time played, in milliseconds. */
  readonly elapsedMs: number;
  /** How many positions the player asked a hint or a check for. */
  readonly hints: number;
}

/**
 * The `detail` of the move and win events.
 *
 * @group Playing
 */
export interface DigitGridMoveDetail<Game, Move> extends DigitGridDetail<Game> {
  /** What changed the grid. */
  readonly move:
    | Move
    | {
        /** A move was taken back, or played again. */
        readonly kind: 'undo' | 'redo';
      };
}

/**
 * What `<sudoku-grid>`, `<variant-grid>` and `<tectonic-grid>` have in common. Changing an
 * attribute other than `hints`, `check` or `lang` starts a new game.
 *
 * @group Playing
 */
export interface DigitGridElement<Game, Move> extends GameElement {
  /** Mirrors `puzzle`: a share code, or any text that `parse` reads. No puzzle is then generated. */
  puzzle: string | null;
  /** Mirrors `size`, the number of rows and of columns. */
  size: number | null;
  /** Mirrors `clues`: a number of clues, or a range as in `36-42`. */
  clues: string | null;
  /** Mirrors `check`. False, which is `check="off"`, takes away the Check button and its help. */
  check: boolean;
  /** The game on the board. Like the three properties below, it is null until a puzzle has come. */
  readonly game: Game | null;
  /** Where the game stands. */
  readonly status: 'playing' | 'won' | null;
  /** The share code of the clues alone, for a friend to try. */
  readonly puzzleCode: string | null;
  /** The share code of the grid with the player's digits and pencil marks. */
  readonly gameCode: string | null;
  /**
   * Plays a move as the player would: it can be undone, and sends its events. It does nothing until
   * a puzzle has come.
   *
   * @throws What the engine's `play` throws.
   */
  play(move: Move): void;
  /** The game with its history and its clock as plain JSON, for `restore`. Null with no game. */
  save(): Stored | null;
}
