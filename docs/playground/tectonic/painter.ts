// The board on which zones are painted or typed.

import type { Point } from 'puzzle-engines';
import { find, onClick } from '../shared/dom.js';
import { CellButtons } from './cell-buttons.js';
import { marked, NO_LABEL, resized, type Sketch } from './sketch.js';

const brush = (): string => document.querySelector<HTMLInputElement>('[name=brush]:checked')!.value;

export class Painter {
  sketch: Sketch = [];
  private readonly earlier: Sketch[] = [];
  private readonly cells = new CellButtons(find('sketch'));
  /** Where the pointer last was, in cells, while it paints. */
  private tip: Point | undefined;

  /** `onChange` is called when a stroke, a key or a button has changed the sketch. */
  constructor(private readonly onChange: () => void) {
    const { element } = this.cells;
    element.addEventListener('keydown', (event) => {
      if (this.type(event)) event.preventDefault();
    });
    element.addEventListener('pointerdown', (event) => {
      if (brush() === '' || event.button !== 0) return;
      this.earlier.push(this.sketch);
      this.paintTo((this.tip = this.placeOf(event)));
    });
    addEventListener('pointermove', (event) => {
      if (this.tip) this.paintTo(this.placeOf(event));
    });
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => {
        if (this.tip) onChange();
        this.tip = undefined;
      });
    }
    onClick('wipe', this.clear.bind(this));
    onClick('undo', this.undo.bind(this));
  }

  get size(): { width: number; height: number } {
    return { width: this.sketch[0]?.length ?? 0, height: this.sketch.length };
  }

  /** Shows another sketch. Undo brings back the present one. */
  load(sketch: Sketch): void {
    if (String(sketch) === String(this.sketch)) return;
    if (this.sketch.length > 0) this.earlier.push(this.sketch);
    this.show(sketch);
  }

  clear(): void {
    this.load(resized([], this.size.width, this.size.height));
    this.onChange();
    this.cells.focus(0);
  }

  private undo(): void {
    this.show(this.earlier.pop() ?? this.sketch);
    this.onChange();
  }

  private placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.cells.element.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * this.size.width,
      y: ((clientY - top) / height) * this.size.height,
    };
  }

  /** Paints the whole line from the tip, since a fast drag reports only a few of its points. */
  private paintTo(end: Point): void {
    const start = this.tip!;
    const count = Math.ceil(4 * Math.hypot(end.x - start.x, end.y - start.y)) + 1;
    let { sketch } = this;
    for (let step = 0; step <= count; step++) {
      const x = Math.floor(start.x + ((end.x - start.x) * step) / count);
      const y = Math.floor(start.y + ((end.y - start.y) * step) / count);
      if (sketch[y]?.[x]) sketch = marked(sketch, { x, y }, brush());
    }
    this.tip = end;
    this.show(sketch);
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
    this.load(marked(this.sketch, { x: selected % width, y: Math.floor(selected / width) }, label));
    this.cells.focus(selected + ({ Backspace: -1, Delete: 0 }[key] ?? 1));
    this.onChange();
    return true;
  }

  private show(sketch: Sketch): void {
    const before = this.size;
    this.sketch = sketch;
    const { width, height } = this.size;
    if (width !== before.width || height !== before.height) {
      this.cells.element.style.setProperty('--columns', String(width));
      this.cells.element.style.setProperty('--rows', String(height));
      this.cells.layOut(width, height);
    }
    const labels = sketch.join('');
    this.cells.show((index) => {
      const label = labels.charAt(index);
      const classes = [`paint-${label}`];
      if (index % width > 0 && labels[index - 1] !== label) classes.push('left-edge');
      if (index >= width && labels[index - width] !== label) classes.push('top-edge');
      const text = label.replace(NO_LABEL, '');
      const place = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
      const name = `${place}: ${text ? `zone ${text}` : 'no zone'}`;
      return { name, text, classes };
    });
  }
}
