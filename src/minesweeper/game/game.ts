// A game as a value: its settings, its mines, its log of moves, and what follows from them.

import type { Cell, Point } from '../../core/cell.js';
import { checkInstance } from '../../core/check.js';
import { defineLazyList, itemsOf, logOf, type Log } from '../../core/log.js';
import type { Stored } from '../../core/stored.js';
import type { Board } from '../board.js';
import { COVERED, Position, type CellView } from '../position.js';
import type { Move } from './move.js';
import { readRecord, writeRecord, type GameRecord } from './record.js';
import type { GameSettings } from './settings.js';
import { Table } from './table.js';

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

type Setup = Omit<GameRecord, 'moves'>;

/** Kept beside the games, so that nothing mutable can be reached through one. */
const logs = /* @__PURE__ */ new WeakMap<Game, Log<Move>>();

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
export class Game {
  /** The options that it was started with. */
  readonly settings: GameSettings;
  /** Where it stands. */
  readonly status: GameStatus;
  /** What the player sees. A mine that was hit stays covered here: see {@link Game.viewAt}. */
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
  readonly exploded: readonly Cell[];
  /** Every move so far. The array is built when it is first read, in time proportional to it. */
  readonly moves!: readonly Move[];
  /**
   * The cells to redraw after the call that returned this game: those that a move changed, or that
   * {@link undo} changed back. When a game ends, or its end is undone, redraw every cell. This list
   * is not saved, and `equals` ignores it.
   */
  readonly changed: readonly Cell[];

  private constructor(
    { settings, board, noGuess }: Setup,
    log: Log<Move>,
    table: Table,
    changed: Cell[],
  ) {
    const { rows, minesLeft, safeCellsLeft, exploded } = table.toState();
    this.settings = settings;
    this.status = noGuess === null ? 'ready' : 'playing';
    if (exploded.length > 0) this.status = 'lost';
    else if (safeCellsLeft === 0) this.status = 'won';
    this.position = new Position(rows, settings.mines);
    this.board = board;
    this.noGuess = noGuess;
    this.minesLeft = minesLeft;
    this.safeCellsLeft = safeCellsLeft;
    this.exploded = Object.freeze([...exploded]);
    defineLazyList(this, 'moves', () => itemsOf(log));
    logs.set(this, log);
    this.changed = Object.freeze(changed);
    Object.freeze(this);
  }

  /** @internal */
  static unchecked(setup: Setup, log: Log<Move>, table: Table, changed: Cell[]): Game {
    return new Game(setup, log, table, changed);
  }

  /**
   * Restores what {@link Game.toJSON} wrote, by replaying its moves on its own mines. The time
   * grows with the cells plus the moves.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): Game {
    return gameOf(readRecord(json));
  }

  /**
   * What to draw on the cell. During play, that is what `position` shows. A lost game shows its
   * mines and its wrong flags too, and a won game shows a flag on every mine.
   *
   * @throws `RangeError` for a cell outside the board.
   */
  viewAt(cell: Point): GameCellView {
    const view = this.position.viewAt(cell);
    if (typeof view === 'number') return view;
    if (this.status === 'won') return 'flagged';
    if (this.status !== 'lost') return view;
    const isMine = this.board!.isMine(cell);
    if (view === 'flagged') return isMine ? view : 'wrong-flag';
    if (!isMine) return view;
    return this.exploded.some((mine) => mine.equals(cell)) ? 'exploded' : 'mine';
  }

  /** Whether `other` is a game with the same settings, mines and moves. */
  equals(other: unknown): boolean {
    return other instanceof Game && JSON.stringify(this) === JSON.stringify(other);
  }

  /** Plain data for storage: the settings, the mines themselves and the log, with a format version. */
  toJSON(): Stored {
    return writeRecord(this);
  }
}

export function checkGame(game: unknown): Game {
  return checkInstance('game', game, Game, 'a Game', 'parseGame');
}

/** A proxy of a game, as a framework's store may make, has no entry, and pays for a new log. */
export function logOfGame(game: Game): Log<Move> {
  return logs.get(game) ?? logOf(game.moves);
}

/** Plays a whole log from the beginning. */
export function tableAfter({ settings, board, moves }: GameRecord): Table {
  const { width, height, mines, questionMarks } = settings;
  const table = new Table({
    rows: new Array<string>(height).fill(COVERED.repeat(width)),
    minesLeft: mines,
    safeCellsLeft: width * height - mines,
    exploded: [],
  });
  moves.forEach((move, i) => {
    if (table.play(move, board, questionMarks)) return;
    throw new RangeError(
      `move ${i + 1} (${move.kind} ${move.x},${move.y}) can't be played on this board`,
    );
  });
  return table;
}

export function gameOf(record: GameRecord): Game {
  return Game.unchecked(record, logOf(record.moves), tableAfter(record), []);
}
