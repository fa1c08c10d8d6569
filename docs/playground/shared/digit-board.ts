// A grid of digits and pencil marks with one selected cell, for Sudoku and Tectonic alike.

import type { Point } from 'puzzle-engines';
import { create } from './dom.js';

export interface CellLook {
  /** A thick line parts neighbours whose regions differ. */
  readonly region: unknown;
  readonly text: string;
  /** Each pencil mark at its own place, with an empty text where there is none. */
  readonly marks: readonly string[];
  readonly classes: readonly string[];
  /** What a screen reader says after the row and the column. */
  readonly name: string;
}

export interface BoardActions {
  /** Gets the keys that do not move the selection, and says whether it used one. */
  readonly onKey: (event: KeyboardEvent) => boolean;
  /** Gets each cell that a pointer presses or is dragged over. */
  readonly onTouch?: (cell: Point) => void;
}

export class DigitBoard {
  selected: Point = { x: 0, y: 0 };
  private width = 0;
  private height = 0;
  private cells: HTMLElement[] = [];
  /** What each cell was last drawn from, so that it is redrawn only when that changes. */
  private drawn: string[] = [];

  constructor(
    readonly element: HTMLElement,
    { onKey, onTouch }: BoardActions,
  ) {
    element.addEventListener('focusin', ({ target }) => {
      this.select(this.cellOf(target) ?? this.selected);
    });
    element.addEventListener('keydown', (event) => {
      if (event.altKey || event.metaKey || event.ctrlKey) return;
      const destination = this.destinationOf(event.key);
      if (destination) this.focus(destination);
      if (destination ?? onKey(event)) event.preventDefault();
    });
    for (const type of ['pointerdown', 'pointermove'] as const) {
      element.addEventListener(type, ({ buttons, clientX, clientY }) => {
        // Not the event's target, which for a finger stays the cell where it came down.
        const cell = buttons === 1 && this.cellOf(document.elementFromPoint(clientX, clientY));
        if (cell) onTouch?.(cell);
      });
    }
  }

  show(width: number, height: number, lookOf: (cell: Point) => CellLook): void {
    if (width !== this.width || height !== this.height) this.build(width, height);
    const looks = this.cells.map((_, index) => lookOf(this.cellAt(index)));
    for (const [index, { region, text, marks, classes, name }] of looks.entries()) {
      const { x, y } = this.cellAt(index);
      const edges = [];
      if (x > 0 && looks[index - 1]!.region !== region) edges.push('left-edge');
      if (y > 0 && looks[index - width]!.region !== region) edges.push('top-edge');
      const className = [...classes, ...edges].join(' ');
      const key = JSON.stringify([className, text, marks, name]);
      if (this.drawn[index] === key) continue;
      this.drawn[index] = key;
      const cell = this.cells[index]!;
      cell.className = className;
      cell.ariaLabel = `Row ${y + 1}, column ${x + 1}: ${name}`;
      cell.replaceChildren(marks.some(Boolean) ? drawMarks(marks) : text);
    }
  }

  /** A cell past the edge stands for the nearest one. */
  focus(cell: Point): void {
    this.select(cell);
    this.elementOf(this.selected).focus();
  }

  select({ x, y }: Point): void {
    const mark = (isSelected: boolean): void => {
      const element = this.elementOf(this.selected);
      element.tabIndex = isSelected ? 0 : -1;
      element.ariaSelected = isSelected ? 'true' : null;
    };
    mark(false);
    this.selected = {
      x: Math.max(0, Math.min(x, this.width - 1)),
      y: Math.max(0, Math.min(y, this.height - 1)),
    };
    mark(true);
  }

  private build(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.drawn = [];
    this.cells = Array.from({ length: width * height }, () =>
      create('div', { role: 'gridcell', tabIndex: -1 }),
    );
    const rows = Array.from({ length: height }, (_, y) =>
      create('div', { role: 'row' }, ...this.cells.slice(y * width, (y + 1) * width)),
    );
    this.element.style.setProperty('--columns', String(width));
    this.element.style.setProperty('--rows', String(height));
    this.element.replaceChildren(...rows);
    this.selected = { x: 0, y: 0 };
    this.select(this.selected);
  }

  private destinationOf(key: string): Point | undefined {
    const { x, y } = this.selected;
    const destinations: Partial<Record<string, Point>> = {
      ArrowLeft: { x: x - 1, y },
      ArrowRight: { x: x + 1, y },
      ArrowUp: { x, y: y - 1 },
      ArrowDown: { x, y: y + 1 },
      Home: { x: 0, y },
      End: { x: this.width, y },
    };
    return destinations[key];
  }

  private cellOf(target: EventTarget | null): Point | undefined {
    const element = target instanceof Element && target.closest('[role=gridcell]');
    const index = this.cells.findIndex((cell) => cell === element);
    return index < 0 ? undefined : this.cellAt(index);
  }

  private cellAt(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  private elementOf({ x, y }: Point): HTMLElement {
    return this.cells[y * this.width + x]!;
  }
}

function drawMarks(marks: readonly string[]): HTMLElement {
  const element = create(
    'div',
    { className: 'marks' },
    ...marks.map((mark) => create('span', {}, mark, ' ')),
  );
  element.style.setProperty('--across', String(Math.ceil(Math.sqrt(marks.length))));
  return element;
}
