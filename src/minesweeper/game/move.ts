// An entry of a game's log.

import { checkCell, type Point } from '../../core/cell.js';
import { checkChoice, checkObject } from '../../core/check.js';

/**
 * Something that a player did. A move that changes nothing is not logged.
 *
 * @group Playing
 */
export interface Move extends Point {
  /** Which of {@link reveal}, {@link toggleFlag} and {@link chord} it was. */
  readonly kind: 'reveal' | 'flag' | 'chord';
}

export function checkMove(move: unknown, width: number, height: number): Move {
  const kind = checkChoice('kind', checkObject('a move', move).kind, ['reveal', 'flag', 'chord']);
  const { x, y } = checkCell('cell', move, width, height);
  return Object.freeze({ kind, x, y });
}
