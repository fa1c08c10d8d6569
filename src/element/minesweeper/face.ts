// What a cell shows. The board is read only once the game is over.

import type { Point } from '../../index.js';
import type { Game } from '../../minesweeper/index.js';

export type Face = number | 'covered' | 'flagged' | 'mine' | 'exploded' | 'wrong-flag';

/** The part that a cell plays in a hint. */
export type Mark = 'hint' | 'proof' | 'deduced' | 'guess';

export function isOver({ status }: Game): boolean {
  return status === 'won' || status === 'lost';
}

export function faceOf(game: Game, cell: Point): Face {
  const view = game.position.viewAt(cell);
  if (typeof view === 'number') return view;
  const isFlagged = view === 'flagged';
  if (!isOver(game)) return isFlagged ? 'flagged' : 'covered';
  if (!game.board?.isMine(cell)) return isFlagged ? 'wrong-flag' : 'covered';
  if (isFlagged || game.status === 'won') return 'flagged';
  return game.exploded.some((mine) => mine.equals(cell)) ? 'exploded' : 'mine';
}
