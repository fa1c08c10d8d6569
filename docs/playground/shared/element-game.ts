// The game of a custom element, as `PageState` keeps it.

import type { Stored } from 'puzzle-engines';
import type { GameElement } from 'puzzle-engines/minesweeper/element';
import { find } from './dom.js';
import type { PageState } from './state.js';
import type { PageGame } from './tab-history.js';

type MoveEvent = CustomEvent<{ readonly move: { readonly kind: string } }>;

export class ElementGame implements PageGame {
  private hasMoves = false;

  constructor(private readonly element: GameElement & { save(): Stored | null }) {}

  /** Tells `state` of the player's moves, and of the element's own button for a new game. */
  reportTo(state: PageState, moveEvent: string, newGameEvent: string): void {
    this.element.addEventListener(moveEvent, (event) => {
      this.hasMoves = true;
      if ((event as MoveEvent).detail.move.kind === 'restart') state.noteNewGame();
      else state.noteChange();
    });
    this.element.addEventListener(newGameEvent, () => {
      if (!this.hasMoves) return;
      this.hasMoves = false;
      state.noteNewGame();
    });
  }

  /** Puts the element on the page, with these attributes. Undefined removes one. */
  show(attributes: Readonly<Record<string, string | undefined>>): void {
    for (const [name, text] of Object.entries(attributes)) {
      if (text === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, text);
    }
    if (!this.element.isConnected) find('game').append(this.element);
  }

  save(): Stored | null {
    return this.hasMoves ? this.element.save() : null;
  }

  open(saved: Stored | null): void {
    this.hasMoves = false;
    if (saved) this.element.restore(saved);
    else this.element.newGame();
    this.hasMoves = saved !== null;
  }
}
