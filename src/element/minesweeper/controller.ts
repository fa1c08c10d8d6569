// One element's game: it takes the player's actions to the engine, and the results to the page.

import type { Point } from '../../index.js';
import {
  chord,
  newGame,
  reveal,
  toggleFlag,
  type Game,
  type GameOptions,
  type Move,
} from '../../minesweeper/index.js';
import { adviceFor, type Advice } from './advice.js';
import { readOptions } from './attributes.js';
import { Clock } from '../shared/clock.js';
import { languageTagOf } from '../shared/dom.js';
import { isOver } from './face.js';
import type { MinesweeperEventMap } from './interface.js';
import { destinationOf } from '../shared/keyboard.js';
import { narrate } from './narration.js';
import { Panel } from './panel.js';
import { listenToPointer } from './pointer.js';
import { wordsFor, type Phrase, type Words } from './words.js';

export class Controller {
  game: Game;
  readonly clock: Clock;
  private readonly panel: Panel;
  private words: Words;
  private options: GameOptions = {};
  /** Why the attributes can't be used, while that is so. */
  private problem: string | undefined;
  private message: Phrase = ({ ready }) => ready;
  private hints = 0;
  /** The hint on show. Flags play no part in it, so it stands until a cell is opened. */
  private advice: Advice | undefined;
  /** Exists while the element is on a page. Every listener is tied to it. */
  private connection: AbortController | undefined;

  constructor(private readonly host: HTMLElement) {
    this.panel = new Panel(host);
    this.clock = new Clock((seconds) => {
      this.panel.showTime(seconds);
    });
    this.words = wordsFor(languageTagOf(host));
    this.readAttributes();
    this.game = newGame(this.options);
    this.clock.reset();
    this.translate();
  }

  connect(): void {
    if (this.connection) return;
    this.connection = new AbortController();
    this.listen(this.connection.signal);
    this.translate();
    this.runClock();
  }

  disconnect(): void {
    this.connection?.abort();
    this.connection = undefined;
    this.runClock();
  }

  /** Follows the attributes. If they can't be used, the game in progress stays. */
  configure(): void {
    const before = JSON.stringify(this.options);
    this.readAttributes();
    if (JSON.stringify(this.options) === before) this.showStanding();
    else this.restart();
  }

  restart(): void {
    this.game = newGame(this.options);
    this.hints = 0;
    this.advice = undefined;
    this.message = ({ ready }) => ready;
    this.clock.reset();
    this.panel.isFlagging = false;
    this.panel.grid.forgetMarks();
    this.translate();
    this.emit('minesweeper-reset', null);
  }

  /** Writes everything anew, in the element's present language. */
  translate(): void {
    this.words = wordsFor(languageTagOf(this.host));
    this.panel.translate(this.words, this.options.seed !== undefined);
    this.panel.grid.show(this.game, this.words);
    this.showStanding();
    this.say(this.message);
  }

  private readAttributes(): void {
    try {
      this.options = readOptions(this.host);
      this.problem = undefined;
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }

  private listen(signal: AbortSignal): void {
    const { panel } = this;
    const { grid } = panel;
    const toggleFlagging = (): void => {
      panel.isFlagging = !panel.isFlagging;
    };
    const followFocus = (event: Event): void => {
      const cell = grid.cellOf(event);
      if (cell) grid.setTabStop(cell);
    };
    panel.flagButton.addEventListener('click', toggleFlagging, { signal });
    panel.hintButton.addEventListener('click', this.showHint.bind(this), { signal });
    panel.newButton.addEventListener('click', this.restart.bind(this), { signal });
    panel.help.listen(signal);
    grid.element.addEventListener('focusin', followFocus, { signal });
    grid.element.addEventListener('keydown', this.pressKey.bind(this), { signal });
    listenToPointer(
      grid,
      { activate: this.activate.bind(this), flag: this.flag.bind(this) },
      signal,
    );
    document.addEventListener('visibilitychange', this.runClock.bind(this), { signal });
  }

  /** Enter and Space need nothing here: they click a real button. */
  private pressKey(event: KeyboardEvent): void {
    const cell = this.panel.grid.cellOf(event);
    if (!cell || event.altKey || event.metaKey) return;
    const destination = destinationOf(event, cell, this.game.settings);
    const letter = event.ctrlKey || event.repeat ? '' : event.key.toLowerCase();
    if (destination) this.panel.grid.focus(destination);
    else if (letter === 'f') this.flag(cell);
    else if (letter === 'h') this.showHint();
    else return;
    event.preventDefault();
  }

  private activate(cell: Point): void {
    if (this.isOpen(cell)) this.play({ kind: 'chord', ...cell });
    else this.play({ kind: this.panel.isFlagging ? 'flag' : 'reveal', ...cell });
  }

  private flag(cell: Point): void {
    // A long press may outlive the board that it began on.
    const { width, height } = this.game.settings;
    if (cell.x < width && cell.y < height && !this.isOpen(cell))
      this.play({ kind: 'flag', ...cell });
  }

  private isOpen(cell: Point): boolean {
    return typeof this.game.position.viewAt(cell) === 'number';
  }

  private play(move: Move): void {
    const before = this.game;
    if (isOver(before)) return;
    const game = { reveal, chord, flag: toggleFlag }[move.kind](before, move);
    this.game = game;
    this.runClock();
    const { elapsedMs } = this.clock;
    this.say(narrate(move, game, elapsedMs));
    if (game.changed.length === 0) return;

    if (move.kind !== 'flag') this.advice = undefined;
    this.panel.grid.update(game, this.words, game.changed, this.advice?.marks);
    if (isOver(game)) this.panel.grid.show(game, this.words);
    this.showStanding();

    // Gathered first, since a listener may start another game.
    const { position, status, noGuess, board, settings } = game;
    const detail = { move, position, status, noGuess, elapsedMs };
    const ending = board && { ...detail, board, seed: settings.seed, hints: this.hints };
    if (before.status === 'ready' && status !== 'ready') this.emit('minesweeper-start', detail);
    this.emit('minesweeper-move', detail);
    if (!ending || !isOver(game)) return;
    this.emit(status === 'won' ? 'minesweeper-win' : 'minesweeper-loss', ending);
  }

  private showHint(): void {
    if (isOver(this.game)) return;
    if (!this.advice) this.hints++;
    this.advice = adviceFor(this.game);
    const { target, marks, phrase } = this.advice;
    this.panel.grid.update(this.game, this.words, [], marks);
    this.say(phrase);
    if (target) this.panel.grid.focus(target);
  }

  private showStanding(): void {
    const { game, panel, problem, words } = this;
    panel.minesLeft.textContent = String(game.status === 'won' ? 0 : game.minesLeft);
    panel.hintButton.disabled = isOver(game);
    const notices = [];
    if (problem !== undefined) notices.push(words.badAttribute(problem));
    if (game.noGuess === false) notices.push(words.ordinaryBoard);
    const notice = notices.join(' ');
    // Writing an alert again would have it spoken again.
    if (panel.notice.textContent !== notice) panel.notice.textContent = notice;
  }

  private say(phrase: Phrase): void {
    const { status } = this.game;
    this.message = phrase;
    this.panel.message.textContent = phrase(this.words);
    this.panel.message.setAttribute('part', `message ${status}`);
  }

  private runClock(): void {
    const isInView = this.connection !== undefined && document.visibilityState !== 'hidden';
    this.clock.setRunning(this.game.status === 'playing' && isInView);
  }

  private emit<Type extends keyof MinesweeperEventMap>(
    type: Type,
    detail: MinesweeperEventMap[Type]['detail'],
  ): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
