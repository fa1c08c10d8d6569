// One game in an element: it takes the player's actions to the engine, and the results to the page.

import type { Point } from '../../index.js';
import { isOn } from '../shared/attributes.js';
import type { Saved } from '../shared/saved.js';
import type { Phrase } from '../shared/words.js';
import { BackgroundTask } from '../shared/background-task.js';
import { playedOf, type DigitEngine, type Game, type Move, type DigitPuzzle } from './engine.js';
import { hintOf, type StagedHint, type HintStage } from './hint.js';
import type { PlayerActions } from './input.js';
import type { Tool } from './icons.js';
import type { BoardState } from './appearance.js';
import {
  narrateAction,
  narrateCell,
  narrateCheck,
  narrateFullGrid,
  type GridChange,
} from './narration.js';
import type { Reply, DigitGridView } from './view.js';
import type { DigitGridWords } from './words.js';

/** What all the games of one element share. */
export interface GameContext {
  readonly host: HTMLElement;
  readonly engine: DigitEngine;
  readonly view: DigitGridView;
  /** Follows a move, or a hint that was counted. */
  readonly onChange: () => void;
}

export class CurrentGame implements PlayerActions {
  game: Game;
  /** How many positions the player has asked a hint or a check for. */
  hints: number;
  private readonly host: HTMLElement;
  private readonly engine: DigitEngine;
  private readonly view: DigitGridView;
  private readonly onChange: () => void;
  private readonly advising = new BackgroundTask();
  private clashes: readonly Point[];
  private wrong: readonly Point[] = [];
  private advice: { readonly hint: StagedHint; stage: number } | undefined;
  /** The digits on the grid when help was last counted. */
  private helpedAt = '';
  /** False until the player acts, so that a puzzle far down a page waits for them. */
  private hasBegun: boolean;

  constructor(
    { host, engine, view, onChange }: GameContext,
    { game, elapsedMs, hints }: Saved<Game>,
    greeting: Phrase<DigitGridWords>,
  ) {
    this.host = host;
    this.engine = engine;
    this.view = view;
    this.onChange = onChange;
    this.game = game;
    this.hints = hints;
    this.hasBegun = elapsedMs > 0;
    this.clashes = this.findClashes();
    view.frame.clock.reset(elapsedMs);
    this.runClock();
    this.say(narrateFullGrid(this.state, elapsedMs) ?? greeting);
  }

  get status(): Game['status'] {
    return this.game.status;
  }

  /** Ends any search, whose answer would come to another game. */
  leave(): void {
    this.advising.cancel();
  }

  paint(): void {
    this.view.paint(this.game, this.state, this.nextReply, this.status === 'won');
  }

  play(move: Move): void {
    this.commit(move, this.engine.play(this.game, move));
  }

  select(): void {
    this.begin();
    this.paint();
  }

  write(digit: number, isMark: boolean): void {
    const { keypad, selected: cell } = this.view;
    const ink = keypad.ink && { color: keypad.ink };
    if (isMark || keypad.isMarking) this.edit({ kind: 'mark', cell, digit, ...ink });
    else this.edit({ kind: 'place', cell, digit, clearPeers: true, ...ink });
  }

  use(tool: Tool): void {
    const { keypad, selected: cell } = this.view;
    if (tool === 'undo' || tool === 'redo') {
      const move = tool === 'undo' ? this.game.moves.at(-1) : this.game.undone[0];
      if (move && 'cell' in move) this.view.select(move.cell);
      this.commit({ kind: tool }, this.engine[tool](this.game));
    } else if (tool === 'erase') {
      this.edit({ kind: 'erase', cell });
    } else if (tool === 'marks') {
      this.play({ kind: this.view.hasAllMarks(this.game) ? 'clear-marks' : 'fill-marks' });
    } else {
      const isOnNow = (keypad.isPencil = !keypad.isPencil);
      if (!this.advice && this.status !== 'won') this.say((words) => words.pencil(isOnNow));
      this.paint();
    }
  }

  check(): void {
    this.ask(this.engine.mistakesAsync.bind(this.engine, this.played), (result) => {
      this.wrong = result.status === 'solved' ? result.cells : [];
      this.say(narrateCheck(result, this.state));
      this.paint();
      if (this.wrong[0]) this.view.frame.scrollTo(this.wrong[0]);
      this.countHelp();
    });
  }

  hint(): void {
    if (!isOn(this.host, 'hints')) return;
    if (this.advice) {
      this.showStage(Math.min(this.advice.stage + 1, this.advice.hint.stages.length - 1));
      return;
    }
    this.ask(this.engine.nextDigitAsync.bind(this.engine, this.played), (result) => {
      if (result.status === 'solved') {
        this.advice = { hint: hintOf(this.engine, this.game, result.steps), stage: 0 };
        this.showStage(0);
        this.countHelp();
        return;
      }
      // A full grid that is not won breaks a rule, and the check's words say so.
      const status = result.status === 'stuck' ? 'unsolvable' : result.status;
      this.say(narrateCheck({ status }, this.state));
    });
  }

