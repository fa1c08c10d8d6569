// What the element asks of Minesweeper on squares and on hexagons. The page knows a cell by its row
// and column, and each engine only gets back its own values.

import type { AsyncOptions, BudgetOptions, Locale, Point } from '../../index.js';
import type * as squares from '../../minesweeper/index.js';
import type * as tilings from '../../minesweeper/tilings/index.js';
import type { HintDetail } from '../shared/words.js';
import type { MinesweeperTiling } from './messages.js';

export type Game = squares.Game | tilings.Game;
export type Move = squares.Move | tilings.Move;
export type Step = squares.Step | tilings.Step;
export type GuessResult = squares.BestGuessResult | tilings.BestGuessResult;
/** A cell as an engine knows it. */
export type EngineCell = Point | number;

export type Sides = Omit<squares.Size, 'mines'>;
export type GameOptions = squares.GameOptions & squares.Size;

/** A move, with its cell as the page knows it. */
export interface PointMove extends Point {
  readonly kind: Move['kind'];
}

export interface MinesweeperEngine {
  readonly tiling: MinesweeperTiling;
  newGame(options: GameOptions): Game;
  sidesOf(game: Game): Sides;
  /** The most cells that a first click and those around it can be. */
  largestOpeningOf(sides: Sides): number;
  placeOf(game: Game, cell: Point): EngineCell;
  cellOf(game: Game, place: EngineCell): Point;
  moveOf(game: Game, action: PointMove): Move;
  actionOf(game: Game, move: Move): PointMove;
  placesAround(game: Game, cell: Point): EngineCell[];
  viewAt(game: Game, place: EngineCell): squares.GameCellView;
  play(game: Game, move: Move): Game;
  undo(game: Game): Game;
  reveal(game: Game, place: EngineCell, options: BudgetOptions): Game;
  revealAsync(game: Game, place: EngineCell, options: AsyncOptions): Promise<Game>;
  hint(position: Game['position']): squares.HintResult | tilings.HintResult;
  bestGuess(position: Game['position']): GuessResult;
  describe(subject: Step | GuessResult, options: { locale: Locale; detail?: HintDetail }): string;
}
