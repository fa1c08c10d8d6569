// A button for each cell of a grid. One is in the tab order, and the arrow keys move among them.

import type { Point } from 'puzzle-engines';
import { create } from '../shared/dom.js';

export interface CellLook {
  /** What a screen reader says. */
  readonly name: string;
  readonly text: string;
  readonly classes: readonly string[];
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class CellButtons {
  selected = 0;
  private width = 0;
  private buttons: HTMLElement[] = [];

  constructor(readonly element: HTMLElement) {
    // Safari gives no focus to a button that is pressed.
    for (const type of ['focusin', 'pointerdown']) {
      element.addEventListener(type, ({ target }) => {
        this.select(this.indexOf(target) ?? this.selected);
      });
    }
    element.addEventListener('keydown', (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const column = (this.selected % this.width) + way.x;
      const next = this.selected + way.y * this.width + way.x;
      if (column >= 0 && column < this.width && this.buttons[next]) this.focus(next);
    });
  }

  layOut(width: number, height: number): void {
    this.width = width;
    this.buttons = Array.from({ length: width * height }, () =>
      create('button', { type: 'button', tabIndex: -1 }),
    );
    this.element.replaceChildren(...this.buttons);
    this.select(0);
  }

  show(lookOf: (index: number) => CellLook): void {
    this.buttons.forEach((button, index) => {
      const { name, text, classes } = lookOf(index);
      button.ariaLabel = name;
      button.className = classes.join(' ');
      if (button.textContent !== text) button.textContent = text;
    });
  }

  focus(index: number): void {
    this.select(Math.max(0, Math.min(index, this.buttons.length - 1)));
    this.buttons[this.selected]?.focus();
  }

  private indexOf(target: EventTarget | null): number | undefined {
    const index = this.buttons.findIndex((button) => button === target);
    return index < 0 ? undefined : index;
  }

  private select(index: number): void {
    this.buttons[this.selected]?.setAttribute('tabindex', '-1');
    this.buttons[(this.selected = index)]?.setAttribute('tabindex', '0');
  }
}
