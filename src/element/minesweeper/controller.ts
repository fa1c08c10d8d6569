// One element's game: it takes the player's actions to the engine, and the results to the page.

import type { Point, Stored } from '../../index.js';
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
import { DEFAULT_SETUP, MAX_SIDE, readSetup, type Setup } from './attributes.js';
import type { Action, Engine, Game } from './engine.js';
import { engineOf, ENGINES, readGame } from './engines.js';
import { faceOf, isOver } from './face.js';
import type { MinesweeperEventMap, MinesweeperTiling } from './interface.js';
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
    this.settings = new Settings(host, readSetup, DEFAULT_SETUP);
    this.autosave = new Autosave(host, {
      elapsedMs: () => this.elapsedMs,
      save: this.save.bind(this),
      open: (saved) => {
        this.resume(readSave(saved));
        this.openStart();
      },
    });
    this.game = coveredGameOf(this.settings.value);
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
    const read = readSave(saved);
    this.autosave.moveTo(this.source);
    this.resume(read);
    this.autosave.write();
    // A game that was saved before `start` had opened its cell.
    if (this.settings.value.options.seed === read.game.settings.seed) this.openStart();
  }

  private get source(): string {
    const { tiling, options, start } = this.settings.value;
    return sourceOf({ ...options, tiling, start });
  }

  private get engine(): Engine {
    return engineOf(this.game);
  }

  private start(): void {
    this.autosave.moveTo(this.source);
    this.begin(coveredGameOf(this.settings.value), ({ ready }) => ready);
    this.openStart();
  }

  private resume({ game, elapsedMs, hints }: Saved<Game>): void {
    const move = game.moves.filter(({ kind }) => kind !== 'flag').at(-1);
    const lastOpening = move && engineOf(game).actionOf(game, move);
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
    if (!start || this.game.status !== 'ready' || !this.isOnBoard(start)) return;
    this.layMines(start, (game) => {
      this.commit({ kind: 'reveal', ...start }, game, false);
      this.view.frame.startAt(start);
    });
  }

  /** Enter and Space need nothing here: they click a real button. */
  private pressKey(event: KeyboardEvent): void {
    const cell = this.view.grid.cellOf(event);
    if (!cell || event.altKey || event.metaKey) return;
    const destination = destinationOf(event, cell, this.view.grid);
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
    if (this.isOnBoard(cell) && !this.isOpen(cell)) this.play({ kind: 'flag', ...cell });
  }

  private isOnBoard({ x, y }: Point): boolean {
    return x < this.view.grid.width && y < this.view.grid.height;
  }

  private isOpen(cell: Point): boolean {
    return typeof faceOf(this.game, cell) === 'number';
  }

  private play(action: Action): void {
    const { engine, game } = this;
    if (isOver(game) || this.laying.isRunning) return;
    if (game.status === 'ready' && action.kind === 'reveal') this.openFirst(action);
    else this.commit(action, engine.play(game, engine.moveOf(game, action)));
  }

  /** The first try decides only when the board comes: if it finds one, that is the seed's board. */
  private openFirst(action: Action): void {
    const { engine, game } = this;
    const budget = { maxSteps: STEPS_AT_ONCE, timeoutMs: Infinity };
    const opened = engine.reveal(game, engine.placeOf(game, action), budget);
    if (!isFallback(opened)) this.commit(action, opened);
    else this.layMines(action, this.commit.bind(this, action));
  }

  private layMines(cell: Point, then: (game: Game) => void): void {
    const { engine, game: covered } = this;
    const { element } = this.view.grid;
    element.ariaBusy = 'true';
    this.say(({ laying }) => laying);
    this.laying.run(
      (options) => engine.revealAsync(covered, engine.placeOf(covered, cell), options),
      (game) => {
        element.ariaBusy = null;
        then(game);
      },
    );
  }

  /** Shows and announces the game that a move gave. */
  private commit(action: Action, game: Game, isByPlayer = true): void {
    const wasReady = this.game.status === 'ready';
    this.game = game;
    this.hasBegun ||= isByPlayer && game.status !== 'ready';
    this.runClock();
    const { elapsedMs } = this;
    this.say(
      isByPlayer || isOver(game) ? narrate(action, game, elapsedMs) : (words) => words.started,
    );
    if (game.changed.length === 0) return;

    if (action.kind !== 'flag') {
      this.advising.cancel();
      this.advice = undefined;
    }
    const changed = game.changed.map((place) => this.engine.cellOf(game, place));
    this.view.update(game, changed, this.advice?.marks);
    this.warn();
    if (isByPlayer) this.autosave.write();

    // Gathered first, since a listener may start another game.
    const { position, status, noGuess, board, settings } = game;
    const move = this.engine.moveOf(game, action);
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
    detail: MinesweeperEventMap<MinesweeperTiling>[Type]['detail'],
  ): void {
    this.view.frame.emit(type, detail);
  }
}

function coveredGameOf({ tiling, options }: Setup): Game {
  return ENGINES[tiling].newGame(options);
}

function readSave(json: unknown): Saved<Game> {
  const saved = readSaved(SAVED_FORMAT, json, readGame);
  const { width, height } = engineOf(saved.game).sidesOf(saved.game);
  if (Math.max(width, height) <= MAX_SIDE) return saved;
  throw new RangeError(`a side must be at most ${MAX_SIDE}, received ${width}×${height}`);
}

/** Whether the board is an ordinary one only because no better one was found. */
function isFallback({ noGuess, settings }: Game): boolean {
  return noGuess === false && settings.method !== 'ordinary';
}
