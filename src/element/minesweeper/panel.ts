// All that surrounds the grid: the counters, the buttons, the notice and the live region.

import { create, icon } from '../shared/dom.js';
import { Grid } from './grid.js';
import { Help } from './help.js';
import { styleSheet } from './styles.js';
import type { Words } from './words.js';

export class Panel {
  readonly grid = new Grid();
  readonly help = new Help();
  readonly flagButton = button('flag-button');
  readonly hintButton = button('hint-button');
  readonly newButton = button('new-button');
  readonly minesLeft = create('span', { part: 'mines-left' });
  readonly notice = create('p', { part: 'notice', role: 'alert' });
  readonly message = create('p', { part: 'message', role: 'status', 'aria-live': 'polite' });
  private readonly time = create('span', { part: 'clock', role: 'timer' });
  private readonly minesLabel = create('span', { class: 'spoken' });
  private readonly timeLabel = create('span', { class: 'spoken' });
  private readonly frame: HTMLElement;

  constructor(host: HTMLElement) {
    const buttons = [this.flagButton, this.hintButton, this.newButton, this.help.button];
    this.frame = create(
      'div',
      { part: 'frame' },
      create(
        'div',
        { part: 'toolbar' },
        create('span', { part: 'counter' }, icon('mine'), this.minesLabel, this.minesLeft),
        create('span', { part: 'counter' }, icon('clock'), this.timeLabel, this.time),
        create('div', { class: 'buttons' }, ...buttons),
      ),
      create('div', { part: 'board' }, this.grid.element),
      this.notice,
      this.message,
      this.help.element,
    );
    this.isFlagging = false;
    const root = host.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.frame);
  }

  /** Whether the toggle button makes a click flag. */
  get isFlagging(): boolean {
    return this.flagButton.getAttribute('aria-pressed') === 'true';
  }

  set isFlagging(isOn: boolean) {
    this.flagButton.setAttribute('aria-pressed', String(isOn));
  }

  showTime(seconds: number): void {
    this.time.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }

  /** With a fixed seed there is no new game to be had, only the same one again. */
  translate(words: Words, hasFixedSeed: boolean): void {
    this.frame.lang = words.locale;
    this.minesLabel.textContent = words.minesLeft;
    this.timeLabel.textContent = words.time;
    this.flagButton.replaceChildren(icon('flag'), words.flagMode);
    this.hintButton.textContent = words.hint;
    this.newButton.textContent = hasFixedSeed ? words.restart : words.newGame;
    this.help.translate(words);
  }
}

function button(part: string): HTMLButtonElement {
  return create('button', { type: 'button', part: `button ${part}` });
}
