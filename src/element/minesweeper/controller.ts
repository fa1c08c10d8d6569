// One element's game: it takes the player's actions to the engine, and the results to the page.

import type { Point, Stored } from '../../index.js';
import {
  chord,
  Game,
  newGame,
  reveal,
  revealAsync,
  toggleFlag,
  type Move,
} from '../../minesweeper/index.js';
import { isOn } from '../shared/attributes.js';
import { Autosave, sourceOf } from '../shared/autosave.js';
import type { Controller } from '../shared/define.js';
import { onClick } from '../shared/dom.js';
import { destinationOf } from '../shared/keyboard.js';
import { readSaved, writeSaved, type Saved } from '../shared/saved.js';
import { Settings } from '../shared/settings.js';
import type { Phrase } from '../shared/words.js';
import { Work } from '../shared/work.js';
import { adviceFor, type Advice } from './advice.js';
import { MAX_SIDE, readSetup, type Setup } from './attributes.js';
import { isOver } from './face.js';
import type { MinesweeperEventMap } from './interface.js';
import { narrate } from './narration.js';
import { listenToPointer } from './pointer.js';
import { View } from './view.js';
import type { Words } from './words.js';

const SAVED_FORMAT = 'minesweeper-element';
/** About 20 ms of work. Most boards need less and open at once; others are made in the background. */
const STEPS_AT_ONCE = 100_000;

export class MinesweeperController implements Controller {
  game: Game;
  private readonly view: View;
  private readonly settings: Settings<Setup>;
  private readonly autosave: Autosave;
  private readonly laying = new Work();
  private readonly advising = new Work();
  private hints = 0;
  /** The hint on show. Flags play no part in it, so it stands until a cell is opened. */
  private advice: Advice | undefined;
  /** False until the player acts, so that a board which `start` has opened waits for them. */
  private hasBegun = false;

  constructor(private readonly host: HTMLElement) {
    this.view = new View(host);
    this.settings = new Settings(host, readSetup, { options: {} });
    this.autosave = new Autosave(host, {
      elapsedMs: () => this.elapsedMs,
      save: this.save.bind(this),
      open: (saved) => {
        this.resume(readGame(saved));
        this.openStart();
      },
    });
    this.game = newGame(this.settings.value.options);
    if (!this.autosave.resume(this.source)) this.start();
  }

  get elapsedMs(): number {
    return this.view.frame.clock.elapsedMs;
  }

  connect(signal: AbortSignal): void {
    const { view } = this;
    const { grid } = view;
    view.frame.listen(signal, {
      isUnderWay: () => this.hasBegun && !isOver(this.game),
      restart: this.newGame.bind(this),
    });
    onClick(view.flagButton, signal, () => (view.isFlagging = !view.isFlagging));
    onClick(view.hintButton, signal, this.askForHint.bind(this));
    const followFocus = (event: Event): void => {
      grid.setTabStop(grid.cellOf(event) ?? grid.tabStop);
    };
    grid.element.addEventListener('focusin', followFocus, { signal });
    grid.element.addEventListener('keydown', this.pressKey.bind(this), { signal });
    const actions = { activate: this.activate.bind(this), flag: this.flag.bind(this) };
    listenToPointer(grid, actions, signal);
    this.autosave.listen(signal);
    this.show();
  }

  configure(): void {
    const changes = [this.settings.update(), this.autosave.updateKey()];
    if (!changes.includes(true)) {
      this.show();
      return;
    }
    if (!this.autosave.resume(this.source)) this.start();
    this.emit('minesweeper-reset', null);
  }

  newGame(): void {
    this.start();
    this.autosave.write();
    this.emit('minesweeper-reset', null);
  }

  save(): Stored {
    return writeSaved(SAVED_FORMAT, {
      game: this.game,
      elapsedMs: this.elapsedMs,
      hints: this.hints,
    });
  }

  restore(saved: unknown): void {
    const read = readGame(saved);
    this.autosave.moveTo(this.source);
    this.resume(read);
    this.autosave.write();
    // A game that was saved before `start` had opened its cell.
    if (this.settings.value.options.seed === read.game.settings.seed) this.openStart();
  }

  private get source(): string {
    const { options, start } = this.settings.value;
    return sourceOf({ ...options, start });
  }

  private start(): void {
    this.autosave.moveTo(this.source);
    this.begin(newGame(this.settings.value.options), ({ ready }) => ready);
    this.openStart();
  }

  private resume({ game, elapsedMs, hints }: Saved<Game>): void {
    const lastOpening = game.moves.filter(({ kind }) => kind !== 'flag').at(-1);
    const ending = lastOpening && isOver(game) && narrate(lastOpening, game, elapsedMs);
    this.begin(game, ending || (({ restored }) => restored), elapsedMs, hints);
    if (lastOpening) this.view.frame.startAt(lastOpening);
  }

  private begin(game: Game, greeting: Phrase<Words>, elapsedMs = 0, hints = 0): void {
    this.laying.cancel();
    this.advising.cancel();
    this.game = game;
    this.hints = hints;
    this.advice = undefined;
    this.hasBegun = elapsedMs > 0;
    this.view.isFlagging = false;
    this.view.grid.element.ariaBusy = null;
    this.view.frame.clock.reset(elapsedMs);
    this.runClock();
    this.show();
    this.say(greeting);
  }

  private openStart(): void {
    const { start } = this.settings.value;
    const { status, settings } = this.game;
    if (!start || status !== 'ready' || start.x >= settings.width || start.y >= settings.height) {
      return;
    }
    this.layMines(start, (game) => {
      this.commit({ kind: 'reveal', ...start }, game, false);
      this.view.frame.startAt(start);
    });
  }

