// What the element asks of Minesweeper on squares and on hexagons. The page knows a cell by its row
// and column, and each engine only gets back its own values.

import type { AsyncOptions, BudgetOptions, Locale, Point } from '../../index.js';
import type * as squares from '../../minesweeper/index.js';
import type * as tilings from '../../minesweeper/tilings/index.js';
import type { MinesweeperTiling } from './messages.js';

export type Game = squares.Game | tilings.Game;
export type Move = squares.Move | tilings.Move;
export type Step = squares.Step | tilings.Step;
export type Guess = squares.BestGuessResult | tilings.BestGuessResult;
export type Detail = 'where' | 'rule' | 'full';
/** A cell as an engine knows it. */
export type Place = Point | number;

export type Sides = Omit<squares.Size, 'mines'>;
export type GameOptions = squares.GameOptions & squares.Size;

/** A move, with its cell as the page knows it. */
export interface Action extends Point {
  readonly kind: Move['kind'];
}

export interface Engine {
  readonly tiling: MinesweeperTiling;
  newGame(options: GameOptions): Game;
  sidesOf(game: Game): Sides;
  /** The most cells that a first click and those around it can be. */
  largestOpeningOf(sides: Sides): number;
  placeOf(game: Game, cell: Point): Place;
  cellOf(game: Game, place: Place): Point;
  moveOf(game: Game, action: Action): Move;
  actionOf(game: Game, move: Move): Action;
  placesAround(game: Game, cell: Point): Place[];
  viewAt(game: Game, place: Place): squares.GameCellView;
  play(game: Game, move: Move): Game;
  undo(game: Game): Game;
  reveal(game: Game, place: Place, options: BudgetOptions): Game;
  revealAsync(game: Game, place: Place, options: AsyncOptions): Promise<Game>;
  hint(position: Game['position']): squares.HintResult | tilings.HintResult;
  bestGuess(position: Game['position']): Guess;
  describe(subject: Step | Guess, options: { locale: Locale; detail?: Detail }): string;
}
