// The board as buttons that glide to their places.

import type { Move, SlidingBoard } from 'puzzle-engines/sliding';
import { create } from '../shared/dom.js';

/** An arrow pushes a tile, so the blank goes the other way. */
const MOVE_OF_KEY: Partial<Record<string, Move>> = {
  ArrowLeft: 'R',
  ArrowRight: 'L',
  ArrowUp: 'D',
  ArrowDown: 'U',
};

export function tileMovedBy(board: SlidingBoard, move: Move): number {
  return board.tileAt(board.move(move).blank);
}

export class Tiles {
  private board: SlidingBoard | undefined;
  /** Tile 1 comes first. */
  private buttons: HTMLButtonElement[] = [];

  /** `slide` gets the tile that the player pushed, which may be unable to move. */
  constructor(
    private readonly element: HTMLElement,
    slide: (tile: number) => void,
  ) {
    element.addEventListener('click', ({ target }) => {
      const tile = this.buttons.findIndex((button) => button === target) + 1;
      if (tile > 0) slide(tile);
    });
    element.addEventListener('keydown', (event) => {
      const move = MOVE_OF_KEY[event.key];
      if (!move || event.altKey || event.metaKey) return;
      event.preventDefault();
      const { board } = this;
      if (board?.legalMoves().includes(move)) slide(tileMovedBy(board, move));
    });
  }

  show(board: SlidingBoard, goal: SlidingBoard, hinted?: number): void {
    const { width, height, tiles } = (this.board = board);
    this.element.style.setProperty('--columns', String(width));
    this.element.style.setProperty('--rows', String(height));
    if (this.buttons.length !== tiles.length - 1) {
      this.buttons = tiles
        .slice(1)
        .map((_, i) => create('button', { type: 'button', tabIndex: -1 }, String(i + 1)));
      this.element.replaceChildren(...this.buttons);
    }
    for (const [index, tile] of tiles.entries()) {
      const button = this.buttons[tile - 1];
      if (!button) continue;
      const [x, y] = [index % width, Math.floor(index / width)];
      const isPlaced = goal.tiles[index] === tile;
      button.style.setProperty('--x', String(x));
      button.style.setProperty('--y', String(y));
      button.ariaLabel = `${tile}, row ${y + 1}, column ${x + 1}${isPlaced ? ', in place' : ''}`;
      button.classList.toggle('placed', isPlaced);
      button.classList.toggle('hinted', tile === hinted);
    }
  }
}
