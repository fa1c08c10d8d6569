// A game of any digit puzzle as a value, and how it is stored.

import { checkObject } from '../../core/check.js';
import { GameBase, readMoves, writeMoves } from '../../core/game.js';
import { History } from '../../core/history.js';
import type { Stored } from '../../core/stored.js';
import { afterMove, checkMove, type MoveOf, type MoveRules, type Playable } from './move.js';

export type GridHistory<Grid, Ink = unknown> = History<Grid, MoveOf<Grid, Ink>>;

/**
 * What the games of Sudoku, its variants and Tectonic have in common.
 *
 * @typeParam Grid - The engine's grid.
 * @typeParam Ink - The fields that its moves have for a colour, if any.
 * @typeParam Start - What its `newGame` takes.
 * @example
 * ```ts
 * import { newGame, parse } from 'puzzle-engines/sudoku';
 *
 * newGame(parse('1.....2..3.....4')).canUndo; // → false
 * ```
 * @group Playing
 */
export abstract class GameOf<
  Grid extends Record<'toJSON', () => Stored>,
  Ink = unknown,
  Start extends Record<'toJSON', () => Stored> = Grid,
> extends GameBase<MoveOf<Grid, Ink>> {
  /** The grid as it stands, with the player's digits and pencil marks. */
  readonly grid: Grid;
  /** `'won'` while the grid is full and breaks no rule. A won game still takes moves and `undo`. */
  readonly status: 'playing' | 'won';
  /** What was given to `newGame`. */
  readonly start: Start;

  /** @internal */
  constructor(history: GridHistory<Grid, Ink>, start: Start, isSolved: boolean) {
    super(history);
    this.grid = history.state;
    this.status = isSolved ? 'won' : 'playing';
    this.start = start;
  }

  /** Saves the game as plain data, with the history that `undo` and `redo` need. */
  toJSON(): Stored {
    const start = this.start.toJSON();
    const write = (move: MoveOf<Grid, Ink>): unknown => {
      if (move.kind === 'replace') return { ...move, grid: move.grid.toJSON() };
      return 'cell' in move ? { ...move, cell: { ...move.cell } } : { ...move };
    };
    return { format: `${start.format}-game`, version: 1, start, ...writeMoves(this, write) };
  }
}

export function startHistory<Grid extends Playable<Grid>, Ink>(
  rules: MoveRules<Grid, Ink>,
  start: Grid,
): GridHistory<Grid, Ink> {
  const changedGrid = (grid: Grid, move: MoveOf<Grid, Ink>): Grid | null => {
    const next = afterMove(rules, grid, move);
    return next.equals(grid) ? null : next;
  };
  return History.of({ afterMove: changedGrid }, start);
}

/** Replays the moves of a stored game from `start`. */
export function readHistory<Grid extends Playable<Grid>, Ink>(
  rules: MoveRules<Grid, Ink>,
  start: Grid,
  stored: Stored,
): GridHistory<Grid, Ink> {
  return readMoves(startHistory(rules, start), stored, (json, name) => {
    const move = checkObject(name, json);
    const grid = move.kind === 'replace' ? rules.readGrid(move.grid) : undefined;
    return checkMove(rules, { ...move, grid });
  });
}