  /** Enter and Space need nothing here: they click a real button. */
  private pressKey(event: KeyboardEvent): void {
    const cell = this.view.grid.cellOf(event);
    if (!cell || event.altKey || event.metaKey) return;
    const destination = destinationOf(event, cell, this.game.settings);
    const letter = event.ctrlKey || event.repeat ? '' : event.key.toLowerCase();
    if (destination) this.view.focus(destination);
    else if (letter === 'f') this.flag(cell);
    else if (letter === 'h' && isOn(this.host, 'hints')) this.askForHint();
    else return;
    event.preventDefault();
  }

  private activate(cell: Point): void {
    if (this.isOpen(cell)) this.play({ kind: 'chord', ...cell });
    else this.play({ kind: this.view.isFlagging ? 'flag' : 'reveal', ...cell });
  }

  private flag(cell: Point): void {
    // A long press may outlive the board that it began on.
    const { width, height } = this.game.settings;
    if (cell.x < width && cell.y < height && !this.isOpen(cell)) {
      this.play({ kind: 'flag', ...cell });
    }
  }

  private isOpen(cell: Point): boolean {
    return typeof this.game.position.viewAt(cell) === 'number';
  }

  private play(move: Move): void {
    const { game } = this;
    if (isOver(game) || this.laying.isRunning) return;
    if (game.status === 'ready' && move.kind === 'reveal') this.openFirst(move);
    else this.commit(move, { reveal, chord, flag: toggleFlag }[move.kind](game, move));
  }

  /** The first try decides only when the board comes: if it finds one, that is the seed's board. */
  private openFirst(move: Move): void {
    const game = reveal(this.game, move, { maxSteps: STEPS_AT_ONCE, timeoutMs: Infinity });
    if (!isFallback(game)) this.commit(move, game);
    else this.layMines(move, this.commit.bind(this, move));
  }

  private layMines(cell: Point, then: (game: Game) => void): void {
    const { element } = this.view.grid;
    element.ariaBusy = 'true';
    this.say(({ laying }) => laying);
    this.laying.run(
      (options) => revealAsync(this.game, cell, options),
      (game) => {
        element.ariaBusy = null;
        then(game);
      },
    );
  }

  /** Shows and announces the game that a move gave. */
  private commit(move: Move, game: Game, isByPlayer = true): void {
    const wasReady = this.game.status === 'ready';
    this.game = game;
    this.hasBegun ||= isByPlayer && game.status !== 'ready';
    this.runClock();
    const { elapsedMs } = this;
    this.say(
      isByPlayer || isOver(game) ? narrate(move, game, elapsedMs) : (words) => words.started,
    );
    if (game.changed.length === 0) return;

    if (move.kind !== 'flag') {
      this.advising.cancel();
      this.advice = undefined;
    }
    this.view.update(game, isOver(game) ? this.view.grid.cells : game.changed, this.advice?.marks);
    this.warn();
    if (isByPlayer) this.autosave.write();

    // Gathered first, since a listener may start another game.
    const { position, status, noGuess, board, settings } = game;
    const detail = { move, position, status, noGuess, elapsedMs };
    const ending = board && { ...detail, board, seed: settings.seed, hints: this.hints };
    if (wasReady && status !== 'ready') this.emit('minesweeper-start', detail);
    if (isByPlayer) this.emit('minesweeper-move', detail);
    if (!ending || !isOver(game)) return;
    this.emit(status === 'won' ? 'minesweeper-win' : 'minesweeper-loss', ending);
  }

  private askForHint(): void {
    if (isOver(this.game) || this.laying.isRunning) return;
    this.showHint(adviceFor(this.game));
  }

  private showHint(advice: Advice): void {
    const { view } = this;
    if (!this.advice) this.hints++;
    this.advice = advice;
    this.hasBegun ||= this.game.status === 'playing';
    this.runClock();
    this.autosave.write();
    view.update(this.game, [], advice.marks);
    this.say(advice.phrase);
    if (!advice.target) return;
    // A hint is a cell to open, and the next press must not flag it.
    view.isFlagging = false;
    view.focus(advice.target);
  }

  private show(): void {
    const isFixed = this.settings.value.options.seed !== undefined;
    this.view.show(this.game, this.advice?.marks, isOn(this.host, 'hints'), isFixed);
    this.warn();
  }

  private warn(): void {
    const { frame } = this.view;
    frame.warn(this.settings.problem, isFallback(this.game) ? frame.words.ordinaryBoard : '');
  }

  private say(phrase: Phrase<Words>): void {
    this.view.frame.say(phrase, this.game.status);
  }

  private runClock(): void {
    this.view.frame.setPlaying(this.hasBegun && this.game.status === 'playing');
  }

  private emit<Type extends keyof MinesweeperEventMap>(
    type: Type,
    detail: MinesweeperEventMap[Type]['detail'],
  ): void {
    this.view.frame.emit(type, detail);
  }
}

function readGame(json: unknown): Saved<Game> {
  const saved = readSaved(SAVED_FORMAT, json, (game) => Game.fromJSON(game));
  const { width, height } = saved.game.settings;
  if (Math.max(width, height) <= MAX_SIDE) return saved;
  throw new RangeError(`a side must be at most ${MAX_SIDE}, received ${width}×${height}`);
}

/** Whether the board is an ordinary one only because no better one was found. */
function isFallback({ noGuess, settings }: Game): boolean {
  return noGuess === false && settings.method !== 'ordinary';
}
