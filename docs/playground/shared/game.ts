// An element's game, kept with the entry of the tab's history at which it is played.

import type { Stored } from 'puzzle-engines';
import { remember } from './memory.js';

interface GameElement extends HTMLElement {
  newGame(): void;
  save(): Stored | null;
  restore(saved: Stored | null): void;
}

export function rememberOn(element: GameElement, ...events: string[]): void {
  for (const event of events) {
    element.addEventListener(event, () => {
      remember(element.save());
    });
  }
}

/** Starts a game by these attributes, or takes up the remembered one. Undefined removes one. */
export function begin(
  element: GameElement,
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
