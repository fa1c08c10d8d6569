// An entry of a game's log.

import type { Point } from '../../core/cell.js';
import { checkChoice } from '../../core/check.js';

/**
 * Something that a player does, as {@link play} takes it. A move that changes nothing is not logged.
 *
 * @group Playing
 */
export interface Move extends Point {
  /** Which of {@link reveal}, {@link toggleFlag} and {@link chord} it was. */
  readonly kind: 'reveal' | 'flag' | 'chord';
}

export type MoveKind = Move['kind'];

export function checkMoveKind(kind: unknown): MoveKind {
  return checkChoice('move.kind', kind, ['reveal', 'flag', 'chord']);
}
