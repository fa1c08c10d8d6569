// All that surrounds a grid. The toolbar above it has the clock and the buttons, and the dock has
// the messages. Both stay in view while the page scrolls past a tall board.

import type { Point } from '../../index.js';
import { AttributeError } from './attributes.js';
import type { CellGrid } from './cell-grid.js';
import { Clock, formatTime } from './clock.js';
import { create, icon } from './dom.js';
import { Help, type HelpText } from './help.js';
import { CLOCK } from './icons.js';
import { languageTagOf } from './language.js';
import { RestartButton, type RestartActions } from './restart-button.js';
import { Scroller } from './scroller.js';
import { adoptStyles } from './styles.js';
import { withMessages } from './with-messages.js';
import { localeOf, type Dictionary, type Phrase, type SharedWords } from './words.js';

/** What an element adds to the frame. */
export interface FrameContents<Words> {
  readonly css: string;
  readonly dictionary: Dictionary<Words>;
  readonly grid: CellGrid;
  /** What holds the grid, if more is drawn around or over it. */
  readonly sheet?: HTMLElement;
  /** In the toolbar, before the clock. */
  readonly counters?: readonly HTMLElement[];
  /** In the toolbar, before the button for a new game. */
  readonly buttons: readonly HTMLElement[];
  /** In the dock, before the message. */
  readonly controls?: readonly HTMLElement[];
  /** In the dock, after the message. */
  readonly replies?: readonly HTMLElement[];
}

