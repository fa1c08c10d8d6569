// A game of any digit puzzle as a value, and how it is stored.

import { checkArray, checkObject } from '../../core/check.js';
import { defineLazyList, itemsOf, logOf } from '../../core/log.js';
import { openStored, type Stored } from '../../core/stored.js';
import { afterPlay, startHistory, type History } from './history.js';
import { checkMove, type MoveOf, type MoveRules, type Playable } from './move.js';

export interface GameRules<Grid, Ink> extends MoveRules<Grid, Ink> {
  /** The name of the stored format. */
  readonly format: string;
  readGrid(json: unknown): Grid;
  isSolved(grid: Grid): boolean;
}

/** Kept beside the games, so that a deep comparison never walks a linked list. */
const histories = /* @__PURE__ */ new WeakMap<object, unknown>();

/**
 * What the games of Sudoku and Tectonic have in common.
 *
 * @typeParam Grid - The engine's grid.
 * @typeParam Ink - The fields that its moves have for a colour, if any.
 * @example
 * ```ts
 * import { newGame, parse } from 'puzzle-engines/sudoku';
 *
 * newGame(parse('1.....2..3.....4')).canUndo; // → false
 * ```
 * @group Playing
 */
export abstract class GameOf<Grid extends Record<'toJSON', () => Stored>, Ink = unknown> {
  /** The grid as it stands, with the player's digits and pencil marks. */
  readonly grid: Grid;
  /** `'won'` while the grid is full and breaks no rule. A won game still takes moves and `undo`. */
  readonly status: 'playing' | 'won';
  /** Whether `undo` has a move to take back. */
  readonly canUndo: boolean;
  /** Whether `redo` has a move to play again. */
  readonly canRedo: boolean;
  /** The grid that was given to `newGame`. */
  readonly start: Grid;
  /** The moves from `start` to `grid`. The array is built when it is first read. */
  declare readonly moves: readonly MoveOf<Grid, Ink>[];
  /** The moves that were undone, in the order in which `redo` would play them. */
  declare readonly undone: readonly MoveOf<Grid, Ink>[];

  /** @internal */
  constructor(rules: GameRules<Grid, Ink>, history: History<Grid, Ink>) {
    const { start, grid, played, undone } = history;
    this.grid = grid;
    this.status = rules.isSolved(grid) ? 'won' : 'playing';
    this.canUndo = played !== null;
    this.canRedo = undone !== null;
    this.start = start;
    defineLazyList(this, 'moves', () => itemsOf(played).map(({ move }) => move));
    defineLazyList(this, 'undone', () => itemsOf(undone).reverse());
    histories.set(this, history);
    Object.freeze(this);
  }

  /** Whether `other` is a game with the same start, moves and undone moves. */
  equals(other: unknown): boolean {
    return other instanceof GameOf && JSON.stringify(other) === JSON.stringify(this);
  }

  /** Plain data for storage, with the history that `undo` and `redo` need. */
  toJSON(): Stored {
    const start = this.start.toJSON();
    const write = (move: MoveOf<Grid, Ink>): unknown => {
      if (move.kind === 'replace') return { ...move, grid: move.grid.toJSON() };
      return 'cell' in move ? { ...move, cell: { ...move.cell } } : { ...move };
    };
    return {
      format: `${start.format}-game`,
      version: 1,
      start,
      moves: this.moves.map(write),
      undone: this.undone.map(write),
    };
  }
}

/** A proxy of a game, as a framework's store may make, has no entry, and pays for a replay. */
export function historyOf<Grid extends Playable<Grid>, Ink>(
  rules: GameRules<Grid, Ink>,
  game: GameOf<Grid, Ink>,
): History<Grid, Ink> {
  const history = histories.get(game) as History<Grid, Ink> | undefined;
  return history ?? readHistory(rules, game.toJSON());
}

/** Replays a stored game. The undone moves are tried too, so that `redo` can't fail later. */
export function readHistory<Grid extends Playable<Grid>, Ink>(
  rules: GameRules<Grid, Ink>,
  json: unknown,
): History<Grid, Ink> {
  const stored = openStored(json, rules.format, 1);
  const readMoves = (name: string): MoveOf<Grid, Ink>[] =>
    Array.from(checkArray(name, stored[name]), (item, i) => {
      const move = checkObject(`${name}[${i}]`, item);
      const grid = move.kind === 'replace' ? rules.readGrid(move.grid) : undefined;
      return checkMove(rules, { ...move, grid });
    });
  const replay = (from: History<Grid, Ink>, moves: MoveOf<Grid, Ink>[]): History<Grid, Ink> =>
    moves.reduce((history, move) => {
      const next = afterPlay(rules, history, move);
      if (next) return next;
      throw new RangeError(
        `move ${(history.played?.length ?? 0) + 1} changes nothing on this grid`,
      );
    }, from);

  const history = replay(startHistory(rules.readGrid(stored.start)), readMoves('moves'));
  const undone = readMoves('undone');
  replay(history, undone);
  return { ...history, undone: logOf(undone.reverse()) };
}
