// The board on which zones are painted or typed.

import type { Point } from 'puzzle-engines';
import { find, onClick } from '../shared/dom.js';
import { CellButtons } from './cell-buttons.js';
import { withLabel, NO_LABEL, resized, type Labels } from './labels.js';

const brush = (): string => document.querySelector<HTMLInputElement>('[name=brush]:checked')!.value;

export class ZoneEditor {
  labels: Labels = [];
  private readonly earlier: Labels[] = [];
  private readonly cells = new CellButtons(find('zones'));
  /** Where the pointer last was, in cells, while it paints. */
  private lastPlace: Point | undefined;

  /** `onChange` is called when a stroke, a key or Undo has changed the labels. */
  constructor(private readonly onChange: () => void) {
    const { element } = this.cells;
    element.addEventListener('keydown', (event) => {
      if (this.type(event)) event.preventDefault();
    });
    element.addEventListener('pointerdown', (event) => {
      if (brush() === '' || event.button !== 0) return;
      this.earlier.push(this.labels);
      this.paintTo((this.lastPlace = this.placeOf(event)));
    });
    addEventListener('pointermove', (event) => {
      if (this.lastPlace) this.paintTo(this.placeOf(event));
    });
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => {
        if (this.lastPlace) onChange();
        this.lastPlace = undefined;
      });
    }
    onClick('undo', this.undo.bind(this));
  }

  get size(): { width: number; height: number } {
    return { width: this.labels[0]?.length ?? 0, height: this.labels.length };
  }

  /** Shows other labels. Undo brings back the present ones. */
  load(labels: Labels): void {
    if (String(labels) === String(this.labels)) return;
    if (this.labels.length > 0) this.earlier.push(this.labels);
    this.show(labels);
  }

  clear(): void {
    this.load(resized([], this.size.width, this.size.height));
  }

  focus(): void {
    this.cells.focus(0);
  }

  private undo(): void {
    this.show(this.earlier.pop() ?? this.labels);
    this.onChange();
  }

  private placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.cells.element.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * this.size.width,
      y: ((clientY - top) / height) * this.size.height,
    };
  }

  /** Paints the whole line from the last place, since a fast drag reports only a few of its points. */
  private paintTo(end: Point): void {
    const start = this.lastPlace!;
    const count = Math.ceil(4 * Math.hypot(end.x - start.x, end.y - start.y)) + 1;
    let { labels } = this;
    for (let step = 0; step <= count; step++) {
      const x = Math.floor(start.x + ((end.x - start.x) * step) / count);
      const y = Math.floor(start.y + ((end.y - start.y) * step) / count);
      if (labels[y]?.[x]) labels = withLabel(labels, { x, y }, brush());
    }
    this.lastPlace = end;
    this.show(labels);
  }

  /** A label goes on to the next cell in reading order, so that a whole grid is typed in one go. */
  private type({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey) {
      if (key === 'z') this.undo();
      return key === 'z';
    }
    const isErasing = key === 'Backspace' || key === 'Delete';
    const label = isErasing ? NO_LABEL : key === ' ' ? brush() : key.toUpperCase();
    if (!/^\w$/.test(label)) return false;
    const { selected } = this.cells;
    const { width } = this.size;
    this.load(
      withLabel(this.labels, { x: selected % width, y: Math.floor(selected / width) }, label),
    );
    this.cells.focus(selected + ({ Backspace: -1, Delete: 0 }[key] ?? 1));
    this.onChange();
    return true;
  }

  private show(labels: Labels): void {
    const before = this.size;
    this.labels = labels;
    const { width, height } = this.size;
    if (width !== before.width || height !== before.height) {
      this.cells.element.style.setProperty('--columns', String(width));
      this.cells.element.style.setProperty('--rows', String(height));
      this.cells.layOut(width, height);
    }
    const letters = labels.join('');
    this.cells.show((index) => {
      const label = letters.charAt(index);
      const classes = [`paint-${label}`];
      if (index % width > 0 && letters[index - 1] !== label) classes.push('left-edge');
      if (index >= width && letters[index - width] !== label) classes.push('top-edge');
      const text = label.replace(NO_LABEL, '');
      const place = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
      const name = `${place}: ${text ? `zone ${text}` : 'no zone'}`;
      return { name, text, classes };
    });
  }
}
