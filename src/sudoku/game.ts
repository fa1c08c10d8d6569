// A game: a grid with its history, for undo and redo.

import { checkInstance } from '../core/check.js';
import { historyOf } from '../core/game.js';
import { openStored } from '../core/stored.js';
import { GameOf, readHistory, startHistory, type GridHistory } from '../digits/game/game.js';
import { checkMove, type MoveOf, type MoveRules } from '../digits/game/move.js';
import { isSolved } from './conflicts.js';
import { sameShape } from './shape.js';
import { checkSudoku, gridOf, Sudoku } from './sudoku.js';

/**
 * Something that a player does, as {@link play} takes it.
 *
 * @group Playing
 */
export type Move = MoveOf<Sudoku>;

export const SUDOKU_MOVES: MoveRules<Sudoku, unknown> = {
  checkGrid: checkSudoku,
  readGrid: (json) => Sudoku.fromJSON(json),
  sameShape: (a, b) => sameShape(a.shape, b.shape),
  peersOf: (grid, cell) => grid.peersOf(cell),
  withCandidates: (grid) => grid.withCandidates(),
  withEntriesOf: ({ shape, clues }, { digits, marks }) => gridOf(shape, clues, digits, marks),
  checkInk: () => ({}),
  write: (grid, { kind, cell, digit }) =>
    kind === 'place' ? grid.place(cell, digit) : grid.toggleMark(cell, digit),
};

/**
 * An immutable game, which fits in React or Vue state. Start one with {@link newGame}; {@link play},
 * {@link undo} and {@link redo} each return the next.
 *
 * @example
 * ```ts
 * import { Game, newGame, parse, play, redo, undo } from 'puzzle-engines/sudoku';
 *
 * const game = play(newGame(parse('1.....2..3.....4')), { kind: 'place', cell: { x: 1, y: 0 }, digit: 2 });
 * const saved = JSON.stringify(undo(game));
 * redo(Game.fromJSON(JSON.parse(saved))).equals(game); // → true
 * ```
 * @group Playing
 */
export class Game extends GameOf<Sudoku> {
  /** @internal */
  constructor(history: GridHistory<Sudoku>) {
    super(history, history.start, isSolved(history.state));
    Object.freeze(this);
  }

  /**
   * Loads a game that `toJSON` saved, by replaying its moves.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): Game {
    const stored = openStored(json, 'sudoku-game', 1);
    return new Game(readHistory(SUDOKU_MOVES, Sudoku.fromJSON(stored.start), stored));
  }
}

/**
 * Starts a game on a puzzle, or on a grid that already has a player's digits and pencil marks.
 *
 * @throws `TypeError` for something that is not a Sudoku.
 * @example
 * ```ts
 * import { generate, newGame } from 'puzzle-engines/sudoku';
 *
 * newGame(generate({ seed: 'monday' }).puzzle).status; // → 'playing'
 * ```
 * @group Playing
 */
export function newGame(grid: Sudoku): Game {
  return new Game(startHistory(SUDOKU_MOVES, checkSudoku(grid)));
}

/**
 * Plays a move, and forgets the moves that were undone. A move that changes nothing, such as one on a
 * clue, gives the same game back. The time grows with the cells, and not with the length of the game.
 *
 * @throws `TypeError` or `RangeError` for something that is not a move on this grid.
 * @example
 * ```ts
 * import { newGame, parse, play } from 'puzzle-engines/sudoku';
 *
 * let game = play(newGame(parse('1.....2..3.....4')), { kind: 'fill-marks' });
 * game.grid.marksAt({ x: 1, y: 3 }); // → [1, 2]
 * game = play(game, { kind: 'place', cell: { x: 1, y: 0 }, digit: 2, clearPeers: true });
 * game.grid.marksAt({ x: 1, y: 3 }); // → [1]
 * ```
 * @group Playing
 */
export function play(game: Game, move: Move): Game {
  return advance(game, (history) => history.play(checkMove(SUDOKU_MOVES, move)));
}

/**
 * Undoes the last move. With none to undo, it gives the same game.
 *
 * @throws `TypeError` for something that is not a game.
 * @example
 * ```ts
 * import { generate, newGame, play, undo } from 'puzzle-engines/sudoku';
 *
 * const { puzzle } = generate();
 * undo(play(newGame(puzzle), { kind: 'fill-marks' })).grid.equals(puzzle); // → true
 * ```
 * @group Playing
 */
export function undo(game: Game): Game {
  return advance(game, (history) => history.undo());
}

/**
 * Redoes the last move that was undone. With none to redo, it gives the same game.
 *
 * @throws `TypeError` for something that is not a game.
 * @example
 * ```ts
 * import { generate, newGame, play, redo, undo } from 'puzzle-engines/sudoku';
 *
 * const game = play(newGame(generate().puzzle), { kind: 'fill-marks' });
 * redo(undo(game)).equals(game); // → true
 * ```
 * @group Playing
 */
export function redo(game: Game): Game {
  return advance(game, (history) => history.redo());
}

function advance(game: Game, change: (history: GridHistory<Sudoku>) => GridHistory<Sudoku>): Game {
  const history = historyOf<Sudoku, Move>(checkInstance('game', game, Game, 'a Game'));
  const next = change(history);
  return next === history ? game : new Game(next);
}
