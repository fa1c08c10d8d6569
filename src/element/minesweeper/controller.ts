// One element's game: it takes the player's actions to the engine, and the results to the page.

import { GenerationError, type Point, type Stored } from '../../index.js';
import { isOn } from '../shared/attributes.js';
import { Autosave, sourceOf } from '../shared/autosave.js';
import type { Controller } from '../shared/define.js';
import { onClick } from '../shared/dom.js';
import { destinationOf } from '../shared/keyboard.js';
import type { Saved } from '../shared/saved.js';
import { AttributeValues } from '../shared/attribute-values.js';
import type { Phrase } from '../shared/words.js';
import { BackgroundTask } from '../shared/background-task.js';
import { adviceOnLoss, hintFor, type Advice } from './advice.js';
import { coveredGameOf, DEFAULT_SETUP, readSetup, type MinesweeperSetup } from './attributes.js';
import type { PointMove, MinesweeperEngine, Game } from './engine.js';
import { engineOf } from './engines.js';
import { faceOf, isOver } from './face.js';
import type { MinesweeperEventMap } from './interface.js';
import type { MinesweeperTiling } from './messages.js';
import { narrate } from './narration.js';
import { listenToPointer } from './pointer.js';
import { readSave, writeSave } from './saved.js';
import { MinesweeperView } from './view.js';
import type { MinesweeperWords } from './words.js';

/** About 20 ms of work. Most boards need less and open at once; others are made in the background. */
const STEPS_AT_ONCE = 100_000;

export class MinesweeperController implements Controller {
  game: Game;
  private readonly view: MinesweeperView;
  private readonly settings: AttributeValues<MinesweeperSetup>;
  private readonly autosave: Autosave;
  private readonly laying = new BackgroundTask();
  private hints = 0;
  /** The stage of the hint that is on show, then those to come. It stands until a cell is opened. */
  private advice: readonly Advice[] = [];
  /** Whether the last first click found no board of the difficulty. */
  private hasNoBoard = false;
  /** False until the player acts, so that a board which `start` has opened waits for them. */
  private hasBegun = false;

  constructor(private readonly host: HTMLElement) {
    this.view = new MinesweeperView(host);
    this.settings = new AttributeValues(host, readSetup, DEFAULT_SETUP);
    this.autosave = new Autosave(host, this.view.frame, {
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
    return writeSave({ game: this.game, elapsedMs: this.elapsedMs, hints: this.hints });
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

  private get engine(): MinesweeperEngine {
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
    this.begin(game, ({ restored }) => restored, elapsedMs, hints);
    if (!lastOpening) return;
    this.view.frame.startAt(lastOpening);
    if (isOver(game)) this.showMove(lastOpening);
  }

  private begin(game: Game, greeting: Phrase<MinesweeperWords>, elapsedMs = 0, hints = 0): void {
    this.laying.cancel();
    this.game = game;
    this.hints = hints;
    this.advice = [];
    this.hasNoBoard = false;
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

  private play(action: PointMove): void {
    const { engine, game } = this;
    if (isOver(game) || this.laying.isRunning) return;
    if (game.status === 'ready' && action.kind === 'reveal') this.openFirst(action);
    else this.commit(action, engine.play(game, engine.moveOf(game, action)));
  }

  /** The first try decides only when the board comes: if it finds one, that is the seed's board. */
  private openFirst(action: PointMove): void {
    const { engine, game } = this;
    const budget = { maxSteps: STEPS_AT_ONCE, timeoutMs: Infinity };
    // A game with a difficulty has nothing to fall back on.
    const opened = game.settings.difficulty
      ? undefined
      : engine.reveal(game, engine.placeOf(game, action), budget);
    if (opened && !isFallback(opened)) this.commit(action, opened);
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
      (error) => {
        element.ariaBusy = null;
        if (!(error instanceof GenerationError)) throw error;
        this.hasNoBoard = true;
        this.say(({ ready }) => ready);
        this.warn();
      },
    );
  }

  /** Shows and announces the game that a move gave. */
  private commit(action: PointMove, game: Game, isByPlayer = true): void {
    const wasReady = this.game.status === 'ready';
    this.game = game;
    this.hasBegun ||= isByPlayer && game.status !== 'ready';
    this.runClock();
    const { elapsedMs } = this;
    if (action.kind !== 'flag' && game.changed.length > 0) this.advice = [];
    this.showMove(action, isByPlayer || isOver(game) ? undefined : ({ started }) => started);
    if (game.changed.length === 0) return;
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

  /** Redraws what the last move changed, and tells of it unless there is another `phrase`. */
  private showMove(action: PointMove, phrase = narrate(action, this.game, this.elapsedMs)): void {
    const { engine, game } = this;
    const lossAdvice = game.status === 'lost' ? adviceOnLoss(game) : undefined;
    if (lossAdvice) this.advice = [lossAdvice];
    const changed = game.changed.map((place) => engine.cellOf(game, place));
    this.view.update(game, changed, this.advice[0]?.marks);
    this.say(lossAdvice ? (words) => `${phrase(words)} ${lossAdvice.phrase(words)}` : phrase);
  }

  private askForHint(): void {
    if (isOver(this.game) || this.laying.isRunning) return;
    if (this.advice.length === 0) {
      this.advice = hintFor(this.game);
      this.hints++;
    } else if (this.advice.length > 1) {
      this.advice = this.advice.slice(1);
    }
    this.hasBegun ||= this.game.status === 'playing';
    this.runClock();
    this.autosave.write();
    this.showHint(this.advice[0]!);
  }

  private showHint({ target, marks, phrase }: Advice): void {
    const { view } = this;
    const isFlagged = target && faceOf(this.game, target) === 'flagged';
    view.update(this.game, [], marks);
    this.say(isFlagged ? (words) => `${phrase(words)} ${words.liftFlag}` : phrase);
    if (target) {
      // A hint is a cell to open, and the next press must not flag it.
      view.isFlagging = false;
      view.focus(target);
    } else if (marks[0]) {
      view.frame.scrollTo(marks[0][0]);
    }
  }

  private show(): void {
    const isFixed = this.settings.value.options.seed !== undefined;
    this.view.show(this.game, this.advice[0]?.marks, isOn(this.host, 'hints'), isFixed);
    this.warn();
  }

  private warn(): void {
    const { frame } = this.view;
    const { noBoard, ordinaryBoard } = frame.words;
    const isWithoutBoard = this.hasNoBoard && this.game.status === 'ready';
    const remark = isFallback(this.game) ? ordinaryBoard : '';
    frame.warn(this.settings.problem, isWithoutBoard ? noBoard : remark);
  }

  private say(phrase: Phrase<MinesweeperWords>): void {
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

/** Whether the board is an ordinary one only because no better one was found. */
function isFallback({ noGuess, settings }: Game): boolean {
  return noGuess === false && settings.method !== 'ordinary';
}
