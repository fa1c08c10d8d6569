// Where an element's game comes from: its attributes, a save, or the storage.

import { GenerationError, type Stored } from '../../index.js';
import { isOn, type AttributeError } from '../shared/attributes.js';
import { Autosave, sourceOf } from '../shared/autosave.js';
import type { Controller } from '../shared/define.js';
import { readSaved, writeSaved, type Saved } from '../shared/saved.js';
import { Settings } from '../shared/settings.js';
import type { Phrase } from '../shared/words.js';
import { Work } from '../shared/work.js';
import { generationProblem, isFixed, readSetup, type Setup } from './attributes.js';
import { cluesOf, type Engine, type Game, type Puzzle } from './engine.js';
import { listenToPlayer } from './input.js';
import { Round } from './round.js';
import { View } from './view.js';
import type { Words } from './words.js';

/** A game that the player asked for starts afresh. Any other goes on from where it was kept. */
type Opening = 'afresh' | 'resumed';

export class DigitGridController implements Controller {
  /** Undefined until the first puzzle comes. */
  round: Round | undefined;
  private readonly view: View;
  private readonly settings: Settings<Setup | null>;
  private readonly autosave: Autosave;
  private readonly making = new Work();
  /** Why the attributes, though each can be read, gave no puzzle. */
  private failure: AttributeError | undefined;
  /** Set until the puzzle comes, so that an element which leaves the page can ask for it again. */
  private unfinished: Opening | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly engine: Engine,
  ) {
    this.view = new View(host, engine);
    this.settings = new Settings<Setup | null>(host, readSetup.bind(null, engine), null);
    this.autosave = new Autosave(host, {
      elapsedMs: () => this.elapsedMs,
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
        this.round?.status === 'playing' &&
        this.round.game.canUndo,
      restart: this.restart.bind(this),
    });
    listenToPlayer(this.view, () => this.round, signal);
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
    const { round, elapsedMs } = this;
    return round
      ? writeSaved(this.format, { game: round.game, hints: round.hints, elapsedMs })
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

  private codeOf(puzzle: Puzzle): string {
    return this.engine.format(puzzle, { style: 'code' });
  }

  private read(saved: unknown): Saved<Game> {
    return readSaved(this.format, saved, (json) => this.engine.readGame(json));
  }

  /** A fixed puzzle starts again by a move, which can be undone. Once solved, it starts afresh. */
  private restart(): void {
    const { round } = this;
    if (!round || !isFixed(this.settings.value)) this.newGame();
    else if (round.status === 'won') this.start(cluesOf(this.engine, round.game), 'afresh');
    else round.play({ kind: 'restart' });
  }

  private load(opening: Opening): void {
    const setup = this.settings.value;
    this.failure = undefined;
    this.stopMaking();
    if (!setup || (opening === 'resumed' && this.autosave.resume(this.source))) this.show();
    else if ('puzzle' in setup) this.start(setup.puzzle, opening);
    else this.generate(setup.options, opening);
  }

  private generate(options: object, opening: Opening): void {
    const { frame } = this.view;
    frame.say(({ making }) => making, 'playing');
    this.unfinished = opening;
    this.making.run(
      ({ signal }) => this.engine.generateAsync({ ...options, signal }),
      ({ puzzle }) => {
        this.start(puzzle, opening);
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

  private start(puzzle: Puzzle, opening: Opening): void {
    const { autosave, source } = this;
    const code = this.codeOf(puzzle);
    this.stopMaking();
    if (opening === 'resumed' && autosave.resume(source, code)) return;
    autosave.moveTo(source, code);
    this.open({ game: this.engine.newGame(puzzle), elapsedMs: 0, hints: 0 }, ({ ready }) => ready);
    if (opening === 'afresh') autosave.write();
    this.announce();
  }

  private open(saved: Saved<Game>, greeting: Phrase<Words>): void {
    const { host, engine, view, autosave } = this;
    this.round?.leave();
    // The last game must not hear the focus move on the new board.
    this.round = undefined;
    view.layOut(saved.game);
    const onChange = autosave.write.bind(autosave);
    this.round = new Round({ host, engine, view, onChange }, saved, greeting);
    this.show();
  }

  /** Later, so that the script which defined the tag has added its listeners. */
  private announce(): void {
    const { round } = this;
    queueMicrotask(() => {
      if (round === this.round) round?.emit('ready', round.detail());
    });
  }

  private stopMaking(): void {
    this.making.cancel();
    this.unfinished = undefined;
  }

  private interrupt(): void {
    this.making.cancel();
    this.round?.closeHint();
  }

  private show(): void {
    const { view, settings, round } = this;
    view.translate(isFixed(settings.value));
    view.frame.warn(settings.problem ?? this.failure);
    view.board.element.ariaBusy = String(this.making.isRunning);
    if (!isOn(this.host, 'hints')) round?.closeHint();
    round?.paint();
  }
}
