// A game: a grid with its history, for undo and redo.

import { checkInstance, checkChoice } from '../core/check.js';
import { historyOf } from '../core/game.js';
import { checkOptions } from '../core/options.js';
import { openStored } from '../core/stored.js';
import { GameOf, readHistory, startHistory, type GridHistory } from '../digits/game/game.js';
import { checkMove, type MoveOf, type MoveRules } from '../digits/game/move.js';
import { BLANK } from '../digits/symbols.js';
import { isSolved } from './conflicts.js';
import { BLACK, BLUE, COLORS, type Color } from './contents.js';
import { checkTectonic, gridOf, Tectonic } from './tectonic.js';

/**
 * What a Tectonic adds to the moves that write a digit or a pencil mark.
 *
 * @group Playing
 */
export interface Ink {
  /**
   * By default a digit is blue, and a mark has the colour of the cell's other marks. Black is for
   * marks alone, since a black digit is a clue.
   */
  readonly color?: Color | undefined;
}

/**
 * Something that a player does, as {@link play} takes it.
 *
 * @group Playing
 */
export type Move = MoveOf<Tectonic, Ink>;

const TECTONIC_MOVES: MoveRules<Tectonic, Ink> = {
  checkGrid: checkTectonic,
  readGrid: (json) => Tectonic.fromJSON(json),
  sameShape: (a, b) => a.blank().equals(b.blank()),
  peersOf: (grid, cell) => grid.peersOf(cell),
  withCandidates: (grid) => grid.withCandidates(),
  withEntriesOf,
  checkInk(move) {
    const { color } = checkOptions(move, { color: true });
    return color === undefined ? {} : { color: checkChoice('move.color', color, COLORS) };
  },
  write: (grid, { kind, cell, digit, color }) =>
    kind === 'place'
      ? grid.place(cell, digit, color as Exclude<Color, 'black'>)
      : grid.toggleMark(cell, digit, color),
};

function withEntriesOf(grid: Tectonic, other: Tectonic): Tectonic {
  const { clues } = grid;
  const colors = Array.from(other.colors, (color, cell) => {
    if (clues[cell] !== BLANK) return BLACK;
    return other.clues[cell] === BLANK ? color : BLUE;
  });
  return gridOf(grid, { clues, digits: other.digits, marks: other.marks, colors: colors.join('') });
}

/**
 * An immutable game, which fits in React or Vue state. Start one with {@link newGame}; {@link play},
 * {@link undo} and {@link redo} each return the next.
 *
 * @example
 * ```ts
 * import { Game, newGame, fromLabels, play, redo, undo } from 'puzzle-engines/tectonic';
 *
 * const game = play(newGame(fromLabels(['AAB', 'AAB'], ['13.', '..1'])), { kind: 'place', cell: { x: 0, y: 1 }, digit: 2 });
 * const saved = JSON.stringify(undo(game));
 * redo(Game.fromJSON(JSON.parse(saved))).equals(game); // → true
 * ```
 * @group Playing
 */
export class Game extends GameOf<Tectonic, Ink> {
  /** @internal */
  constructor(history: GridHistory<Tectonic, Ink>) {
    super(history, history.start, isSolved(history.state));
    Object.freeze(this);
  }

  /**
   * Loads a game that `toJSON` saved, by replaying its moves.
   *
   * @throws `TypeError` or `RangeError`, naming the cause, for a damaged save or a newer version.
   */
  static fromJSON(json: unknown): Game {
    const stored = openStored(json, 'tectonic-game', 1);
    return new Game(readHistory(TECTONIC_MOVES, Tectonic.fromJSON(stored.start), stored));
  }
}

/**
 * Starts a game on a puzzle, or on a grid that already has a player's digits and pencil marks.
 *
 * @throws `TypeError` for something that is not a Tectonic.
 * @example
 * ```ts
 * import { generate, newGame } from 'puzzle-engines/tectonic';
 *
 * newGame(generate({ seed: 'monday' }).puzzle).status; // → 'playing'
 * ```
 * @group Playing
 */
export function newGame(grid: Tectonic): Game {
  return new Game(startHistory(TECTONIC_MOVES, checkTectonic(grid)));
}

/**
 * Plays a move, and forgets the moves that were undone. A move that changes nothing, such as one on a
 * clue, gives the same game back. The time grows with the cells, and not with the length of the game.
 *
 * @throws `TypeError` or `RangeError` for something that is not a move on this grid.
 * @example
 * ```ts
 * import { newGame, fromLabels, play } from 'puzzle-engines/tectonic';
 *
 * let game = play(newGame(fromLabels(['AAB', 'AAB'], ['13.', '..1'])), { kind: 'fill-marks' });
 * game.grid.marksAt({ x: 1, y: 1 }); // → [2, 4]
 * game = play(game, { kind: 'place', cell: { x: 0, y: 1 }, digit: 2, clearPeers: true });
 * game.grid.marksAt({ x: 1, y: 1 }); // → [4]
 * ```
 * @group Playing
 */
export function play(game: Game, move: Move): Game {
  return advance(game, (history) => history.play(checkMove(TECTONIC_MOVES, move)));
}

/**
 * Undoes the last move. With none to undo, it gives the same game.
 *
 * @throws `TypeError` for something that is not a game.
 * @example
 * ```ts
 * import { generate, newGame, play, undo } from 'puzzle-engines/tectonic';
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
 * import { generate, newGame, play, redo, undo } from 'puzzle-engines/tectonic';
 *
 * const game = play(newGame(generate().puzzle), { kind: 'fill-marks' });
 * redo(undo(game)).equals(game); // → true
 * ```
 * @group Playing
 */
export function redo(game: Game): Game {
  return advance(game, (history) => history.redo());
}

function advance(
  game: Game,
  change: (history: GridHistory<Tectonic, Ink>) => GridHistory<Tectonic, Ink>,
): Game {
  const history = historyOf<Tectonic, Move>(checkInstance('game', game, Game, 'a Game'));
  const next = change(history);
  return next === history ? game : new Game(next);
}
