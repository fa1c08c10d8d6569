// The rules: in a modal dialog where the browser has one, or else as a plain block.

import { create } from './dom.js';
import type { HelpLine, SharedWords } from './words.js';

export interface HelpText {
  readonly goal: string;
  /** What follows the goal, for a puzzle that has rules of its own. */
  readonly ownRules?: readonly Node[] | undefined;
  readonly controls: readonly HelpLine[];
}

export class Help {
  readonly button = create('button', {
    type: 'button',
    part: 'button help-button',
    'aria-haspopup': 'dialog',
    hidden: '',
  });
  readonly element: HTMLElement;
  private readonly dialog: HTMLDialogElement | undefined;
  private readonly text = create('div');
  private readonly closeButton = create('button', { type: 'button', part: 'button close-button' });

  constructor() {
    const dialog = create('dialog', { part: 'help', 'aria-labelledby': 'help-title' });
    if (typeof dialog.showModal === 'function') {
      // First, so that focusing it does not scroll a long text to its end.
      dialog.append(this.closeButton, this.text);
      this.element = this.dialog = dialog;
      this.button.hidden = false;
    } else {
      this.element = create('div', { part: 'help' }, this.text);
    }
  }

  translate(words: SharedWords, { goal, ownRules = [], controls }: HelpText): void {
    this.button.textContent = words.help;
    this.closeButton.textContent = words.close;
    const entries = controls.flatMap(([action, how]) => [
      create('dt', {}, action),
      create('dd', {}, how),
    ]);
    this.text.replaceChildren(
      create('h2', { id: 'help-title' }, words.helpTitle),
      create('p', {}, goal),
      ...ownRules,
      create('dl', {}, ...entries),
    );
  }

  listen(signal: AbortSignal): void {
    const { dialog, button, closeButton } = this;
    if (!dialog) return;
    const open = (): void => {
      dialog.showModal();
    };
    const close = (): void => {
      dialog.close();
    };
    // Left alone, Tab would go on from the only button to the browser's own controls.
    const holdFocus = (event: KeyboardEvent): void => {
      if (event.key !== 'Tab') return;
      event.preventDefault();
      closeButton.focus();
    };
    // Safari does not focus a clicked button, and so would have nothing to go back to.
    const returnFocus = (): void => {
      button.focus();
    };
    button.addEventListener('click', open, { signal });
    closeButton.addEventListener('click', close, { signal });
    dialog.addEventListener('keydown', holdFocus, { signal });
    dialog.addEventListener('close', returnFocus, { signal });
    signal.addEventListener('abort', close, { once: true });
  }
}
