// What the live region says of a move, or of an attempt that changed nothing.

import type { Point } from '../../index.js';
import type { Game, Move, Position } from '../../minesweeper/index.js';
import type { Phrase } from '../shared/words.js';
import { faceOf } from './face.js';
import { nameOfFace, type Words } from './words.js';

/** `game` is the one that the move returned. */
export function narrate(move: Move, game: Game, elapsedMs: number): Phrase<Words> {
  const face = faceOf(game, move);
  const { length: changes } = game.changed;
  return (words) => {
    if (game.status === 'won') return words.won(Math.floor(elapsedMs / 1000));
    if (game.status === 'lost') return words.at(game.exploded[0]!, words.lost);
    if (changes === 0) {
      if (typeof face !== 'number') return words.at(move, words.flagBlocks);
      // With a covered neighbour, a chord does nothing only if the flags are too few or too many.
      const isBlocked = touchesCovered(game.position, move);
      return words.at(move, isBlocked ? words.chordNeeds(face) : words.nothingToDo);
    }
    if (move.kind === 'flag') {
      return words.at(move, words[face === 'flagged' ? 'flagged' : 'unflagged'](game.minesLeft));
    }
    if (changes > 1) return words.opened(changes);
    const opened = game.changed[0]!;
    return `${words.at(opened, nameOfFace(faceOf(game, opened), words))}.`;
  };
}

function touchesCovered({ rows }: Position, { x, y }: Point): boolean {
  return rows
    .slice(Math.max(0, y - 1), y + 2)
    .some((row) => row.slice(Math.max(0, x - 1), x + 2).includes('.'));
}
