// The grid of buttons: what each one shows and is called, and which one is the tab stop.

import type { Point } from '../../index.js';
import type { Game } from '../../minesweeper/index.js';
import type { Advice } from './advice.js';
import { create, icon, type IconName } from '../shared/dom.js';
import { faceOf, type Face, type Mark } from './face.js';
import { nameOfFace, type Words } from './words.js';

const FACE_ICONS: Partial<Record<Face, IconName>> = {
  flagged: 'flag',
  mine: 'mine',
  exploded: 'mine',
  'wrong-flag': 'wrongFlag',
};

export class Grid {
  readonly element = create('div', { role: 'grid', part: 'grid' });
  private buttons: HTMLButtonElement[] = [];
  private width = 0;
  private tabStop = 0;
  private marks = new Map<number, Mark>();

  /** Shows a game from scratch. The buttons stay if the size does, and the focus with them. */
  show(game: Game, words: Words): void {
    const { width, height, mines } = game.settings;
    if (width !== this.width || width * height !== this.buttons.length) this.build(width, height);
    this.element.setAttribute('aria-label', words.grid(width, height, mines));
    for (let index = 0; index < this.buttons.length; index++) this.paint(index, game, words);
  }

  /** Redraws `cells`, and puts `marks` in place of the last hint's. */
  update(game: Game, words: Words, cells: readonly Point[], marks: Advice['marks'] = []): void {
    const unmarked = [...this.marks.keys()];
    this.marks = new Map(marks.map(([cell, mark]) => [this.indexOf(cell), mark]));
    const changed = cells.map((cell) => this.indexOf(cell));
    for (const index of [...changed, ...unmarked, ...this.marks.keys()]) {
      this.paint(index, game, words);
    }
  }

  forgetMarks(): void {
    this.marks.clear();
  }

  /** The cell that an event happened on, if any. */
  cellOf({ target }: Event): Point | undefined {
    const button = target instanceof Element ? target.closest('button') : null;
    return button ? this.cellAt(this.buttons.indexOf(button)) : undefined;
  }

  setTabStop(cell: Point): void {
    const index = this.indexOf(cell);
    if (index === this.tabStop) return;
    this.buttons[this.tabStop]!.tabIndex = -1;
    this.buttons[index]!.tabIndex = 0;
    this.tabStop = index;
  }

  focus(cell: Point): void {
    this.setTabStop(cell);
    const button = this.buttons[this.tabStop]!;
    button.focus({ preventScroll: true });
    button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  private build(width: number, height: number): void {
    const hadFocus = this.element.matches(':focus-within');
    this.width = width;
    this.tabStop = 0;
    this.buttons = Array.from({ length: width * height }, (_, index) =>
      create('button', { type: 'button', tabindex: index === 0 ? '0' : '-1' }),
    );
    const cells = this.buttons.map((button) => create('div', { role: 'gridcell' }, button));
    const rows = Array.from({ length: height }, (_, y) =>
      create('div', { role: 'row' }, ...cells.slice(y * width, (y + 1) * width)),
    );
    this.element.replaceChildren(...rows);
    if (hadFocus) this.focus({ x: 0, y: 0 });
  }

  private paint(index: number, game: Game, words: Words): void {
    const button = this.buttons[index]!;
    const cell = this.cellAt(index);
    const face = faceOf(game, cell);
    const mark = this.marks.get(index);
    const name = words.at(cell, nameOfFace(face, words) + (mark ? `, ${words.marks[mark]}` : ''));
    // The name tells all that the cell shows, so the same name means that nothing changed.
    if (button.getAttribute('aria-label') === name) return;

    const kind = typeof face === 'number' ? `open number-${face}` : face;
    const iconName = FACE_ICONS[face];
    button.setAttribute('aria-label', name);
    button.setAttribute('part', mark ? `cell ${kind} ${mark}` : `cell ${kind}`);
    if (iconName) button.replaceChildren(icon(iconName));
    else button.textContent = typeof face === 'number' && face > 0 ? String(face) : '';
  }

  private indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  private cellAt(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }
}
