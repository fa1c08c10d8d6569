// A game: a board with its goal and its history, for undo and redo.

import { checkChoice, checkInstance, checkInteger, checkObject } from '../core/check.js';
import { GameBase, historyOf, readMoves, writeMoves } from '../core/game.js';
import { History, type PlayRules } from '../core/history.js';
import { checkOptions } from '../core/options.js';
import { openStored, type Stored } from '../core/stored.js';
import { boardOf, checkBoard, SlidingBoard } from './board.js';
import { resolveGoal, type Goal } from './goal.js';

const FORMAT = 'sliding-game';

/**
 * A move of a game, as {@link play} takes it: a click on a tile.
 *
 * @group Playing
 */
export interface Slide {
  /** The tile slides towards the blank, along with all the tiles between them. */
  readonly kind: 'slide';
  /** The number on the tile. `board.tileAt(cell)` gives it for a cell. */
  readonly tile: number;
}

/**
 * The options of {@link newGame}.
 *
 * @group Playing
 */
export interface GameOptions {
  /** Where the tiles should end. The default is `'blank-last'`. */
  readonly goal?: Goal | undefined;
}

type BoardHistory = History<SlidingBoard, Slide>;

const SLIDES: PlayRules<SlidingBoard, Slide> = {
  afterMove(board, { tile }) {
    const next = board.slide(tile);
    return next === board ? null : next;
  },
  // The tile that was next to the blank ends in the blank's cell, and pushes all the others back.
  inverseOf(board, { tile }) {
    const { x, y } = board.blank;
    const cell = board.cellOf(tile);
    const nearest = { x: x + Math.sign(cell.x - x), y: y + Math.sign(cell.y - y) };
    return { kind: 'slide', tile: board.tileAt(nearest) };
  },
};

/**
 * An immutable game, which fits in React or Vue state. Start one with {@link newGame}; {@link play},
 * {@link undo} and {@link redo} each return the next.
 *
 * @example
 * ```ts
 * import { Game, newGame, parse, play, redo, undo } from 'puzzle-engines/sliding';
 *
 * const game = play(newGame(parse('1 2 3/0 4 5')), { kind: 'slide', tile: 5 });
 * const saved = JSON.stringify(undo(game));
 * redo(Game.fromJSON(JSON.parse(saved))).status; // → 'won'
 * ```
 * @group Playing
 */
export class Game extends GameBase<Slide> {
  /** The board as it stands. */
  readonly board: SlidingBoard;
  /** `'won'` while the board is its goal. A won game still takes moves and `undo`. */
  readonly status: 'playing' | 'won';
  /** The board that was given to {@link newGame}. */
  readonly start: SlidingBoard;
  /** Where the tiles should end. Pass it to {@link hint} and {@link solve}. */
  readonly goal: SlidingBoard;

  /** @internal */
  constructor(history: BoardHistory, goal: SlidingBoard) {
    super(history);
    this.board = history.state;
    this.status = this.board.equals(goal) ? 'won' : 'playing';
    this.start = history.start;
    this.goal = goal;
    Object.freeze(this);
  }

  /**
   * Restores what {@link Game.toJSON} wrote, by replaying its moves.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): Game {
    const stored = openStored(json, FORMAT, 1);
    const start = SlidingBoard.fromJSON(stored.start);
    const goal = goalBoardOf(start, SlidingBoard.fromJSON(stored.goal));
    const read = (tile: unknown, name: string): Slide => checkSlide(name, tile, start);
    return new Game(readMoves(History.of(SLIDES, start), stored, read), goal);
  }

  /** Plain data for storage, with the history that `undo` and `redo` need. */
  toJSON(): Stored {
    const boards = { start: this.start.toJSON(), goal: this.goal.toJSON() };
    return { format: FORMAT, version: 1, ...boards, ...writeMoves(this, ({ tile }) => tile) };
  }
}

/**
 * Starts a game. Half of all boards can never reach a given goal: {@link generate} makes none of
 * those, and {@link isSolvable} tells for any other.
 *
 * @throws `TypeError` or `RangeError` for something that is not a board, or a wrong option.
 * @example
 * ```ts
 * import { newGame, parse } from 'puzzle-engines/sliding';
 *
 * newGame(parse('1 2 3/8 0 4/7 6 5'), { goal: 'snail' }).status; // → 'won'
 * ```
 * @group Playing
 */
export function newGame(board: SlidingBoard, options: GameOptions = {}): Game {
  checkBoard(board);
  checkOptions(options, { goal: true });
  return new Game(History.of(SLIDES, board), goalBoardOf(board, options.goal));
}

/**
 * Slides a tile that is in the blank's row or column, as one move however far it is, and forgets the
 * moves that were undone. For any other tile, it gives the same game back. The time grows with the
 * cells, and not with the length of the game.
 *
 * @throws `TypeError` or `RangeError` for something that is not a move on this board.
 * @example
 * ```ts
 * import { newGame, parse, play } from 'puzzle-engines/sliding';
 *
 * const game = play(newGame(parse('1 2 3/0 4 5')), { kind: 'slide', tile: 5 });
 * [game.board.tiles, game.moves.length]; // → [[1, 2, 3, 4, 5, 0], 1]
 * ```
 * @group Playing
 */
export function play(game: Game, move: Slide): Game {
  return advance(game, (history) => {
    const { kind, tile } = checkObject('move', move);
    checkChoice('move.kind', kind, ['slide']);
    return history.play(checkSlide('move.tile', tile, game.board));
  });
}

/**
 * Takes back the last move. With none to take back, it gives the same game.
 *
 * @throws `TypeError` for something that is not a game.
 * @example
 * ```ts
 * import { newGame, parse, play, undo } from 'puzzle-engines/sliding';
 *
 * const board = parse('1 2 3/0 4 5');
 * undo(play(newGame(board), { kind: 'slide', tile: 5 })).board.equals(board); // → true
 * ```
 * @group Playing
 */
export function undo(game: Game): Game {
  return advance(game, (history) => history.undo());
}

/**
 * Plays the last undone move again. With none to play, it gives the same game.
 *
 * @throws `TypeError` for something that is not a game.
 * @example
 * ```ts
 * import { newGame, parse, play, redo, undo } from 'puzzle-engines/sliding';
 *
 * const game = play(newGame(parse('1 2 3/0 4 5')), { kind: 'slide', tile: 4 });
 * redo(undo(game)).equals(game); // → true
 * ```
 * @group Playing
 */
export function redo(game: Game): Game {
  return advance(game, (history) => history.redo());
}

function goalBoardOf({ width, height }: SlidingBoard, goal: Goal | undefined): SlidingBoard {
  return boardOf(resolveGoal(width, height, goal), width);
}

function checkSlide(name: string, tile: unknown, { tiles }: SlidingBoard): Slide {
  return Object.freeze({ kind: 'slide', tile: checkInteger(name, tile, 0, tiles.length - 1) });
}

function advance(game: Game, change: (history: BoardHistory) => BoardHistory): Game {
  const history = historyOf<SlidingBoard, Slide>(checkInstance('game', game, Game, 'a Game'));
  const next = change(history);
  return next === history ? game : new Game(next, game.goal);
}
