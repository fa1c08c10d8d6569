// A game on the square grid as a value, and how it is stored.

import type { Cell, Point } from '../../core/cell.js';
import { checkArray, checkInstance, checkObject, mismatch } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';
import { Board } from '../board.js';
import type { Position } from '../position.js';
import { gameViewAt, MinesweeperGame, minesweeperHistoryOf, type GameCellView } from './base.js';
import type { Move } from './move.js';
import { readSettings, readTurn, writeRecord } from './record.js';
import { resolveSettings, type GameSettings } from './settings.js';
import { squareGeometry } from './square-geometry.js';
import type { MinesweeperHistory } from './state.js';
import type { Turn } from './turn.js';

const FORMAT = 'minesweeper-game';
const VERSION = 3;

/**
 * An immutable game. Start one with {@link newGame}; each move returns the next.
 *
 * @example
 * ```ts
 * import { Game, newGame, parse, reveal } from 'puzzle-engines/minesweeper';
 *
 * const game = reveal(newGame({ board: parse('..*.') }), { x: 0, y: 0 });
 * game.position.rows; // → ['01..']
 * Game.fromJSON(game.toJSON()).equals(game); // → true
 * ```
 * @group Playing
 */
export class Game extends MinesweeperGame<GameSettings, Board, Position, Cell, Move> {
  /** @internal */
  constructor(turn: Turn) {
    super(turn, (kind, { x, y }) => ({ kind, x, y }));
  }

  /**
   * Restores what `toJSON` wrote, by replaying its moves on its own mines.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): Game {
    const stored = inNewestVersion(openStored(json, FORMAT, VERSION));
    const rows = stored.board === null ? null : (checkArray('board', stored.board) as string[]);
    const board = rows && new Board(rows);
    const settings = readSettings(stored.settings, board, resolveSettings);
    for (const side of ['width', 'height'] as const) {
      if (!board || board[side] === settings[side]) continue;
      throw mismatch(`the board's ${side}`, String(settings[side]), board[side], true);
    }
    const geometry = squareGeometry(settings);
    return new Game(readTurn(stored, { geometry, settings, board }, ([x, y]) => ({ x, y })));
  }

  /**
   * What to draw on the cell. During play, that is what `position` shows. A lost game shows its
   * mines and its wrong flags too, and a won game shows a flag on every mine.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  viewAt(cell: Point): GameCellView {
    return gameViewAt(this, cell);
  }

  /** Plain data for storage: the settings, the mines themselves and the moves, with a format version. */
  toJSON(): Stored {
    const record = writeRecord(
      this,
      (board) => [...board.rows],
      ({ kind, x, y }) => [kind, x, y],
    );
    return { format: FORMAT, version: VERSION, ...record };
  }
}

export function checkGame(game: unknown): Game {
  return checkInstance('game', game, Game, 'a Game', 'parseGame');
}

export function checkedHistoryOf(game: Game): MinesweeperHistory {
  return minesweeperHistoryOf(checkGame(game));
}

/** Version 2 added `firstClick`, and version 3 the undone moves. */
function inNewestVersion(stored: Stored): Stored {
  if (stored.version === VERSION) return stored;
  const settings = { firstClick: 'opening', ...checkObject('settings', stored.settings) };
  return { ...stored, settings, undone: [] };
}
