// What a cell shows.

import type { Point } from '../../index.js';
import type { Game, GameCellView } from '../../minesweeper/index.js';

export type Face = Exclude<GameCellView, 'questioned'>;

/** The part that a cell plays in a hint. */
export type Mark = 'hint' | 'proof' | 'deduced' | 'guess';

export function isOver({ status }: Game): boolean {
  return status === 'won' || status === 'lost';
}

/** The element makes no question marks, but a restored game may have some. */
export function faceOf(game: Game, cell: Point): Face {
  const view = game.viewAt(cell);
  return view === 'questioned' ? 'covered' : view;
}
