// A game on a tiling as a value, and how it is stored.

import { checkInstance, checkObject } from '../../../core/check.js';
import { openStored, type Stored } from '../../../core/stored.js';
import { Tiling } from '../../../tilings/tiling.js';
import {
  gameViewAt,
  MinesweeperGame,
  minesweeperHistoryOf,
  type GameCellView,
} from '../../game/base.js';
import { readSettings, readTurn, writeRecord } from '../../game/record.js';
import type { MinesweeperHistory } from '../../game/state.js';
import type { Turn } from '../../game/turn.js';
import { TilingBoard } from '../board.js';
import type { TilingPosition } from '../position.js';
import { tilingGeometry } from './geometry.js';
import { resolveTilingSettings, type TilingGameSettings } from './settings.js';

const FORMAT = 'minesweeper-tiling-game';

/**
 * Something that a player does, as {@link play} takes it. A move that changes nothing is not logged.
 *
 * @group Playing
 */
export interface TilingMove {
  /** Which of {@link reveal}, {@link toggleFlag} and {@link chord} it is. */
  readonly kind: 'reveal' | 'flag' | 'chord';
  /** Where. */
  readonly cell: number;
}

/**
 * An immutable game on a tiling. Start one with {@link newGame}; each move returns the next.
 *
 * @example
 * ```ts
 * import { Game, newGame, reveal } from 'puzzle-engines/minesweeper/tilings';
 * import { hexTiling } from 'puzzle-engines/tilings';
 *
 * const game = reveal(newGame({ tiling: hexTiling({ width: 9, height: 9 }), mines: 12 }), 40);
 * Game.fromJSON(game.toJSON()).equals(game); // → true
 * ```
 * @group Playing
 */
export class TilingGame extends MinesweeperGame<
  TilingGameSettings,
  TilingBoard,
  TilingPosition,
  number,
  TilingMove
> {
  /** @internal */
  constructor(turn: Turn) {
    super(turn, (kind, cell) => ({ kind, cell }));
  }

  /**
   * Restores what `toJSON` wrote, by replaying its moves on its own mines.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): TilingGame {
    const stored = openStored(json, FORMAT, 1);
    const fields = checkObject('settings', stored.settings);
    const tiling = Tiling.fromJSON(fields.tiling);
    const board = stored.board === null ? null : new TilingBoard(tiling, stored.board as number[]);
    const settings = readSettings({ ...fields, tiling }, board, resolveTilingSettings);
    const geometry = tilingGeometry(settings);
    return new TilingGame(readTurn(stored, { geometry, settings, board }, ([cell]) => cell));
  }

  /**
   * What to draw on the cell. During play, that is what `position` shows. A lost game shows its
   * mines and its wrong flags too, and a won game shows a flag on every mine.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  viewAt(cell: number): GameCellView {
    return gameViewAt(this, cell);
  }

  /** Plain data for storage: the settings, the mines themselves and the moves, with a format version. */
  toJSON(): Stored {
    const record = writeRecord(
      this,
      (board) => [...board.mineCells],
      ({ kind, cell }) => [kind, cell],
    );
    return { format: FORMAT, version: 1, ...record };
  }
}

export function checkTilingGame(game: unknown): TilingGame {
  return checkInstance('game', game, TilingGame, 'a Game on a tiling', 'parseGame');
}

export function tilingHistoryOf(game: TilingGame): MinesweeperHistory {
  return minesweeperHistoryOf(checkTilingGame(game));
}
