// A game in progress as text: the JSON of `Game.toJSON`.

import { ParseError } from '../../core/errors.js';
import { checkText } from '../../core/lines.js';
import { checkGame, Game } from '../game/game.js';

/**
 * Saves a game as one line of JSON, with its mines, its moves and a format version.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { formatGame, newGame, parseGame, reveal } from 'puzzle-engines/minesweeper';
 *
 * const game = reveal(newGame(), { x: 4, y: 4 });
 * parseGame(formatGame(game)).equals(game); // → true
 * ```
 * @group Reading and writing
 */
export function formatGame(game: Game): string {
  return JSON.stringify(checkGame(game));
}

/**
 * Restores a game that {@link formatGame} saved, in this release or any earlier one.
 *
 * @throws `ParseError`, naming the cause, for a damaged save or one from a newer release.
 * @group Reading and writing
 */
export function parseGame(text: string): Game {
  const json = checkText(text).trim();
  try {
    return Game.fromJSON(JSON.parse(json));
  } catch (error) {
    throw new ParseError(`the saved game can't be restored: ${(error as Error).message}`, 1);
  }
}
