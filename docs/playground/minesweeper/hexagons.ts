// Minesweeper on hexagons: the library's picture, with a button on each cell.

import {
  chord,
  describe,
  hintAsync,
  reveal,
  Game,
  newGame,
  undo,
  toggleFlag,
  toSvg,
  type Generated,
  type Step,
} from 'puzzle-engines/minesweeper/tilings';
import type { Tiling } from 'puzzle-engines/tilings';
import { counted, find, onClick, showSvg } from '../shared/dom.js';
import { remember } from '../shared/memory.js';
import { nameOfCell, Spots, type Spot } from '../shared/spots.js';
import { runWork, type Job } from '../shared/work.js';

const ENDINGS = { won: 'Cleared!', lost: 'That was a mine. Undo takes the move back.' };

interface Round {
  readonly columns: number;
  game: Game;
}

export class Hexagons {
  private round: Round | undefined;
  private readonly spots = new Spots(find('cells'));
  private readonly flagButton = find('flag');

  constructor() {
    const { element } = this.spots;
    element.addEventListener('click', () => {
      this.press(this.flagButton.ariaPressed === 'true');
    });
    element.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      this.press(true);
    });
    element.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key.toLowerCase() === 'f' && !ctrlKey && !metaKey) this.press(true);
    });
    onClick('flag', () => {
      this.flagButton.ariaPressed = String(this.flagButton.ariaPressed !== 'true');
    });
    onClick('hint', () => runWork('Looking for a hint', find('game-error'), this.hint.bind(this)));
    onClick('revive', () => {
      if (this.round) this.go(undo(this.round.game));
    });
  }

  begin(made: Generated, columns: number, remembered: unknown): void {
    const { puzzle: board, start } = made;
    const game = remembered ? Game.fromJSON(remembered) : reveal(newGame({ board }), start);
    this.round = { columns, game };
    find('easel').style.setProperty('--columns', String(columns + 0.5));
    this.spots.layOut(spotsOf(board.tiling));
    this.show();
  }

  private press(isFlag: boolean): void {
    if (!this.round) return;
    const { game } = this.round;
    const cell = this.spots.selected;
    const onCovered = isFlag ? toggleFlag : reveal;
    this.go((typeof game.viewAt(cell) === 'number' ? chord : onCovered)(game, cell));
  }

  private go(game: Game): void {
    this.round!.game = game;
    remember(game);
    this.show();
  }

  private async hint(job: Job): Promise<void> {
    if (this.round?.game.status !== 'playing') return;
    const result = await hintAsync(this.round.game.position, job);
    if (result.status !== 'solved') throw new Error('no cell is certain.');
    this.show(result.step);
    this.spots.focus(result.step.cell);
  }

  private show(step?: Step): void {
    const { columns, game } = this.round!;
    const { position, status } = game;
    showSvg(find('board'), toSvg(game, { step }));
    this.spots.show((cell) => ({ name: `${nameOfCell(cell, columns)}: ${position.viewAt(cell)}` }));
    find('revive').hidden = status !== 'lost';
    const progress =
      status === 'won' || status === 'lost'
        ? ENDINGS[status]
        : `${counted(game.minesLeft, 'mine')} to flag.`;
    find('status').textContent = step ? describe(step) : progress;
  }
}

/** The tiling fills its picture. */
function spotsOf(tiling: Tiling): Spot[] {
  const whole = tiling.bounds;
  return Array.from({ length: tiling.cellCount }, (_, cell) => {
    const { left, top, width, height } = boxOf(tiling.outlineOf(cell));
    return {
      x: (left + width / 2 - whole.left) / whole.width,
      y: (top + height / 2 - whole.top) / whole.height,
      width: width / whole.width,
      height: height / whole.height,
    };
  });
}

function boxOf(points: readonly { x: number; y: number }[]): DOMRect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
}
