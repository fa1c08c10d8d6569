// The moves on the square grid: each takes a game and returns the next.

import type { Point } from '../../core/cell.js';
import { checkObject } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { generateJob } from '../generation/generate.js';
import { readBoard } from '../solving/square-reader.js';
import type { BoardFunctions, RevealOptions } from './first-reveal.js';
import { checkedHistoryOf, Game } from './game.js';
import { checkMoveKind, type Move } from './move.js';
import { resolveSettings, type GameOptions } from './settings.js';
import { squareGeometry } from './square-geometry.js';
import { emptyHistory } from './state.js';
import { gamesAlong, moveTurn, redoTurn, revealJob, undoTurn } from './turn.js';

export const ON_SQUARES: BoardFunctions = { readBoard, generateJob };

/**
 * Starts a new game of Minesweeper, with every cell covered. The mines are laid by the first
 * {@link reveal}. The time grows with the cells.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, such as more mines than fit.
 * @throws `GenerationError` for a `difficulty`, `rating` or `bbbv` that the size plainly rules out.
 * @example
 * ```ts
 * import { newGame } from 'puzzle-engines/minesweeper';
 *
 * const game = newGame({ preset: 'expert' });
 * [game.status, game.minesLeft]; // → ['ready', 99]
 * ```
 * @group Playing
 */
export function newGame(options: GameOptions = {}): Game {
  const settings = resolveSettings(options);
  const history = emptyHistory(squareGeometry(settings), settings, options.board ?? null);
  return new Game({ history, changed: [] });
}

/**
 * Makes a move as `game.moves` lists it: {@link reveal}, {@link toggleFlag} or {@link chord}.
 *
 * @throws `TypeError` or `RangeError` for anything but a {@link Game} and a move on its board.
 * @example
 * ```ts
 * import { newGame, play } from 'puzzle-engines/minesweeper';
 *
 * play(newGame(), { kind: 'flag', x: 2, y: 0 }).minesLeft; // → 9
 * ```
 * @group Playing
 */
export function play(game: Game, move: Move): Game {
  const history = checkedHistoryOf(game);
  const kind = checkMoveKind(checkObject('move', move).kind);
  return kind === 'reveal' ? reveal(game, move) : new Game(moveTurn(history, kind, move));
}

/**
 * Opens a cell, and cascades through the zeros around it. Flagged cells stay shut. A cell that is
 * open or flagged, or a game that is over, changes nothing.
 *
 * The first reveal lays the mines as {@link generate} does. If the search for a no-guess board takes
 * more than a fixed amount of work, a few seconds' worth, the board is an ordinary one and `noGuess` is
 * false. The clock plays no part, so every device gets the same board, unless you give `timeoutMs`.
 * That or `maxSteps` sets a bound of your own.
 *
 * A game with `difficulty`, `rating` or `bbbv` gets such a board or throws.
 *
 * A later move takes time in proportion to the cells, however long the log is.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the board.
 * @throws `GenerationError` when no board is found and the game may not fall back.
 * @example
 * ```ts
 * import { newGame, reveal } from 'puzzle-engines/minesweeper';
 *
 * const game = reveal(newGame({ preset: 'expert' }), { x: 5, y: 5 });
 * game.position.viewAt({ x: 5, y: 5 }); // → 0
 * ```
 * @group Playing
 */
export function reveal(game: Game, cell: Point, options: RevealOptions = {}): Game {
  return new Game(runSync(revealJob(ON_SQUARES, checkedHistoryOf(game), cell, options)));
}

/**
 * {@link reveal} in slices that let the event loop turn, for a first reveal that must not block the
 * page. It gives the same game.
 *
 * @throws As a rejection, what {@link reveal} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { newGame, revealAsync } from 'puzzle-engines/minesweeper';
 *
 * const game = await revealAsync(newGame({ preset: 'evil', seed: 'daily' }), { x: 5, y: 5 });
 * game.noGuess; // → true
 * ```
 * @group Playing
 */
export async function revealAsync(
  game: Game,
  cell: Point,
  options: RevealOptions & AsyncOptions = {},
): Promise<Game> {
  return new Game(
    await runAsync(revealJob(ON_SQUARES, checkedHistoryOf(game), cell, options), options),
  );
}

/**
 * Flags a covered cell, or takes its flag off. With `questionMarks`, a flag becomes a question mark
 * first. An open cell, or a game that is over, changes nothing. It costs what a later
 * {@link reveal} does.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the board.
 * @example
 * ```ts
 * import { newGame, toggleFlag } from 'puzzle-engines/minesweeper';
 *
 * toggleFlag(newGame({ preset: 'beginner' }), { x: 0, y: 0 }).minesLeft; // → 9
 * ```
 * @group Playing
 */
export function toggleFlag(game: Game, cell: Point): Game {
  return new Game(moveTurn(checkedHistoryOf(game), 'flag', cell));
}

/**
 * Opens the other neighbours of a number that has exactly that many flags around it. A wrong flag
 * loses the game. Anywhere else it changes nothing. It costs what a later {@link reveal} does.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the board.
 * @example
 * ```ts
 * import { chord, newGame, parse, reveal, toggleFlag } from 'puzzle-engines/minesweeper';
 *
 * let game = reveal(newGame({ board: parse('*.\n..') }), { x: 1, y: 1 });
 * game = toggleFlag(game, { x: 0, y: 0 });
 * chord(game, { x: 1, y: 1 }).status; // → 'won'
 * ```
 * @group Playing
 */
export function chord(game: Game, cell: Point): Game {
  return new Game(moveTurn(checkedHistoryOf(game), 'chord', cell));
}

/**
 * Undoes the last move, a losing one too. Undoing the first reveal lifts the mines, so that
 * the next one is safe again. With no move, nothing changes.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, reveal, undo } from 'puzzle-engines/minesweeper';
 *
 * undo(reveal(newGame(), { x: 4, y: 4 })).status; // → 'ready'
 * ```
 * @group Playing
 */
export function undo(game: Game): Game {
  return new Game(undoTurn(checkedHistoryOf(game)));
}

/**
 * Redoes the move that {@link undo} took back. A first reveal gets the same mines. With no such
 * move, nothing changes.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, redo, reveal, undo } from 'puzzle-engines/minesweeper';
 *
 * const game = reveal(newGame(), { x: 4, y: 4 });
 * redo(undo(game)).equals(game); // → true
 * ```
 * @group Playing
 */
export function redo(game: Game): Game {
  return new Game(redoTurn(checkedHistoryOf(game)));
}

/**
 * Replays a game: it yields, lazily, the game before its first move and then after each one. Each costs
 * what its move did.
 *
 * @throws `TypeError` unless `game` is a {@link Game}.
 * @example
 * ```ts
 * import { newGame, parse, replay, reveal } from 'puzzle-engines/minesweeper';
 *
 * const game = reveal(newGame({ board: parse('..*') }), { x: 0, y: 0 });
 * [...replay(game)].map((state) => state.status); // → ['ready', 'won']
 * ```
 * @group Playing
 */
export function replay(game: Game): Generator<Game, void> {
  return gamesAlong(checkedHistoryOf(game), (turn) => new Game(turn));
}
