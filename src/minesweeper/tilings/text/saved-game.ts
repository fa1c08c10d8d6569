// A game on a tiling as text: the JSON of its `toJSON`.

import { readOne } from '../../../core/text/reader.js';
import { LIMITS } from '../../text/cell-rows.js';
import { checkTilingGame, TilingGame } from '../game/game.js';

/**
 * Saves a game as one line of JSON, with its tiling, its mines, its moves and a format version.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { formatGame, newGame } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const saved = formatGame(newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 }));
 * saved.includes('"hex"'); // → true
 * ```
 * @group Reading and writing
 */
export function formatGame(game: TilingGame): string {
  return JSON.stringify(checkTilingGame(game));
}

/**
 * Restores a game that {@link formatGame} saved. Lines above and below the JSON are passed over.
 *
 * @throws `ParseError`, naming the cause, for a damaged save or one from a newer release.
 * @example
 * ```ts
 * import { formatGame, newGame, parseGame } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const game = newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 });
 * parseGame(formatGame(game)).equals(game); // → true
 * ```
 * @group Reading and writing
 */
export function parseGame(text: string): TilingGame {
  return readOne({ ...LIMITS, noun: 'game', forms: [], type: TilingGame }, text, {});
}