export class Frame<Words extends SharedWords> {
  readonly element: HTMLElement;
  readonly clock: Clock;
  words: Words;
  private readonly time = create('span', { part: 'clock', role: 'timer' });
  private readonly timeLabel = create('span', { class: 'spoken' });
  private readonly restartButton = new RestartButton(this.showMessage.bind(this));
  private readonly help = new Help();
  private readonly notice = create('p', { part: 'notice', role: 'alert' });
  private readonly message = create('p', {
    part: 'message',
    role: 'status',
    'aria-live': 'polite',
  });
  private readonly toolbar: HTMLElement;
  private readonly dock: HTMLElement;
  private readonly scroller: Scroller;
  private phrase: Phrase<Words> = () => '';
  /** Why the element's `messages` can't be used, while that is so. */
  private messagesProblem: AttributeError | undefined;
  private attributesProblem: AttributeError | undefined;
  private remark = '';
  private isUnsaved = false;
  private isPuzzleFixed = false;
  private isPlaying = false;
  private isConnected = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly contents: FrameContents<Words>,
  ) {
    const { css, dictionary, grid, counters = [], buttons, controls = [], replies = [] } = contents;
    this.words = dictionary.en;
    this.clock = new Clock((seconds) => (this.time.textContent = formatTime(seconds)));
    this.clock.reset();
    this.scroller = new Scroller(grid, contents.sheet ?? grid.element);
    this.toolbar = create(
      'div',
      { part: 'toolbar' },
      ...counters,
      create('span', { part: 'counter' }, icon(CLOCK), this.timeLabel, this.time),
      create('div', { class: 'buttons' }, ...buttons, this.restartButton.element, this.help.button),
    );
    const messages = create('div', { class: 'messages' }, this.notice, this.message, ...replies);
    this.dock = create('div', { part: 'dock' }, ...controls, messages);
    const body = create('div', { class: 'body' }, this.scroller.element, this.dock);
    this.element = create('div', { part: 'frame' }, this.toolbar, body, this.help.element);
    const root = host.attachShadow({ mode: 'open' });
    adoptStyles(root, css);
    root.append(this.element);
  }

  listen(signal: AbortSignal, actions: RestartActions): void {
    adoptStyles(this.host.shadowRoot!, this.contents.css);
    this.help.listen(signal);
    this.scroller.listen(signal);
    this.restartButton.listen(signal, actions);
    this.host.ownerDocument.addEventListener('visibilitychange', this.runClock.bind(this), {
      signal,
    });
    signal.addEventListener('abort', this.setConnected.bind(this, false), { once: true });
    this.setConnected(true);
  }

  /**
   * Takes up the element's present language and messages. With a fixed puzzle there is no new game to be had,
   * only the same one again.
   */
  translate(rules: (words: Words) => HelpText, isPuzzleFixed: boolean): Words {
    this.readWords();
    const { words } = this;
    this.isPuzzleFixed = isPuzzleFixed;
    this.timeLabel.textContent = words.time;
    this.help.translate(words, rules(words));
    this.showMessage();
    return words;
  }

  /** Shows a message and has it spoken. `status` becomes a part of it, for a page's styles. */
  say(phrase: Phrase<Words>, status: string): void {
    this.phrase = phrase;
    this.dock.style.removeProperty('min-height');
    this.restartButton.isAsking = false;
    this.message.setAttribute('part', `message ${status}`);
    this.showMessage();
  }

  /**
   * Makes a change that takes buttons out of the dock, and keeps the dock's height until the next
   * message. Otherwise another button could slide under the second half of a double tap. That half
   * is dropped too, since a phone moves a tap on nothing to the nearest button.
   */
  holdDock(change: () => void): void {
    const { offsetHeight } = this.dock;
    change();
    this.dock.style.minHeight = `${offsetHeight}px`;
    const dropRepeat = (event: MouseEvent): void => {
      if (event.detail > 1) event.stopPropagation();
    };
    this.dock.addEventListener('click', dropRepeat, { capture: true, once: true });
  }

  /** Shows what stays true from move to move: why the attributes can't be used, and any `remark`. */
  warn(attributesProblem: AttributeError | undefined, remark = ''): void {
    this.attributesProblem = attributesProblem;
    this.remark = remark;
    this.showNotice();
  }

  /** Tells the player, while it is so, that the storage has refused the game. */
  setUnsaved(isUnsaved: boolean): void {
    this.isUnsaved = isUnsaved;
    this.showNotice();
  }

  /** The clock runs while the game is being played and the page is in view. */
  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.runClock();
  }

  /** Scrolls as little as it takes to show a cell clear of the toolbar and the dock. */
  scrollTo(cell: Point): void {
    const isDockBelow = this.dock.offsetWidth >= this.scroller.element.offsetWidth;
    const below = isDockBelow ? this.dock.offsetHeight : 0;
    const target = this.contents.grid.buttonAt(cell);
    const halfRow = target.offsetHeight / 2;
    target.style.scrollMargin = `${this.toolbar.offsetHeight + halfRow}px 0 ${below + halfRow}px`;
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    target.removeAttribute('style');
  }

  /** Makes a cell the tab stop, and brings it to the middle of a wide board. The page stays put. */
  startAt(cell: Point): void {
    this.contents.grid.select(cell);
    this.scroller.centerTabStop();
  }

  emit(type: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private readWords(): void {
    const tag = languageTagOf(this.host);
    const own = this.contents.dictionary[localeOf(tag)];
    this.words = own;
    this.messagesProblem = undefined;
    try {
      this.words = withMessages(own, Reflect.get(this.host, 'messages'));
    } catch (error) {
      if (!(error instanceof AttributeError)) throw error;
      this.messagesProblem = error;
    }
    // A page's own messages are in the page's language.
    this.element.lang = this.words === own || tag === '' ? own.locale : tag;
  }

  private showNotice(): void {
    const problem = this.attributesProblem ?? this.messagesProblem;
    const { badAttribute, notSaved, locale } = this.words;
    const sentences = [
      problem && badAttribute(problem.causes[locale]),
      this.remark,
      this.isUnsaved && notSaved,
    ];
    const notice = sentences.filter(Boolean).join(' ');
    // Writing an alert again would have it spoken again.
    if (this.notice.textContent !== notice) this.notice.textContent = notice;
  }

  private showMessage(): void {
    const { words, message } = this;
    const { isAsking, element: newButton } = this.restartButton;
    const label = this.isPuzzleFixed ? words.restart : words.newGame;
    newButton.textContent = isAsking ? words.sure : label;
    newButton.part.toggle('asking', isAsking);
    message.textContent = isAsking ? words.pressAgain : this.phrase(words);
    // A long hint scrolls, and the keyboard must be able to reach it.
    if (message.scrollHeight > message.clientHeight) message.tabIndex = 0;
    else message.removeAttribute('tabindex');
  }

  private setConnected(isConnected: boolean): void {
    this.isConnected = isConnected;
    this.runClock();
  }

  private runClock(): void {
    const isInView = this.isConnected && this.host.ownerDocument.visibilityState !== 'hidden';
    this.clock.setRunning(this.isPlaying && isInView);
  }
}
