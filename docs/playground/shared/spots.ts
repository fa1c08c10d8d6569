// Buttons over the cells of a picture, whatever their shape. One is in the tab order, and the arrow
// keys go to the nearest one in their direction.

import type { Point } from 'puzzle-engines';
import { create } from './dom.js';

/** The centre and the size are shares of the picture's width and height. */
export interface Spot extends Point {
  readonly width: number;
  readonly height: number;
}

export interface SpotLook {
  /** What a screen reader says. */
  readonly name: string;
  readonly text?: string;
  readonly classes?: readonly string[];
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Spots {
  selected = 0;
  private spots: readonly Spot[] = [];
  private buttons: HTMLElement[] = [];

  constructor(readonly element: HTMLElement) {
    element.classList.add('spots');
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
      this.focus(this.nextTowards(way));
    });
  }

  layOut(spots: readonly Spot[]): void {
    const percent = (share: number): string => `${100 * share}%`;
    this.spots = spots;
    this.buttons = spots.map(({ x, y, width, height }) => {
      const button = create('button', { type: 'button', tabIndex: -1 });
      button.style.inset = `${percent(y - height / 2)} auto auto ${percent(x - width / 2)}`;
      button.style.width = percent(width);
      button.style.height = percent(height);
      return button;
    });
    this.element.replaceChildren(...this.buttons);
    this.select(0);
  }

  show(lookOf: (index: number) => SpotLook): void {
    this.buttons.forEach((button, index) => {
      const { name, text = '', classes = [] } = lookOf(index);
      button.ariaLabel = name;
      button.className = classes.join(' ');
      if (button.textContent !== text) button.textContent = text;
    });
  }

  focus(index: number): void {
    this.select(Math.max(0, Math.min(index, this.buttons.length - 1)));
    this.buttons[this.selected]?.focus();
  }

  indexOf(target: EventTarget | null): number | undefined {
    const index = this.buttons.findIndex((button) => button === target);
    return index < 0 ? undefined : index;
  }

  private select(index: number): void {
    this.buttons[this.selected]?.setAttribute('tabindex', '-1');
    this.buttons[(this.selected = index)]?.setAttribute('tabindex', '0');
  }

  private nextTowards(way: Point): number {
    const from = this.spots[this.selected]!;
    const costs = this.spots.map(({ x, y }) => {
      const [across, down] = [(x - from.x) / from.width, (y - from.y) / from.height];
      const ahead = across * way.x + down * way.y;
      const aside = Math.abs(across * way.y + down * way.x);
      return ahead > 0.25 && aside <= ahead + 0.01 ? ahead + aside : Infinity;
    });
    const least = costs.reduce((a, b) => Math.min(a, b));
    return least === Infinity ? this.selected : costs.indexOf(least);
  }
}

/** A rectangular grid's cells, row by row, in an area of the picture. */
export function gridOfSpots(
  columns: number,
  rows: number,
  area = { x: 0, y: 0, width: 1, height: 1 },
): Spot[] {
  const [width, height] = [area.width / columns, area.height / rows];
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: area.x + ((index % columns) + 0.5) * width,
    y: area.y + (Math.floor(index / columns) + 0.5) * height,
    width,
    height,
  }));
}

export function nameOfCell(index: number, columns: number): string {
  return `Row ${Math.floor(index / columns) + 1}, column ${(index % columns) + 1}`;
}
