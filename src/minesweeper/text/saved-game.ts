// A game in progress as text: the JSON of `Game.toJSON`.

import { readOne } from '../../core/text/reader.js';
import { checkGame, Game } from '../game/game.js';
import { LIMITS } from './cell-rows.js';

/**
 * Saves a game as one line of JSON, with its mines, its moves and a format version. The time
 * grows with the cells plus the moves.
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
 * Restores a game that {@link formatGame} saved, in this release or any earlier one. Lines above and
 * below the JSON are passed over. The time grows with the cells plus the moves.
 *
 * @throws `ParseError`, naming the cause, for a damaged save, one past 1,000×1,000, or one from a
 * newer release.
 * @example
 * ```ts
 * import { formatGame, newGame, parseGame } from 'puzzle-engines/minesweeper';
 *
 * const saved = formatGame(newGame({ preset: 'expert' }));
 * parseGame(`# Monday\n${saved}\n`).minesLeft; // → 99
 * ```
 * @group Reading and writing
 */
export function parseGame(text: string): Game {
  return readOne({ ...LIMITS, noun: 'game', forms: [], type: Game }, text, {});
}
