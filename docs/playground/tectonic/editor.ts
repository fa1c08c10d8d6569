// The board in its three modes: drawing zones, setting clues and playing.

import type { Point } from 'puzzle-engines';
import { format, isSolved, type Color, type Tectonic } from 'puzzle-engines/tectonic';
import { importOf, literal } from '../shared/code.js';
import { DigitBoard } from '../shared/digit-board.js';
import { find } from '../shared/dom.js';
import type { History } from '../shared/history.js';
import { Keypad } from '../shared/keypad.js';
import { addToUrl } from '../shared/options.js';
import { cancelWork } from '../shared/work.js';
import { largestDigit, looksOf, type Highlights } from './looks.js';
import { labelsOf, Sketch } from './sketch.js';

export const MODES = ['zones', 'clues', 'play'] as const;
export type Mode = (typeof MODES)[number];

const chosen = (name: 'ink' | 'brush'): string =>
  document.querySelector<HTMLInputElement>(`[name=${name}]:checked`)!.value;

/** The arguments of `fromLabels`, as source code. */
export function rowsCode(rows: readonly string[]): string {
  return `[\n${rows.map((row) => `  ${literal(row)},\n`).join('')}]`;
}

export class Editor {
  mode: Mode = 'play';
  readonly sketch = new Sketch();
  private readonly keypad = new Keypad(find('keypad'), {
    write: this.write.bind(this),
    erase: this.write.bind(this, undefined, false),
  });
  readonly board = new DigitBoard(find('board'), {
    onKey: (event) => (this.mode === 'zones' ? this.typeLabel(event) : this.keypad.press(event)),
    onTouch: this.paint.bind(this),
  });

  constructor(private readonly history: History<Tectonic>) {}

  show(message = '', highlights?: Highlights): void {
    const { mode, sketch, board, keypad } = this;
    const { grid } = this.history;
    for (const name of MODES) find(`mode-${name}`).ariaPressed = String(name === mode);
    for (const element of document.querySelectorAll<HTMLElement>('[data-modes]')) {
      element.hidden = !element.dataset.modes?.includes(mode);
    }
    keypad.offer(largestDigit(grid));
    keypad.pencil.hidden = mode !== 'play';
    board.element.classList.toggle('painting', mode === 'zones' && chosen('brush') !== '');
    if (mode === 'zones') board.show(sketch.width, sketch.height, (cell) => sketch.lookOf(cell));
    else board.show(grid.width, grid.height, looksOf(grid, highlights));
    find('game-error').textContent = '';
    find('status').textContent = mode === 'play' && isSolved(grid) ? 'Solved!' : message;
  }

  /** Starts on a puzzle that the options do not describe, so its code and URL spell it out. */
  adopt(grid: Tectonic, ...code: string[]): void {
    const clues = grid
      .restart()
      .toRows()
      .map((row) => row.join('').replaceAll('0', '.'));
    const spelledOut = [
      importOf('tectonic', 'fromLabels'),
      `const puzzle = fromLabels(${rowsCode(labelsOf(grid))}, ${rowsCode(clues)});`,
    ];
    addToUrl('puzzle', format(grid.restart(), { style: 'krazydad' }));
    this.history.begin(grid, ...(code.length > 0 ? code : spelledOut));
  }

  /** With no digit, erases. */
  private write(digit: number | undefined, isPencil: boolean): void {
    const { history } = this;
    const { grid } = history;
    const cell = this.board.selected;
    const ink = chosen('ink') as Color;
    cancelWork();
    if (this.mode === 'clues') this.adopt(grid.withClue(cell, digit));
    else if (grid.isClue(cell)) {
      this.show('A clue can be changed only under Clues.');
      return;
    } else if (digit === undefined) history.play(grid.erase(cell));
    else if (isPencil || ink === 'black') history.play(grid.toggleMark(cell, digit, ink));
    else history.play(grid.place(cell, digit, ink));
    this.show(`R${cell.y + 1}C${cell.x + 1}: ${looksOf(history.grid)(cell).name}.`);
  }

  private paint(cell: Point): void {
    if (this.mode !== 'zones' || chosen('brush') === '') return;
    this.sketch.mark(cell, chosen('brush'));
    this.show();
  }

  /** Goes on to the next cell in reading order, so that a whole grid is typed in one go. */
  private typeLabel({ key }: KeyboardEvent): boolean {
    const { sketch, board } = this;
    const { x, y } = board.selected;
    const label = key === ' ' ? chosen('brush') : key;
    let stride = 1;
    if (/^[\p{L}\d]$/u.test(label)) sketch.mark({ x, y }, label);
    else if (key === 'Backspace' || key === 'Delete') {
      sketch.mark({ x, y }, '');
      stride = key === 'Backspace' ? -1 : 0;
    } else return false;
    const next = Math.min(y * sketch.width + x + stride, sketch.width * sketch.height - 1);
    this.show();
    board.focus({ x: next % sketch.width, y: Math.floor(next / sketch.width) });
    return true;
  }
}
