// The button for a new game. While one is under way it asks first, and only a second press that the
// player meant gives the game up.

import { button } from './dom.js';

/** A click that comes sooner is the other half of a double click, or of a double tap. */
const LEAST_PAUSE_MS = 500;

export interface RestartActions {
  /** Whether starting again would cost the player something, and so needs a second press. */
  readonly isUnderWay: () => boolean;
  readonly restart: () => void;
}

export class RestartButton {
  readonly element = button('new-button');
  /** Whether it has been pressed once, and waits for a second press. */
  isAsking = false;
  private lastClickAt = -Infinity;

  /** `onAsking` follows a change of `isAsking` that the player made. */
  constructor(private readonly onAsking: () => void) {}

  listen(signal: AbortSignal, { isUnderWay, restart }: RestartActions): void {
    const press = ({ detail: clicks, timeStamp }: MouseEvent): void => {
      // A key counts no clicks, and Safari counts each tap of a double tap as the first.
      const isRepeat = clicks > 1 || (clicks > 0 && timeStamp - this.lastClickAt < LEAST_PAUSE_MS);
      this.lastClickAt = timeStamp;
      if (isRepeat && this.isAsking) return;
      this.setAsking(!this.isAsking && isUnderWay());
      if (!this.isAsking) restart();
    };
    const dropHeldEnter = (event: KeyboardEvent): void => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    };
    this.element.addEventListener('click', press, { signal });
    this.element.addEventListener('keydown', dropHeldEnter, { signal });
    this.element.addEventListener('blur', this.setAsking.bind(this, false), { signal });
  }

  private setAsking(isAsking: boolean): void {
    if (isAsking === this.isAsking) return;
    // The button keeps its width, so that the second press finds it where the first one did.
    this.element.style.setProperty('--_width', `${this.element.offsetWidth}px`);
    this.isAsking = isAsking;
    this.onAsking();
  }
}
