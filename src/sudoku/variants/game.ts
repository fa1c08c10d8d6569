// A game: Sudoku's, in which the constraints decide who sees whom, and when it is won.

import type { Cell, Point } from '../../core/cell.js';
import { checkInstance } from '../../core/check.js';
import { historyOf } from '../../core/game.js';
import { openStored } from '../../core/stored.js';
import { checkCellNumber } from '../../digits/cells.js';
import { candidateMarks } from '../../digits/contents.js';
import { GameOf, readHistory, startHistory, type GridHistory } from '../../digits/game/game.js';
import { checkMove, type MoveOf, type MoveRules } from '../../digits/game/move.js';
import { peerCells } from '../../digits/layout.js';
import { SUDOKU_MOVES } from '../game.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { isSolved } from './conflicts.js';
import { compile } from './explaining/compiled.js';
import { checkVariant, Variant } from './variant.js';

/**
 * What {@link play} takes: Sudoku's moves, whose `'replace'` also takes a variant, such as the solution.
 *
 * @group Playing
 */
export type Move = MoveOf<Sudoku | Variant>;

/**
 * An immutable game, which fits in React or Vue state. Start one with {@link newGame}; {@link play},
 * {@link undo} and {@link redo} each return the next.
 *
 * @example
 * ```ts
 * import { Game, generate, newGame, play, redo, undo } from 'puzzle-engines/sudoku/variants';
 *
 * const game = play(newGame(generate({ difficulty: 'easy', seed: 1 }).puzzle), { kind: 'fill-marks' });
 * const saved = JSON.stringify(undo(game));
 * redo(Game.fromJSON(JSON.parse(saved))).equals(game); // → true
 * ```
 * @group Playing
 */
export class Game extends GameOf<Sudoku, unknown, Variant> {
  /** The puzzle as it stands: `grid` with the constraints. Hints, conflicts and pictures take this. */
  readonly variant: Variant;

  /** @internal */
  constructor(history: GridHistory<Sudoku>, start: Variant) {
    const variant = start.withGrid(history.state);
    super(history, start, isSolved(variant));
    this.variant = variant;
    Object.freeze(this);
  }

  /**
   * Restores what `toJSON` wrote, by replaying its moves.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): Game {
    const stored = openStored(json, 'sudoku-variant-game', 1);
    const start = Variant.fromJSON(stored.start);
    return new Game(readHistory(moveRulesOf(start), start.grid, stored), start);
  }
}

/**
 * Starts a game on a puzzle, or on a variant that already has a player's digits and pencil marks.
 *
 * @throws `TypeError` for something that is not a Variant.
 * @example
 * ```ts
 * import { generate, newGame } from 'puzzle-engines/sudoku/variants';
 *
 * newGame(generate({ difficulty: 'easy', seed: 1 }).puzzle).status; // → 'playing'
 * ```
 * @group Playing
 */
export function newGame(variant: Variant): Game {
  return new Game(startHistory(moveRulesOf(checkVariant(variant)), variant.grid), variant);
}

/**
 * Plays one of Sudoku's moves, and forgets the moves that were undone. `'fill-marks'` and `clearPeers`
 * go by {@link peersOf}. A move that changes nothing gives the same game back. The time
 * grows with the cells, and not with the length of the game.
 *
 * @throws `TypeError` or `RangeError` for something that is not a move on this grid.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { newGame, play, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * let game = newGame(new Variant(Sudoku.empty(4), [{ kind: 'anti-knight' }]));
 * game = play(game, { kind: 'place', cell: { x: 0, y: 0 }, digit: 1 });
 * play(game, { kind: 'fill-marks' }).grid.marksAt({ x: 2, y: 1 }); // → [2, 3, 4]
 * ```
 * @group Playing
 */
export function play(game: Game, move: Move): Game {
  return advance(game, (history) => history.play(checkMove(moveRulesOf(game.start), move)));
}

/**
 * Takes back the last move. With none to take back, it gives the same game.
 *
 * @throws `TypeError` for something that is not a game.
 * @example
 * ```ts
 * import { generate, newGame, play, undo } from 'puzzle-engines/sudoku/variants';
 *
 * const { puzzle } = generate({ difficulty: 'easy', seed: 1 });
 * undo(play(newGame(puzzle), { kind: 'fill-marks' })).variant.equals(puzzle); // → true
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
 * import { generate, newGame, play, redo, undo } from 'puzzle-engines/sudoku/variants';
 *
 * const game = play(newGame(generate({ difficulty: 'easy', seed: 1 }).puzzle), { kind: 'fill-marks' });
 * redo(undo(game)).equals(game); // → true
 * ```
 * @group Playing
 */
export function redo(game: Game): Game {
  return advance(game, (history) => history.redo());
}

/**
 * The other cells that may not hold the same digit as this one, in reading order: those of its houses,
 * and those of any constraint that forbids a repeat, such as a cage or a knight's move.
 *
 * @throws `TypeError` unless `variant` is a Variant, and `RangeError` for a cell outside the grid.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { peersOf, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * peersOf(new Variant(Sudoku.empty(9), [{ kind: 'anti-king' }]), { x: 2, y: 2 }).length; // → 23
 * ```
 * @group Playing
 */
export function peersOf(variant: Variant, cell: Point): Cell[] {
  const { size } = checkVariant(variant).grid;
  return peerCells(compile(variant).layout, size, checkCellNumber('cell', cell, size, size));
}

function moveRulesOf(variant: Variant): MoveRules<Sudoku, unknown> {
  return {
    ...SUDOKU_MOVES,
    checkGrid: (grid) => (grid instanceof Variant ? grid.grid : SUDOKU_MOVES.checkGrid(grid)),
    peersOf: (_, cell) => peersOf(variant, cell),
    withCandidates: (grid) =>
      gridOf(grid.shape, grid.clues, grid.digits, candidateMarks(grid, compile(variant).layout)),
  };
}

function advance(game: Game, change: (history: GridHistory<Sudoku>) => GridHistory<Sudoku>): Game {
  const history = historyOf<Sudoku, MoveOf<Sudoku>>(checkInstance('game', game, Game, 'a Game'));
  const next = change(history);
  return next === history ? game : new Game(next, game.start);
}
