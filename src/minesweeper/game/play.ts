// The moves: each takes a game and returns the next.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { checkObject } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions } from '../../core/driver.js';
import { append, logOf } from '../../core/log.js';
import { layoutJob, type Layout } from './first-reveal.js';
import { checkGame, Game, gameOf, logOfGame, tableAfter } from './game.js';
import { checkMove, type Move } from './move.js';
import { rewind } from './record.js';
import { resolveSettings, type GameOptions } from './settings.js';
import { Table } from './table.js';

/**
 * Sets up a game with every cell covered. The mines are laid by the first {@link reveal}. The time
 * grows with the cells.
 *
 * @throws `RangeError` or `TypeError` for a wrong option, such as more mines than fit.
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
  return gameOf({ settings, board: options.board ?? null, noGuess: null, moves: [] });
}

/**
 * Opens a cell, and cascades through the zeros around it. Flagged cells stay shut. A cell that is
 * open or flagged, or a game that is over, changes nothing.
 *
 * The first reveal lays the mines as {@link generate} does. If the search for a no-guess board takes
 * too long, the board is an ordinary one and `noGuess` is false. A game with no seed allows 250 ms.
 * A game with a seed ignores the clock and allows a fixed amount of work, a few seconds' worth, so
 * that every device gets the same board. `timeoutMs` or `maxSteps` sets a bound of your own.
 *
 * A later move takes time in proportion to the cells, however long the log is.
 *
 * @throws `TypeError` unless `game` is a {@link Game}, and `RangeError` for a cell outside the board.
 * @example
 * ```ts
 * import { newGame, reveal } from 'puzzle-engines/minesweeper';
 *
 * const game = reveal(newGame({ preset: 'expert' }), { x: 5, y: 5 });
 * game.position.viewAt({ x: 5, y: 5 }); // → 0
 * ```
 * @group Playing
 */
export function reveal(game: Game, cell: Point, options: BudgetOptions = {}): Game {
  const move = moveAt(game, 'reveal', cell);
  checkObject('options', options);
  return play(game, move, runSync(layoutJob(game, move, options)));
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
  options: BudgetOptions & AsyncOptions = {},
): Promise<Game> {
  const move = moveAt(game, 'reveal', cell);
  checkObject('options', options);
  return play(game, move, await runAsync(layoutJob(game, move, options), options));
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
  return play(game, moveAt(game, 'flag', cell), game);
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
  return play(game, moveAt(game, 'chord', cell), game);
}

/**
 * Takes back the last move, a losing one too. Taking back the first reveal lifts the mines, so that
 * the next one is safe again. With no move, nothing changes. It costs one replay of the log.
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
  const last = checkGame(game).moves.at(-1);
  const record = rewind(game, last ? game.moves.length - 1 : 0);
  const table = tableAfter(record);
  const redone = new Table(table.toState());
  if (last) redone.play(last, game.board, game.settings.questionMarks);
  return Game.unchecked(record, logOf(record.moves), table, redone.changed);
}

/**
 * Yields, lazily, the game before its first move and then after each one. Each costs what its move
 * did.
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
  return statesOf(checkGame(game));
}

function* statesOf(game: Game): Generator<Game, void> {
  let state = gameOf(rewind(game, 0));
  yield state;
  for (const move of game.moves) {
    state = play(state, move, move.kind === 'reveal' ? game : state);
    yield state;
  }
}

function moveAt(game: Game, kind: Move['kind'], cell: Point): Move {
  const { width, height } = checkGame(game).settings;
  const { x, y } = checkObject('cell', cell);
  return checkMove({ kind, x, y }, width, height);
}

function play(game: Game, move: Move, { board, noGuess }: Layout): Game {
  const { settings, position, minesLeft, safeCellsLeft, exploded } = game;
  const table = new Table({ rows: position.rows, minesLeft, safeCellsLeft, exploded });
  const hasChanged = table.play(move, board, settings.questionMarks);
  const log = hasChanged ? append(logOfGame(game), move) : logOfGame(game);
  return Game.unchecked({ settings, board, noGuess }, log, table, table.changed);
}
