// What the element asks of Sudoku, its variants and Tectonic. Each engine only gets back its own values.

import type { AsyncOptions, Locale, Point, Stored } from '../../index.js';
import type {
  GameOf,
  MistakesResult,
  MoveOf,
  NextDigitResultOf,
  StepOf,
} from '../../sudoku/index.js';
import type { Color, Ink } from '../../tectonic/index.js';
import type { Attributes } from '../shared/attributes.js';
import type { Complete } from '../shared/messages.js';
import type { Dictionary, HintDetail, SharedWords } from '../shared/words.js';
import type { DigitGridMessages } from './messages.js';

/** What an engine's functions take: the grid itself, or a variant that holds one. */
export interface DigitPuzzle {
  toJSON(): Stored;
}

export interface DigitGrid extends DigitPuzzle {
  readonly digits: string;
  readonly marks: readonly number[];
  digitAt(cell: Point): number | undefined;
  isClue(cell: Point): boolean;
  marksAt(cell: Point): number[];
  colorAt?(cell: Point): Color;
  peersOf(cell: Point): Point[];
  place(cell: Point, digit: number): DigitGrid;
  toggleMark(cell: Point, digit: number): DigitGrid;
  withoutMarks(): DigitGrid;
  restart(): DigitGrid;
  equals(other: unknown): boolean;
}

export type Game = GameOf<DigitGrid, Ink, DigitPuzzle>;
export type Move = MoveOf<DigitGrid, Ink>;
export type Step = StepOf<string, unknown>;

/** How a grid is cut up. A region of n cells holds the digits from 1 to n. */
export interface RegionMap {
  readonly width: number;
  readonly height: number;
  /** The box or zone of each cell, in reading order. */
  readonly regions: readonly number[];
  /** Whether a cell's row and column leave its region untold. */
  readonly isIrregular: boolean;
  readonly hasDiagonals: boolean;
}

export type EngineWords = Complete<Pick<DigitGridMessages, 'name' | 'goal' | 'region'>>;

/** What is drawn under the cells, in place of the grid's plain lines. */
export interface ConstraintsPicture {
  readonly element: SVGElement;
  /** The grid's corner in the picture, and the picture's size. All are counted in cells. */
  readonly box: Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;
  readonly hasCages: boolean;
}

/** How an engine shows the rules that differ from puzzle to puzzle. */
export interface ConstraintsView {
  readonly css: string;
  pictureOf(puzzle: DigitPuzzle): ConstraintsPicture;
  /** For each cell in reading order, what a screen reader says of the constraints on it. */
  mentionsOf(puzzle: DigitPuzzle, words: SharedWords): string[][];
  /** For the help. */
  rulesOf(puzzle: DigitPuzzle, words: SharedWords): Node[];
}

export interface DigitEngine {
  /** It starts the names of the tag, of the events and of the saved format. */
  readonly name: 'sudoku' | 'variant' | 'tectonic';
  readonly words: Dictionary<EngineWords>;
  readonly inks: readonly Color[];
  readonly constraints?: ConstraintsView;
  /** The generator's options that are the engine's own. It throws `AttributeError`. */
  readOptions(element: Attributes): object;
  generateAsync(options: AsyncOptions): Promise<{ readonly puzzle: DigitPuzzle }>;
  parse(text: string): DigitPuzzle;
  format(puzzle: DigitPuzzle, options: { style: 'code' }): string;
  gridOf(puzzle: DigitPuzzle): DigitGrid;
  withGrid(puzzle: DigitPuzzle, grid: DigitGrid): DigitPuzzle;
  regionMapOf(grid: DigitGrid): RegionMap;
  isInHouse(grid: DigitGrid, cell: Point, house: unknown): boolean;
  peersOf(puzzle: DigitPuzzle, cell: Point): Point[];
  conflicts(puzzle: DigitPuzzle): readonly { readonly cells: readonly Point[] }[];
  newGame(puzzle: DigitPuzzle): Game;
  readGame(json: unknown): Game;
  play(game: Game, move: Move): Game;
  undo(game: Game): Game;
  redo(game: Game): Game;
  mistakesAsync(puzzle: DigitPuzzle, options: AsyncOptions): Promise<MistakesResult>;
  nextDigitAsync(puzzle: DigitPuzzle, options: AsyncOptions): Promise<NextDigitResultOf<Step>>;
  apply(puzzle: DigitPuzzle, step: Step): DigitPuzzle;
  describe(step: Step | string, options: { locale: Locale; detail: HintDetail }): string;
}

/** For an engine whose puzzle is its grid. */
export const PLAIN_GRID: Pick<DigitEngine, 'gridOf' | 'withGrid' | 'peersOf'> = {
  gridOf: (grid: DigitGrid) => grid,
  withGrid: (_, grid) => grid,
  peersOf: (grid: DigitGrid, cell) => grid.peersOf(cell),
};

/** The puzzle as the player has it. */
export function playedOf(engine: DigitEngine, game: Game): DigitPuzzle {
  return engine.withGrid(game.start, game.grid);
}

/** The puzzle with its clues alone. */
export function cluesOf(engine: DigitEngine, game: Game): DigitPuzzle {
  return engine.withGrid(game.start, game.grid.restart());
}

/** The game's grid, with every candidate in place of the player's marks. */
export function candidatesOf(engine: DigitEngine, game: Game): DigitGrid {
  return engine.play(game, { kind: 'fill-marks' }).grid;
}

/** For each digit from 1, how many times a finished grid holds it. */
export function quotasOf(regionMap: RegionMap): number[] {
  const sizes = regionSizesOf(regionMap);
  return Array.from(
    { length: Math.max(...sizes) },
    (_, index) => sizes.filter((size) => size > index).length,
  );
}

export function regionSizesOf({ regions }: RegionMap): number[] {
  const sizes: number[] = [];
  for (const region of regions) sizes[region] = (sizes[region] ?? 0) + 1;
  return sizes;
}

export function cellsOf({ width, height }: Pick<RegionMap, 'width' | 'height'>): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
}

/** `1` to `9`, then letters. */
export function symbolOf(digit: number): string {
  return digit.toString(36).toUpperCase();
}
