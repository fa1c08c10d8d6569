// An element's game, kept with the entry of the tab's history at which it is played.

import type { Stored } from 'puzzle-engines';
import type { GameElement } from 'puzzle-engines/minesweeper/element';
import { remember } from './memory.js';

type SavingElement = GameElement & { save(): Stored | null };

export function rememberOn(element: SavingElement, ...events: string[]): void {
  for (const event of events) {
    element.addEventListener(event, () => {
      remember(element.save());
    });
  }
}

/** Starts a game by these attributes, or takes up the remembered one. Undefined removes one. */
export function begin(
  element: SavingElement,
  attributes: Readonly<Record<string, string | undefined>>,
  remembered: unknown,
): void {
  for (const [name, text] of Object.entries(attributes)) {
    if (text === undefined) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
  element.newGame();
  element.restore(remembered as Stored | null);
  remember(element.save());
}
