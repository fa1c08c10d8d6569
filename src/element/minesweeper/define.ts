// The custom element's shell. Its class is made on demand, because a server has no HTMLElement.

import type { GameStatus, Position } from '../../minesweeper/index.js';
import { GAME_ATTRIBUTES } from './attributes.js';
import { Controller } from './controller.js';
import type { MinesweeperElement } from './interface.js';

const TAG = 'mine-sweeper';

/**
 * Registers `<mine-sweeper>`, which brings to life every such tag on the page, now or later. A
 * second call does nothing, and neither does a call on a server. Each tag costs time and memory
 * in step with its cells.
 *
 * @throws Nothing: an attribute that can't be used is named under its board.
 * @example
 * ```ts
 * import { defineMinesweeper } from 'puzzle-engines/minesweeper/element';
 *
 * defineMinesweeper(); // <mine-sweeper level="expert"></mine-sweeper> is now a game
 * ```
 * @group Playing
 */
export function defineMinesweeper(): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  class Minesweeper extends HTMLElement implements MinesweeperElement {
    // Out of a script's reach, since it holds the mines.
    #controller: Controller | undefined;

    static get observedAttributes(): string[] {
      return [...GAME_ATTRIBUTES, 'lang'];
    }

    get position(): Position {
      return this.#control().game.position;
    }

    get status(): GameStatus {
      return this.#control().game.status;
    }

    get elapsedMs(): number {
      return this.#control().clock.elapsedMs;
    }

    newGame(): void {
      this.#control().restart();
    }

    connectedCallback(): void {
      this.#control().connect();
    }

    disconnectedCallback(): void {
      this.#controller?.disconnect();
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before === after) return;
      if (name === 'lang') this.#controller?.translate();
      else this.#controller?.configure();
    }

    /** Made at first use, so that the first attributes build one board between them. */
    #control(): Controller {
      return (this.#controller ??= new Controller(this));
    }
  }

  customElements.define(TAG, Minesweeper);
}
