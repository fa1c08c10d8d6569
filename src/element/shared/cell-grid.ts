// A grid of buttons that is one tab stop, after the grid pattern of the ARIA Authoring Practices.

import type { Point } from '../../index.js';
import { create } from './dom.js';

export class CellGrid {
  readonly element = create('div', { role: 'grid', part: 'grid' });
  width = 0;
  height = 0;
  /** The cell that has the focus, or gets it next. */
  tabStop: Point = { x: 0, y: 0 };
  /** Every cell, in reading order. */
  cells: readonly Point[] = [];
  private buttons: HTMLButtonElement[] = [];

  /** The buttons stay if the size does, and the focus with them. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    const hadFocus = this.element.matches(':focus-within');
    this.width = width;
    this.height = height;
    this.tabStop = { x: 0, y: 0 };
    this.cells = Array.from({ length: width * height }, (_, index) => ({
      x: index % width,
      y: Math.floor(index / width),
    }));
    this.buttons = this.cells.map((_, index) =>
      create('button', { type: 'button', tabindex: index === 0 ? '0' : '-1' }),
    );
    const boxes = this.buttons.map((button) => create('div', { role: 'gridcell' }, button));
    const rows = Array.from({ length: height }, (_, y) =>
      create('div', { role: 'row' }, ...boxes.slice(y * width, (y + 1) * width)),
    );
    this.element.replaceChildren(...rows);
    if (hadFocus) this.focus();
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  buttonAt(cell: Point): HTMLButtonElement {
    return this.buttons[this.indexOf(cell)]!;
  }

  /** The cell that an event happened on, if any. */
  cellOf({ target }: Event): Point | undefined {
    const button = (target as Element).closest('button');
    return button ? this.cells[this.buttons.indexOf(button)] : undefined;
  }

  setTabStop({ x, y }: Point): void {
    if (x === this.tabStop.x && y === this.tabStop.y) return;
    this.buttonAt(this.tabStop).tabIndex = -1;
    this.tabStop = { x, y };
    this.buttonAt(this.tabStop).tabIndex = 0;
  }

  /** The focus follows only if it is in the grid. */
  select(cell: Point): void {
    if (this.element.matches(':focus-within')) this.focus(cell);
    else this.setTabStop(cell);
  }

  /** It does not scroll: the frame knows what may cover a cell. */
  focus(cell = this.tabStop): void {
    this.setTabStop(cell);
    this.buttonAt(cell).focus({ preventScroll: true });
  }
}
