// Where an element's game comes from: its attributes, or a save.

import { GenerationError, type Stored } from '../../index.js';
import { isOn, type AttributeError } from '../shared/attributes.js';
import type { Controller } from '../shared/define.js';
import { readSaved, writeSaved, type Saved } from '../shared/saved.js';
import { Settings } from '../shared/settings.js';
import type { Phrase } from '../shared/words.js';
import { Work } from '../shared/work.js';
import { generationProblem, isFixed, readSetup, type Setup } from './attributes.js';
import type { Engine, Game, Grid } from './engine.js';
import { listenToPlayer } from './input.js';
import { Round } from './round.js';
import { View } from './view.js';
import type { Words } from './words.js';

export class DigitGridController implements Controller {
  /** Undefined until the first puzzle comes. */
  round: Round | undefined;
  private readonly view: View;
  private readonly settings: Settings<Setup | null>;
  private readonly making = new Work();
  /** Why the attributes, though each can be read, gave no puzzle. */
  private failure: AttributeError | undefined;
  /** Whether the element left the page while its puzzle was being made. */
  private isInterrupted = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly engine: Engine,
  ) {
    this.view = new View(host, engine);
    this.settings = new Settings<Setup | null>(host, readSetup.bind(null, engine), null);
    this.newGame();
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
    signal.addEventListener('abort', this.interrupt.bind(this), { once: true });
    if (this.isInterrupted) this.newGame();
    else this.show();
  }

  configure(): void {
    if (this.settings.update()) this.newGame();
    else this.show();
  }

  newGame(): void {
    const setup = this.settings.value;
    this.failure = undefined;
    this.isInterrupted = false;
    if (!setup) this.show();
    else if ('puzzle' in setup) this.start(setup.puzzle);
    else this.generate(setup.options);
  }

  save(): Stored | null {
    const { round, elapsedMs } = this;
    return round
      ? writeSaved(this.format, { game: round.game, hints: round.hints, elapsedMs })
      : null;
  }

  restore(saved: unknown): void {
    const read = readSaved(this.format, saved, (json) => this.engine.readGame(json));
    this.open(read, ({ restored }) => restored);
  }

  private get format(): string {
    return `${this.engine.name}-element`;
  }

  /** A fixed puzzle starts again by a move, which can be undone. Once solved, it starts afresh. */
  private restart(): void {
    const { round } = this;
    if (!round || !isFixed(this.settings.value)) this.newGame();
    else if (round.status === 'won') this.start(round.game.grid.restart());
    else round.play({ kind: 'restart' });
  }

  private generate(options: object): void {
    const { frame } = this.view;
    frame.say(({ making }) => making, 'playing');
    this.making.run(
      ({ signal }) => this.engine.generateAsync({ ...options, signal }),
      ({ puzzle }) => {
        this.start(puzzle);
      },
      (error) => {
        if (!(error instanceof GenerationError || error instanceof RangeError)) throw error;
        this.failure = generationProblem(error);
        frame.say(() => '', 'playing');
        this.show();
      },
    );
    this.show();
  }

  private start(grid: Grid): void {
    const game = this.engine.newGame(grid);
    const round = this.open({ game, elapsedMs: 0, hints: 0 }, ({ ready }) => ready);
    // Later, so that the script which defined the tag has added its listeners.
    queueMicrotask(() => {
      if (round === this.round) round.emit('ready', round.detail());
    });
  }

  private open(saved: Saved<Game>, greeting: Phrase<Words>): Round {
    this.making.cancel();
    this.isInterrupted = false;
    this.round?.leave();
    // The last game must not hear the focus move on the new board.
    this.round = undefined;
    this.view.layOut(saved.game.grid);
    this.round = new Round(this.host, this.engine, this.view, saved, greeting);
    this.show();
    return this.round;
  }

  private interrupt(): void {
    this.isInterrupted = this.making.isRunning;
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
