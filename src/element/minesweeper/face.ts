// What a cell shows.

import type { Point } from '../../index.js';
import type { GameCellView } from '../../minesweeper/index.js';
import type { Game } from './engine.js';
import { engineOf } from './engines.js';

export type Face = Exclude<GameCellView, 'questioned'>;

/** The part that a cell plays in a hint. `safe` is the cell that was certain when a game was lost. */
export type HintPart = 'hint' | 'proof' | 'deduced' | 'guess' | 'safe';

export function isOver({ status }: Game): boolean {
  return status === 'won' || status === 'lost';
}

/** The element makes no question marks, but a restored game may have some. */
export function faceOf(game: Game, cell: Point): Face {
  const engine = engineOf(game);
  const view = engine.viewAt(game, engine.placeOf(game, cell));
  return view === 'questioned' ? 'covered' : view;
}
