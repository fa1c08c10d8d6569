// The moves on a tiling: each takes a game and returns the next.

import { checkObject } from '../../../core/check.js';
import { runAsync, runSync, type AsyncOptions } from '../../../core/driver.js';
import type { BoardFunctions, RevealOptions } from '../../game/first-reveal.js';
import { checkMoveKind } from '../../game/move.js';
import { emptyHistory } from '../../game/state.js';
import { gamesAlong, moveTurn, redoTurn, revealJob, undoTurn } from '../../game/turn.js';
import { generateJob } from '../generation/generate.js';
import { readTilingBoard } from '../solving/reader.js';
import { TilingGame, tilingHistoryOf, type TilingMove } from './game.js';
import { tilingGeometry } from './geometry.js';
import { resolveTilingSettings, type TilingGameOptions } from './settings.js';

export const ON_TILINGS: BoardFunctions = { readBoard: readTilingBoard, generateJob };

/**
 * Starts a new game of Minesweeper on a tiling, with every cell covered. The mines are laid by the first
 * {@link reveal}.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, such as more mines than fit.
 * @throws `GenerationError` for a `difficulty`, `rating` or `bbbv` that the size plainly rules out.
 * @example
 * ```ts
 * import { newGame } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const game = newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 });
 * [game.status, game.minesLeft]; // → ['ready', 12]
 * ```
 * @group Playing
 */
export function newGame(options: TilingGameOptions): TilingGame {
  const settings = resolveTilingSettings(options);
  const history = emptyHistory(tilingGeometry(settings), settings, options.board ?? null);
  return new TilingGame({ history, changed: [] });
}

/**
 * Makes a move as `game.moves` lists it: {@link reveal}, {@link toggleFlag} or {@link chord}.
 *
 * @throws `TypeError` or `RangeError` for anything but a {@link Game} and a move on its tiling.
 * @example
 * ```ts
 * import { newGame, play } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const game = newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 });
 * play(game, { kind: 'flag', cell: 2 }).minesLeft; // → 11
 * ```
 * @group Playing
 */
export function play(game: TilingGame, move: TilingMove): TilingGame {
  const history = tilingHistoryOf(game);
  const kind = checkMoveKind(checkObject('move', move).kind);
  return kind === 'reveal'
    ? reveal(game, move.cell)
    : new TilingGame(moveTurn(history, kind, move.cell));
}

/**
 * Opens a cell, and cascades through the zeros around it. The first reveal lays the mines. The rules
 * and the options are those of the square engine's {@link puzzle-engines/minesweeper!reveal | reveal}.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the tiling.
 * @throws `GenerationError` when no board is found and the game may not fall back.
 * @example
 * ```ts
 * import { newGame, reveal, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]);
 * reveal(newGame({ board }), 0).position.views; // → [0, 1, 'covered', 'covered']
 * ```
 * @group Playing
 */
export function reveal(game: TilingGame, cell: number, options: RevealOptions = {}): TilingGame {
  return new TilingGame(runSync(revealJob(ON_TILINGS, tilingHistoryOf(game), cell, options)));
}

/**
 * {@link reveal} in slices that let the event loop turn, for a first reveal that must not block the
 * page. It gives the same game.
 *
 * @throws As a rejection, what {@link reveal} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { newGame, revealAsync } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const tiling = hexTiling({ width: 30, height: 16 });
 * const game = await revealAsync(newGame({ tiling, mines: 99, seed: 'daily' }), 0);
 * game.noGuess; // → true
 * ```
 * @group Playing
 */
export async function revealAsync(
  game: TilingGame,
  cell: number,
  options: RevealOptions & AsyncOptions = {},
): Promise<TilingGame> {
  const job = revealJob(ON_TILINGS, tilingHistoryOf(game), cell, options);
  return new TilingGame(await runAsync(job, options));
}

/**
 * Flags a covered cell, or takes its flag off. With `questionMarks`, a flag becomes a question mark
 * first. An open cell, or a game that is over, changes nothing.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the tiling.
 * @example
 * ```ts
 * import { newGame, toggleFlag } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const game = newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 });
 * toggleFlag(game, 3).viewAt(3); // → 'flagged'
 * ```
 * @group Playing
 */
export function toggleFlag(game: TilingGame, cell: number): TilingGame {
  return new TilingGame(moveTurn(tilingHistoryOf(game), 'flag', cell));
}

/**
 * Opens the other cells that touch a number, if exactly that many of them are flagged. A wrong flag
 * loses the game. Anywhere else it changes nothing.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the tiling.
 * @example
 * ```ts
 * import { chord, newGame, reveal, TilingBoard, toggleFlag } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]);
 * chord(toggleFlag(reveal(newGame({ board }), 1), 2), 1).changed; // → [0]
 * ```
 * @group Playing
 */
export function chord(game: TilingGame, cell: number): TilingGame {
  return new TilingGame(moveTurn(tilingHistoryOf(game), 'chord', cell));
}

/**
 * Undoes the last move, a losing one too. Undoing the first reveal lifts the mines, so that
 * the next one is safe again. With no move, nothing changes.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, reveal, TilingBoard, undo } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]);
 * undo(reveal(newGame({ board }), 2)).status; // → 'ready'
 * ```
 * @group Playing
 */
export function undo(game: TilingGame): TilingGame {
  return new TilingGame(undoTurn(tilingHistoryOf(game)));
}

/**
 * Redoes the move that {@link undo} took back. A first reveal gets the same mines. With no such
 * move, nothing changes.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, redo, reveal, undo } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const game = reveal(newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 }), 40);
 * redo(undo(game)).equals(game); // → true
 * ```
 * @group Playing
 */
export function redo(game: TilingGame): TilingGame {
  return new TilingGame(redoTurn(tilingHistoryOf(game)));
}

/**
 * Replays a game: it yields, lazily, the game before its first move and then after each one.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, replay, reveal, TilingBoard } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const board = new TilingBoard(hexTiling({ width: 4, height: 1 }), [2]);
 * [...replay(reveal(newGame({ board }), 2))].map((game) => game.status); // → ['ready', 'lost']
 * ```
 * @group Playing
 */
export function replay(game: TilingGame): Generator<TilingGame, void> {
  return gamesAlong(tilingHistoryOf(game), (turn) => new TilingGame(turn));
}
