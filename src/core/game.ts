// What every game shows of its history, and how that is stored.

import { checkArray, type Fields } from './check.js';
import type { History } from './history.js';
import type { Stored } from './stored.js';

const HIDDEN = /* @__PURE__ */ Symbol('hidden');

/** What a game keeps out of sight, and its two lists once they have been read. */
interface Hidden {
  readonly history: Pick<History<unknown, unknown>, 'lastMove' | 'nextMove' | 'moves' | 'undone'>;
  readonly listed: (move: never) => unknown;
  moves?: readonly unknown[];
  undone?: readonly unknown[];
}

function hiddenOf(game: GameBase): Hidden {
  return (Reflect.get(game, HIDDEN) as () => Hidden)();
}

/**
 * A list that is built when it is first read. The getter is the game's own and enumerable, so that a deep
 * comparison and a spread both see the list. All games share it, since a getter each makes a move a third slower.
 */
function lazyList(name: 'moves' | 'undone'): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: GameBase) {
      const hidden = hiddenOf(this);
      const { history, listed } = hidden;
      return (hidden[name] ??= Object.freeze((history[name]() as never[]).map(listed)));
    },
  };
}

const MOVES = /* @__PURE__ */ lazyList('moves');
const UNDONE = /* @__PURE__ */ lazyList('undone');

/**
 * What the games of all the engines have in common. Each engine's `newGame` starts one, and its `play`,
 * `undo` and `redo` return the next, at a cost that does not grow with the number of moves.
 *
 * @typeParam Move - What the engine's `play` takes.
 * @example
 * ```ts
 * import type { GameBase } from 'puzzle-engines';
 * import { newGame, parse } from 'puzzle-engines/sudoku';
 *
 * const summaryOf = (game: GameBase): string => `${game.status}, ${game.moves.length} moves`;
 * summaryOf(newGame(parse('1.....2..3.....4'))); // → 'playing, 0 moves'
 * ```
 * @group Playing
 */
export abstract class GameBase<Move = unknown> {
  /** Where the game stands. Only Minesweeper has `'ready'` and `'lost'`. */
  abstract readonly status: 'ready' | 'playing' | 'won' | 'lost';
  /** Whether `undo` has a move to take back. */
  readonly canUndo: boolean;
  /** Whether `redo` has a move to play again. */
  readonly canRedo: boolean;
  /** Every move so far, as `play` takes it. The array is built when it is first read. */
  declare readonly moves: readonly Move[];
  /** The moves that were undone, in the order in which `redo` would play them. */
  declare readonly undone: readonly Move[];

  /**
   * The engine's class adds its own fields, and then freezes the game. `listed` gives the public form
   * of a move, for a history whose moves carry more.
   *
   * @internal
   */
  constructor(history: Hidden['history'], listed: (move: never) => Move = (move) => move) {
    this.canUndo = history.lastMove !== undefined;
    this.canRedo = history.nextMove !== undefined;
    Object.defineProperty(this, 'moves', MOVES);
    Object.defineProperty(this, 'undone', UNDONE);
    const hidden: Hidden = { history, listed };
    // Behind a function, a deep comparison never walks its linked lists, and a proxy of the game, as a
    // framework's store may make, still leads to it.
    Object.defineProperty(this, HIDDEN, { value: () => hidden });
  }

  /** Whether `other` is a game with the same start, moves and undone moves. */
  equals(other: unknown): boolean {
    return other instanceof GameBase && JSON.stringify(other) === JSON.stringify(this);
  }

  /** Plain data for storage, with the history that `undo` and `redo` need. */
  abstract toJSON(): Stored;
}

/** The history that a game was built on. The caller, which built it, knows its types. */
export function historyOf<State, Move>(game: GameBase): History<State, Move> {
  return hiddenOf(game).history as History<State, Move>;
}

/** The two lists of moves that a stored game has. */
export function writeMoves<Move>(
  game: GameBase<Move>,
  write: (move: Move) => unknown,
): Record<'moves' | 'undone', unknown[]> {
  return { moves: game.moves.map(write), undone: game.undone.map(write) };
}

/** Plays what {@link writeMoves} wrote, from a history with no move. */
export function readMoves<State, Move>(
  history: History<State, Move>,
  stored: Fields,
  read: (json: unknown, name: string) => Move,
): History<State, Move> {
  const listAt = (name: string): Move[] =>
    Array.from(checkArray(name, stored[name]), (json, i) => read(json, `${name}[${i}]`));
  return history.restore(listAt('moves'), listAt('undone'));
}
