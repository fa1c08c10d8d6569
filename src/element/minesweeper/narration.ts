// What the live region says of a move, or of an attempt that changed nothing.

import type { Point } from '../../index.js';
import type { Phrase } from '../shared/words.js';
import type { PointMove, Game } from './engine.js';
import { engineOf } from './engines.js';
import { faceOf } from './face.js';
import { nameOfFace, type MinesweeperWords } from './words.js';

/** `game` is the one that the move returned. */
export function narrate(move: PointMove, game: Game, elapsedMs: number): Phrase<MinesweeperWords> {
  const engine = engineOf(game);
  const face = faceOf(game, move);
  const { length: changes } = game.changed;
  return (words) => {
    if (game.status === 'won') return words.won(Math.floor(elapsedMs / 1000));
    if (game.status === 'lost') return words.at(engine.cellOf(game, game.exploded[0]!), words.lost);
    if (changes === 0) {
      if (typeof face !== 'number') return words.at(move, words.flagBlocks);
      // With a covered neighbour, a chord does nothing only if the flags are too few or too many.
      const isBlocked = touchesCovered(game, move);
      return words.at(move, isBlocked ? words.chordNeeds(face) : words.nothingToDo);
    }
    if (move.kind === 'flag') {
      return words.at(move, words[face === 'flagged' ? 'flagged' : 'unflagged'](game.minesLeft));
    }
    if (changes > 1) return words.opened(changes);
    const opened = engine.cellOf(game, game.changed[0]!);
    return `${words.at(opened, nameOfFace(faceOf(game, opened), words))}.`;
  };
}

function touchesCovered(game: Game, cell: Point): boolean {
  const engine = engineOf(game);
  return engine.placesAround(game, cell).some((place) => engine.viewAt(game, place) === 'covered');
}
