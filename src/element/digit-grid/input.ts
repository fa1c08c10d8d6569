// From clicks and keys to what the player means by them.

import { onClick } from '../shared/dom.js';
import { destinationOf } from '../shared/keyboard.js';
import type { Tool } from './icons.js';
import { commandOf } from './keys.js';
import type { DigitGridView } from './view.js';

export interface PlayerActions {
  /** Follows a change of the selected cell. */
  select(): void;
  write(digit: number, isMark: boolean): void;
  use(tool: Tool): void;
  check(): void;
  /** Opens a hint, or tells more of it. */
  hint(): void;
  /** Tells more of the hint, or takes it once all is told. */
  reply(): void;
  /** Says whether there was a hint to close. */
  closeHint(): boolean;
}

/** `game` gives what acts on the present game, if there is one. */
export function listenToPlayer(
  view: DigitGridView,
  game: () => PlayerActions | undefined,
  signal: AbortSignal,
): void {
  const { frame, keypad } = view;
  const { grid } = view.board;

  const select = (event: Event): void => {
    const cell = grid.cellOf(event);
    if (!cell) return;
    // Safari does not focus a clicked button.
    grid.focus(cell);
    game()?.select();
  };
  // After a click on the keypad, the keyboard still writes in the selected cell.
  const keepFocus = (event: Event): void => {
    event.preventDefault();
    grid.focus();
  };
  // On the frame, so that a digit is written wherever the focus is.
  const pressKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const actions = game();
    if (!actions || target.closest('dialog')) return;
    const command = commandOf(event, keypad.largestDigit);
    const isMoving = !event.altKey && !event.metaKey && !target.part.contains('message');
    const destination = isMoving ? destinationOf(event, view.selected, grid) : undefined;
    // Space presses any other button.
    if (command === 'pencil' && !grid.cellOf(event)) return;
    if (!command && !destination) return;

    if (destination) view.focus(destination);
    else if (typeof command === 'object') actions.write(command.digit, command.isMark);
    else if (command === 'hint') actions.hint();
    else if (command !== 'close') actions.use(command!);
    else if (!actions.closeHint()) return;
    event.preventDefault();
  };

  grid.element.addEventListener('focusin', select, { signal });
  grid.element.addEventListener('click', select, { signal });
  keypad.element.addEventListener('mousedown', keepFocus, { signal });
  frame.element.addEventListener('keydown', pressKey, { signal });
  keypad.listen(
    { write: (digit) => game()?.write(digit, false), use: (tool) => game()?.use(tool) },
    signal,
  );
  onClick(view.checkButton, signal, () => game()?.check());
  onClick(view.hintButton, signal, () => game()?.hint());
  onClick(view.replyButton, signal, () => game()?.reply());
  onClick(view.dismissButton, signal, () => game()?.closeHint());
}