  reply(): void {
    if (this.nextReply !== 'take') {
      this.hint();
      return;
    }
    const { placements, cells } = this.stage!.step;
    const { move } = this.advice!.hint;
    const cell = placements[0]?.cell ?? cells[0]!;
    this.view.frame.holdDock(() => {
      this.view.select(cell);
      this.commit(move, this.engine.play(this.game, move), cell);
    });
  }

  closeHint(): boolean {
    if (!this.advice && !this.advising.isRunning) return false;
    this.view.frame.holdDock(() => {
      this.dropAdvice();
      this.say(({ ready }) => ready);
      this.paint();
    });
    return true;
  }

  detail(): object {
    return { game: this.game, elapsedMs: this.view.frame.clock.elapsedMs, hints: this.hints };
  }

  emit(type: string, detail: object): void {
    this.view.frame.emit(`${this.engine.name}-${type}`, detail);
  }

  private get played(): DigitPuzzle {
    return playedOf(this.engine, this.game);
  }

  private get stage(): HintStage | undefined {
    return this.advice?.hint.stages[this.advice.stage];
  }

  private get nextReply(): Reply | undefined {
    const { advice, stage } = this;
    if (!advice) return undefined;
    if (stage === advice.hint.stages.at(-1)) return 'take';
    return stage!.detail === 'full' ? 'next' : 'more';
  }

  private get state(): BoardState {
    const { game, view, clashes, wrong, stage } = this;
    const { selected } = view;
    const peers = this.engine.peersOf(game.start, selected);
    return { grid: game.grid, selected, peers, clashes, wrong, stage };
  }

  /** A finished grid is safe from a stray tap, though not from Undo. */
  private edit(move: Extract<Move, { cell: Point }>): void {
    if (this.status === 'won') return;
    if (!this.game.grid.isClue(move.cell)) {
      this.play(move);
      return;
    }
    this.dropAdvice();
    this.say(({ clueStays }) => clueStays);
    this.paint();
  }

  /** Shows and announces the game that an action gave. With `cell`, the message is about that cell. */
  private commit(action: GridChange, game: Game, cell?: Point): void {
    const before = this.game;
    if (game === before) return;
    const { status: statusBefore } = this;
    this.game = game;
    this.clashes = this.findClashes();
    this.wrong = this.wrong.filter((it) => game.grid.digitAt(it) === before.grid.digitAt(it));
    this.dropAdvice();
    this.begin();
    const { elapsedMs } = this.view.frame.clock;
    const { state } = this;
    const narration = cell ? narrateCell(cell, state) : narrateAction(action, state);
    this.say(narrateFullGrid(state, elapsedMs) ?? narration);
    this.paint();
    this.onChange();
    const isWin = statusBefore !== 'won' && this.status === 'won';
    // Gathered first, since a listener may start another game.
    const detail = { ...this.detail(), move: action };
    this.emit('move', detail);
    if (isWin) this.emit('win', detail);
  }

  private ask<Result>(
    work: (options: { signal: AbortSignal }) => Promise<Result>,
    onResult: (result: Result) => void,
  ): void {
    if (this.status === 'won') return;
    this.dropAdvice();
    this.begin();
    this.say(({ thinking }) => thinking);
    this.paint();
    this.advising.run(work, onResult);
  }

  private showStage(index: number): void {
    this.advice!.stage = index;
    const { phrase, step, detail, area } = this.stage!;
    const target = detail === 'full' ? (step.placements[0] ?? step.eliminations[0]) : undefined;
    // The player may prefer to write the digit themselves.
    if (target) this.view.select(target.cell);
    // First, since the buttons take some of the message's width.
    this.paint();
    this.say(phrase);
    this.view.frame.scrollTo(target?.cell ?? area[area.length >> 1]!);
    this.view.replyButton.focus({ preventScroll: true });
  }

  private dropAdvice(): void {
    this.advising.cancel();
    this.advice = undefined;
  }

  private countHelp(): void {
    if (this.helpedAt === this.game.grid.digits) return;
    this.helpedAt = this.game.grid.digits;
    this.hints++;
    this.onChange();
    this.emit('hint', this.detail());
  }

  private findClashes(): Point[] {
    const cells = this.engine.conflicts(this.played).flatMap((conflict) => conflict.cells);
    return [...new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
  }

  private begin(): void {
    this.hasBegun = true;
    this.runClock();
  }

  private runClock(): void {
    this.view.frame.setPlaying(this.hasBegun && this.status === 'playing');
  }

  private say(phrase: Phrase<DigitGridWords>): void {
    this.view.frame.say(phrase, this.status);
  }
}
