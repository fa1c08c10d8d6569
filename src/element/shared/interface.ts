// What a page's script sees of every element.

import type { Stored } from '../../index.js';

/**
 * What all the elements have in common. A property that mirrors an attribute is null while that is
 * absent, and null removes it.
 *
 * @group Playing
 */
export interface GameElement extends HTMLElement {
  /** Mirrors `seed`, which fixes the puzzle. */
  seed: string | null;
  /** Mirrors `difficulty`: `easy`, `medium`, `hard`, `expert` or `extreme`. */
  difficulty: string | null;
  /**
   * Mirrors `hints`. False, which is `hints="off"`, takes away the hint's button, key and help. With
   * no attribute it is true, once the element is on a page.
   */
  hints: boolean;
  /** Mirrors `storage-key`. With one, the element keeps a game for each puzzle in `localStorage`. */
  storageKey: string | null;
  /** The time played, in milliseconds, without the time that the page was hidden. */
  readonly elapsedMs: number;
  /** Starts again from the attributes, with the clock at zero. It asks the player nothing. */
  newGame(): void;
  /**
   * Puts a saved game on the board, with its clock and its count of hints, and sends no event. Null
   * changes nothing, so that the first visit to a page needs no test.
   *
   * @throws `TypeError` or `RangeError` for anything that this tag's `save` did not give. The game
   * on the board then stays.
   */
  restore(saved: Stored | null): void;
}
