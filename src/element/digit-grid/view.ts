// What the player sees: the frame, the board, the keypad, and the buttons of a hint.

import type { Point } from '../../index.js';
import { isOn } from '../shared/attributes.js';
import { button, create, icon } from '../shared/dom.js';
import { Frame } from '../shared/frame.js';
import { CROSS } from '../shared/icons.js';
import { frameCss } from '../shared/styles.js';
import { BoardView } from './board.js';
import {
  candidatesOf,
  quotasOf,
  type DigitEngine,
  type Game,
  type RegionMap,
  type DigitPuzzle,
} from './engine.js';
import { Keypad } from './keypad.js';
import { appearancesOf, type BoardState } from './appearance.js';
import { digitGridCss } from './styles.js';
import { wordsWith, type DigitGridWords } from './words.js';

/** What the button beside a hint does next. */
export type Reply = 'more' | 'next' | 'take';

export class DigitGridView {
  readonly board = new BoardView();
  readonly keypad: Keypad;
  readonly frame: Frame<DigitGridWords>;
  readonly hintButton = button('hint-button');
  readonly checkButton = button('check-button');
  readonly replyButton = button('reply-button');
  readonly dismissButton = button('dismiss-button');
  private readonly replies = create('div', { class: 'replies', hidden: '' });
  private regionMap: RegionMap | undefined;
  private puzzle: DigitPuzzle | undefined;
  private mentions: string[][] = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly engine: DigitEngine,
  ) {
    const tag = `${engine.name}-grid`;
    this.keypad = new Keypad(engine.inks);
    this.dismissButton.append(icon(CROSS));
    this.replies.append(this.replyButton, this.dismissButton);
    this.frame = new Frame(host, {
      css: frameCss(tag) + digitGridCss(tag) + (engine.constraints?.css ?? ''),
      dictionary: wordsWith(engine.words),
      grid: this.board.grid,
      sheet: this.board.element,
      buttons: [this.hintButton, this.checkButton],
      controls: [this.keypad.element],
      replies: [this.replies],
    });
    this.board.grid.element.hidden = this.keypad.element.hidden = true;
  }

  get selected(): Point {
    return this.board.grid.tabStop;
  }

  /** Sets the board for another game, and selects the cell of its last move, or its first empty one. */
  layOut({ start, grid, moves }: Game): void {
    const { board, keypad } = this;
    this.puzzle = start;
    this.regionMap = this.engine.regionMapOf(grid);
    keypad.offer(quotasOf(this.regionMap));
    keypad.isPencil = false;
    board.layOut(this.regionMap, keypad.largestDigit, this.engine.constraints?.pictureOf(start));
    board.grid.element.hidden = keypad.element.hidden = false;
    const firstEmpty = board.grid.cells[Math.max(0, grid.digits.indexOf('.'))]!;
    this.frame.startAt(moves.filter((move) => 'cell' in move).at(-1)?.cell ?? firstEmpty);
  }

  /** Takes up the element's present language and switches. */
  translate(isFixed: boolean): void {
    const { host, regionMap, puzzle } = this;
    const { constraints, inks } = this.engine;
    const [hasHints, hasCheck] = [isOn(host, 'hints'), isOn(host, 'check')];
    const words = this.frame.translate(
      (said) => ({
        goal: said.goal,
        ownRules: puzzle && constraints?.rulesOf(puzzle, said),
        controls: [
          ...said.controls,
          said.moving,
          ...(inks.length > 0 ? [said.inking] : []),
          ...(hasHints ? [said.hinting] : []),
          ...(hasCheck ? [said.checking] : []),
        ],
      }),
      isFixed,
    );
    this.keypad.translate(words);
    this.hintButton.textContent = words.hint;
    this.hintButton.hidden = !hasHints;
    this.checkButton.textContent = words.check;
    this.checkButton.hidden = !hasCheck;
    this.dismissButton.setAttribute('aria-label', words.closeHint);
    if (!regionMap || !puzzle) return;
    this.mentions = constraints?.mentionsOf(puzzle, words) ?? [];
    const name = `${words.name}, ${words.size(regionMap.width, regionMap.height)}`;
    this.board.grid.element.setAttribute('aria-label', name);
  }

  paint(game: Game, state: BoardState, reply: Reply | undefined, isWon: boolean): void {
    const { words } = this.frame;
    const { stage } = state;
    const links = stage?.detail === 'full' ? stage.step.links : [];
    if (!reply && this.replies.matches(':focus-within')) this.board.grid.focus();
    this.board.paint(appearancesOf(state, this.regionMap!, this.mentions, words), links, words);
    this.board.element.part.toggle('solved', isWon);
    this.keypad.show(game, this.hasAllMarks(game), words);
    this.replies.hidden = !reply;
    if (reply) this.replyButton.textContent = words[reply];
    for (const it of [this.hintButton, this.checkButton]) it.ariaDisabled = String(isWon);
  }

  select(cell: Point): void {
    this.board.grid.select(cell);
  }

  focus(cell: Point): void {
    this.board.grid.focus(cell);
    this.frame.scrollTo(cell);
  }

  hasAllMarks(game: Game): boolean {
    const { grid } = game;
    if (grid.withoutMarks().equals(grid)) return false;
    return String(candidatesOf(this.engine, game).marks) === String(grid.marks);
  }
}
