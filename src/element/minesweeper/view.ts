// What the player sees: the frame, the mine counter, and what each cell shows and is called.

import type { Point } from '../../index.js';
import { CellGrid } from '../shared/cell-grid.js';
import { button, create, icon } from '../shared/dom.js';
import { Frame } from '../shared/frame.js';
import { CROSS } from '../shared/icons.js';
import { frameCss } from '../shared/styles.js';
import type { Advice } from './advice.js';
import { TAG } from './attributes.js';
import type { Game } from './engine.js';
import { engineOf } from './engines.js';
import { faceOf, isOver, type Face, type HintPart } from './face.js';
import { FLAG, MINE } from './icons.js';
import { CSS } from './styles.js';
import { nameOfFace, WORDS, type MinesweeperWords } from './words.js';

const FACE_ICONS: Partial<Record<Face, string>> = {
  flagged: FLAG,
  mine: MINE,
  exploded: MINE,
  'wrong-flag': CROSS,
};

export class MinesweeperView {
  readonly grid = new CellGrid();
  readonly flagButton = button('flag-button');
  readonly hintButton = button('hint-button');
  readonly frame: Frame<MinesweeperWords>;
  private readonly minesLeft = create('span', { part: 'mines-left' });
  private readonly minesLabel = create('span', { class: 'spoken' });
  /** The cells that the hint marks, by their index. */
  private marks = new Map<number, HintPart>();

  constructor(host: HTMLElement) {
    this.frame = new Frame(host, {
      css: frameCss(TAG) + CSS,
      dictionary: WORDS,
      grid: this.grid,
      counters: [create('span', { part: 'counter' }, icon(MINE), this.minesLabel, this.minesLeft)],
      buttons: [this.flagButton, this.hintButton],
    });
    this.isFlagging = false;
  }

  /** Whether the toggle button makes a click flag. */
  get isFlagging(): boolean {
    return this.flagButton.getAttribute('aria-pressed') === 'true';
  }

  set isFlagging(isOn: boolean) {
    this.flagButton.setAttribute('aria-pressed', String(isOn));
  }

  /** Shows a game from scratch, in the element's present language. */
  show(game: Game, marks: Advice['marks'] | undefined, hasHints: boolean, isFixed: boolean): void {
    const { mines, method } = game.settings;
    const engine = engineOf(game);
    const { tiling } = engine;
    const { width, height } = engine.sidesOf(game);
    const words = this.frame.translate(
      ({ goal, promise, controls, moving, hinting }) => ({
        goal: `${goal[tiling]} ${method === 'ordinary' ? promise.ordinary : promise.noGuess}`,
        controls: [...controls, moving, ...(hasHints ? [hinting] : [])],
      }),
      isFixed,
    );
    this.minesLabel.textContent = words.minesLeft;
    this.flagButton.replaceChildren(icon(FLAG), words.flagMode);
    this.hintButton.textContent = words.hint;
    this.hintButton.hidden = !hasHints;
    this.grid.resize(width, height);
    this.grid.element.part.toggle('hex', tiling === 'hex');
    this.grid.element.setAttribute(
      'aria-label',
      `${words.name[tiling]}, ${words.size(width, height, mines)}`,
    );
    this.marks.clear();
    this.update(game, this.grid.cells, marks);
  }

  /** Redraws `cells`, and puts `marks` in place of the last hint's. */
  update(game: Game, cells: readonly Point[], marks: Advice['marks'] = []): void {
    const { grid } = this;
    const unmarked = [...this.marks.keys()].map((index) => grid.cells[index]!);
    this.marks = new Map(marks.map(([cell, mark]) => [grid.indexOf(cell), mark]));
    for (const cell of [...cells, ...unmarked, ...marks.map(([marked]) => marked)]) {
      this.paint(cell, game);
    }
    this.minesLeft.textContent = String(game.status === 'won' ? 0 : game.minesLeft);
    this.hintButton.disabled = isOver(game);
  }

  focus(cell: Point): void {
    this.grid.focus(cell);
    this.frame.scrollTo(cell);
  }

  private paint(cell: Point, game: Game): void {
    const { words } = this.frame;
    const target = this.grid.buttonAt(cell);
    const face = faceOf(game, cell);
    const mark = this.marks.get(this.grid.indexOf(cell));
    const name = words.at(cell, nameOfFace(face, words) + (mark ? `, ${words.marks[mark]}` : ''));
    // The name tells all that the cell shows, so the same name means that nothing changed.
    if (target.getAttribute('aria-label') === name) return;

    const kind = typeof face === 'number' ? `open number-${face}` : face;
    const outline = FACE_ICONS[face];
    target.setAttribute('aria-label', name);
    target.setAttribute('part', mark ? `cell ${kind} ${mark}` : `cell ${kind}`);
    if (outline) target.replaceChildren(icon(outline));
    else target.textContent = typeof face === 'number' && face > 0 ? String(face) : '';
  }
}
