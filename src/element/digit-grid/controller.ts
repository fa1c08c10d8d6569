// Where an element's game comes from: its attributes, a save, or the storage.

import { GenerationError, type Stored } from '../../index.js';
import { isOn, type AttributeError } from '../shared/attributes.js';
import { Autosave, sourceOf } from '../shared/autosave.js';
import type { Controller } from '../shared/define.js';
import { readSaved, writeSaved, type Saved } from '../shared/saved.js';
import { AttributeValues } from '../shared/attribute-values.js';
import type { Phrase } from '../shared/words.js';
import { BackgroundTask } from '../shared/background-task.js';
import { generationProblem, isFixed, readSetup, type DigitGridSetup } from './attributes.js';
import { cluesOf, type DigitEngine, type Game, type DigitPuzzle } from './engine.js';
import { listenToPlayer } from './input.js';
import { CurrentGame } from './current-game.js';
import { DigitGridView } from './view.js';
import type { DigitGridWords } from './words.js';

/** A game that the player asked for starts afresh. Any other goes on from where it was kept. */
type StartMode = 'afresh' | 'resumed';

export class DigitGridController implements Controller {
  /** Undefined until the first puzzle comes. */
  current: CurrentGame | undefined;
  private readonly view: DigitGridView;
  private readonly settings: AttributeValues<DigitGridSetup | null>;
  private readonly autosave: Autosave;
  private readonly making = new BackgroundTask();
  /** Why the attributes, though each can be read, gave no puzzle. */
  private failure: AttributeError | undefined;
  /** Set until the puzzle comes, so that an element which leaves the page can ask for it again. */
  private unfinished: StartMode | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly engine: DigitEngine,
  ) {
    this.view = new DigitGridView(host, engine);
    this.settings = new AttributeValues<DigitGridSetup | null>(
      host,
      readSetup.bind(null, engine),
      null,
    );
    this.autosave = new Autosave(host, this.view.frame, {
      save: this.save.bind(this),
      open: (saved) => {
        this.open(this.read(saved), ({ restored }) => restored);
        this.announce();
      },
    });
    this.load('resumed');
  }

  get elapsedMs(): number {
    return this.view.frame.clock.elapsedMs;
  }

  connect(signal: AbortSignal): void {
    this.view.frame.listen(signal, {
      isUnderWay: () =>
        !isFixed(this.settings.value) &&
        this.current?.status === 'playing' &&
        this.current.game.canUndo,
      restart: this.restart.bind(this),
    });
    listenToPlayer(this.view, () => this.current, signal);
    this.autosave.listen(signal);
    signal.addEventListener('abort', this.interrupt.bind(this), { once: true });
    if (this.unfinished && !this.making.isRunning) this.load(this.unfinished);
    else this.show();
  }

  configure(): void {
    const changes = [this.settings.update(), this.autosave.updateKey()];
    if (changes.includes(true)) this.load('resumed');
    else this.show();
  }

  newGame(): void {
    this.load('afresh');
  }

  save(): Stored | null {
    const { current, elapsedMs } = this;
    return current
      ? writeSaved(this.format, { game: current.game, hints: current.hints, elapsedMs })
      : null;
  }

  restore(saved: unknown): void {
    const read = this.read(saved);
    this.autosave.moveTo(this.source, this.codeOf(read.game.start));
    this.stopMaking();
    this.open(read, ({ restored }) => restored);
    this.autosave.write();
  }

  private get format(): string {
    return `${this.engine.name}-element`;
  }

  private get source(): string {
    const setup = this.settings.value;
    return setup && 'puzzle' in setup ? setup.code : sourceOf(setup?.options ?? {});
  }

  private codeOf(puzzle: DigitPuzzle): string {
    return this.engine.format(puzzle, { style: 'code' });
  }

  private read(saved: unknown): Saved<Game> {
    return readSaved(this.format, saved, (json) => this.engine.readGame(json));
  }

  /** A fixed puzzle starts again by a move, which can be undone. Once solved, it starts afresh. */
  private restart(): void {
    const { current } = this;
    if (!current || !isFixed(this.settings.value)) this.newGame();
    else if (current.status === 'won') this.start(cluesOf(this.engine, current.game), 'afresh');
    else current.play({ kind: 'restart' });
  }

  private load(mode: StartMode): void {
    const setup = this.settings.value;
    this.failure = undefined;
    this.stopMaking();
    if (!setup || (mode === 'resumed' && this.autosave.resume(this.source))) this.show();
    else if ('puzzle' in setup) this.start(setup.puzzle, mode);
    else this.generate(setup.options, mode);
  }

  private generate(options: object, mode: StartMode): void {
    const { frame } = this.view;
    frame.say(({ making }) => making, 'playing');
    this.unfinished = mode;
    this.making.run(
      ({ signal }) => this.engine.generateAsync({ ...options, signal }),
      ({ puzzle }) => {
        this.start(puzzle, mode);
      },
      (error) => {
        this.stopMaking();
        if (!(error instanceof GenerationError || error instanceof RangeError)) throw error;
        this.failure = generationProblem(error);
        frame.say(() => '', 'playing');
        this.show();
      },
    );
    this.show();
  }

  private start(puzzle: DigitPuzzle, mode: StartMode): void {
    const { autosave, source } = this;
    const code = this.codeOf(puzzle);
    this.stopMaking();
    if (mode === 'resumed' && autosave.resume(source, code)) return;
    autosave.moveTo(source, code);
    this.open({ game: this.engine.newGame(puzzle), elapsedMs: 0, hints: 0 }, ({ ready }) => ready);
    if (mode === 'afresh') autosave.write();
    this.announce();
  }

  private open(saved: Saved<Game>, greeting: Phrase<DigitGridWords>): void {
    const { host, engine, view, autosave } = this;
    this.current?.leave();
    // The last game must not hear the focus move on the new board.
    this.current = undefined;
    view.layOut(saved.game);
    const onChange = autosave.write.bind(autosave);
    this.current = new CurrentGame({ host, engine, view, onChange }, saved, greeting);
    this.show();
  }

  /** Later, so that the script which defined the tag has added its listeners. */
  private announce(): void {
    const { current } = this;
    queueMicrotask(() => {
      if (current === this.current) current?.emit('ready', current.detail());
    });
  }

  private stopMaking(): void {
    this.making.cancel();
    this.unfinished = undefined;
  }

  private interrupt(): void {
    this.making.cancel();
    this.current?.closeHint();
  }

  private show(): void {
    const { view, settings, current } = this;
    view.translate(isFixed(settings.value));
    view.frame.warn(settings.problem ?? this.failure);
    view.board.element.ariaBusy = String(this.making.isRunning);
    if (!isOn(this.host, 'hints')) current?.closeHint();
    current?.paint();
  }
}
