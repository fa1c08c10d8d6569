// What a game shows, on squares and on a tiling alike.

import { GameBase, historyOf } from '../../core/game.js';
import { viewOf, type CellView } from '../position.js';
import { characterAt } from '../rows.js';
import { isOver, type GameState, type LoggedMove, type MinesweeperHistory } from './state.js';
import type { Turn } from './turn.js';

/**
 * Where a game stands. It is `'ready'` until the first cell is revealed.
 *
 * @group Playing
 */
export type GameStatus = 'ready' | 'playing' | 'won' | 'lost';

/**
 * What to draw on a cell of a game. A lost game also shows the mines that were hit (`'exploded'`),
 * the other mines that have no flag (`'mine'`), and the flags on safe cells (`'wrong-flag'`).
 *
 * @group Playing
 */
export type GameCellView = CellView | 'mine' | 'exploded' | 'wrong-flag';

/**
 * What a game on squares and a game on a tiling have in common.
 *
 * @typeParam Settings - Its options, with the defaults filled in.
 * @typeParam Board - Where the mines are.
 * @typeParam Position - What the player sees.
 * @typeParam Place - A cell, which on a tiling is a number.
 * @typeParam Move - What `play` takes.
 * @example
 * ```ts
 * import { newGame, type MinesweeperGame } from 'puzzle-engines/minesweeper';
 *
 * const counterOf = (game: MinesweeperGame): string => `${game.minesLeft} mines left`;
 * counterOf(newGame()); // → '10 mines left'
 * ```
 * @group Playing
 */
export abstract class MinesweeperGame<
  Settings = unknown,
  Board = unknown,
  Position = unknown,
  Place = unknown,
  Move = unknown,
> extends GameBase<Move> {
  /** The options that it was started with. */
  readonly settings: Settings;
  /** Where it stands. A game that is won or lost takes no move, but can be undone. */
  readonly status: GameStatus;
  /** What the player sees. A mine that was hit stays covered here, and `viewAt` shows it. */
  readonly position: Position;
  /** The mines, or null until the first reveal lays them. Keep them off the page until the end. */
  readonly board: Board | null;
  /** Whether logic is known to clear the board from the first reveal. Null before that reveal. */
  readonly noGuess: boolean | null;
  /** The total of mines less the flags. Too many flags make it negative. */
  readonly minesLeft: number;
  /** The safe cells that are still covered. At 0 the game is won. */
  readonly safeCellsLeft: number;
  /** The mines that were hit. A chord can hit several. */
  readonly exploded: readonly Place[];
  /**
   * The cells to redraw: every cell whose `viewAt` was changed by the call that returned this game. A
   * cascade comes in the order in which it spreads. This list is not saved, and `equals` ignores it.
   */
  readonly changed: readonly Place[];

  /** @internal */
  constructor(
    { history, changed }: Turn,
    listed: (kind: LoggedMove['kind'], place: Place) => Move,
  ) {
    const { state } = history;
    const placeOf = (cell: number): Place => state.geometry.placeOf(cell) as Place;
    super(history, ({ kind, cell }: LoggedMove) => Object.freeze(listed(kind, placeOf(cell))));
    this.settings = state.settings as Settings;
    this.status = statusOf(state);
    this.position = state.geometry.positionOf(state.rows) as Position;
    this.board = state.board as Board | null;
    this.noGuess = state.noGuess;
    this.minesLeft = state.minesLeft;
    this.safeCellsLeft = state.safeCellsLeft;
    this.exploded = Object.freeze(state.exploded.map(placeOf));
    this.changed = Object.freeze(changed as Place[]);
    if (state.noGuess === null) {
      // An undone first reveal keeps its mines, and a deep comparison must see them as `equals` does.
      let mines: readonly unknown[] | undefined;
      const get = (): readonly unknown[] => (mines ??= Object.freeze(undoneMinesOf(history)));
      Object.defineProperty(this, 'undoneMines', { enumerable: true, get });
    }
    Object.freeze(this);
  }
}

export function minesweeperHistoryOf(game: MinesweeperGame): MinesweeperHistory {
  return historyOf<GameState, LoggedMove>(game);
}

export function gameViewAt(game: MinesweeperGame, place: unknown): GameCellView {
  const { geometry, rows, board, exploded } = minesweeperHistoryOf(game).state;
  const cell = geometry.cellOf(place);
  const view = viewOf(characterAt(rows, cell));
  if (typeof view === 'number') return view;
  if (game.status === 'won') return 'flagged';
  if (game.status !== 'lost') return view;
  const isMine = geometry.isMine(board!, cell);
  if (view === 'flagged') return isMine ? view : 'wrong-flag';
  if (!isMine) return view;
  return exploded.includes(cell) ? 'exploded' : 'mine';
}

function undoneMinesOf(history: MinesweeperHistory): unknown[] {
  return history.undone().flatMap(({ laid }) => (laid ? [Object.freeze({ ...laid })] : []));
}

function statusOf(state: GameState): GameStatus {
  if (isOver(state)) return state.exploded.length > 0 ? 'lost' : 'won';
  return state.noGuess === null ? 'ready' : 'playing';
}
