// The ways to write a digit: buttons for a finger, and keys for the selected cell.

import { button, create } from './dom.js';

export interface KeypadActions {
  readonly write: (digit: number, isPencil: boolean) => void;
  readonly erase: () => void;
}

/** `1` to `9`, then letters. */
export function symbolOf(digit: number): string {
  return digit.toString(36).toUpperCase();
}

/** Pencil marks for `DigitBoard`: a place for each digit up to `size`. */
export function placeMarks(marks: readonly number[], size: number): string[] {
  return Array.from({ length: size }, (_, i) => (marks.includes(i + 1) ? symbolOf(i + 1) : ''));
}

export class Keypad {
  readonly pencil = button('Pencil', () => {
    this.isPencil = !this.isPencil;
  });
  private readonly digits = create('div', { className: 'digits' });

  constructor(
    element: HTMLElement,
    private readonly actions: KeypadActions,
  ) {
    this.isPencil = false;
    element.classList.add('keypad');
    element.prepend(this.digits, this.pencil, button('Erase', actions.erase));
  }

  get isPencil(): boolean {
    return this.pencil.ariaPressed === 'true';
  }

  set isPencil(isOn: boolean) {
    this.pencil.ariaPressed = String(isOn);
  }

  offer(size: number): void {
    if (size === this.digits.childElementCount) return;
    const buttons = Array.from({ length: size }, (_, i) =>
      button(symbolOf(i + 1), () => {
        this.actions.write(i + 1, this.isPencil);
      }),
    );
    this.digits.replaceChildren(...buttons);
  }

  /** Says whether the key meant anything. */
  press({ key }: KeyboardEvent): boolean {
    const digit = key.length === 1 ? parseInt(key, 36) : NaN;
    if (digit >= 1 && digit <= this.digits.childElementCount)
      this.actions.write(digit, this.isPencil);
    else if (['Backspace', 'Delete', '0', '.'].includes(key)) this.actions.erase();
    else if (key === ' ') this.isPencil = !this.isPencil;
    else return false;
    return true;
  }
}
