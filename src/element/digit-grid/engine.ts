// What the element asks of Sudoku and of Tectonic. Each engine only gets back its own values.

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
import type { Dictionary } from '../shared/words.js';

export interface Grid {
  readonly digits: string;
  readonly marks: readonly number[];
  digitAt(cell: Point): number | undefined;
  isClue(cell: Point): boolean;
  marksAt(cell: Point): number[];
  colorAt?(cell: Point): Color;
  peersOf(cell: Point): Point[];
  place(cell: Point, digit: number): Grid;
  toggleMark(cell: Point, digit: number): Grid;
  withCandidates(): Grid;
  withoutMarks(): Grid;
  restart(): Grid;
  equals(other: unknown): boolean;
  toJSON(): Stored;
}

export type Game = GameOf<Grid, Ink>;
export type Move = MoveOf<Grid, Ink>;
export type Step = StepOf<string, unknown>;
export type Detail = 'where' | 'rule' | 'full';

/** How a grid is cut up. A region of n cells holds the digits from 1 to n. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** The box or zone of each cell, in reading order. */
  readonly regions: readonly number[];
  /** Whether a cell's row and column leave its region untold. */
  readonly isIrregular: boolean;
  readonly hasDiagonals: boolean;
}

export interface EngineWords {
  readonly name: string;
  readonly goal: string;
  /** `region` counts from 1. */
  readonly region: (region: number, cells: number) => string;
}

export interface Engine {
  /** It starts the names of the tag, of the events and of the saved format. */
  readonly name: 'sudoku' | 'tectonic';
  readonly words: Dictionary<EngineWords>;
  readonly inks: readonly Color[];
  /** The generator's options that are the engine's own. It throws `AttributeError`. */
  readOptions(element: Attributes): object;
  generateAsync(options: AsyncOptions): Promise<{ readonly puzzle: Grid }>;
  parse(text: string): Grid;
  format(grid: Grid, options: { style: 'code' }): string;
  planOf(grid: Grid): Plan;
  isInHouse(grid: Grid, cell: Point, house: unknown): boolean;
  conflicts(grid: Grid): readonly { readonly cells: readonly Point[] }[];
  newGame(grid: Grid): Game;
  readGame(json: unknown): Game;
  play(game: Game, move: Move): Game;
  undo(game: Game): Game;
  redo(game: Game): Game;
  mistakesAsync(grid: Grid, options: AsyncOptions): Promise<MistakesResult>;
  nextDigitAsync(grid: Grid, options: AsyncOptions): Promise<NextDigitResultOf<Step>>;
  apply(grid: Grid, step: Step): Grid;
  describe(step: Step | string, options: { locale: Locale; detail: Detail }): string;
}

/** For each digit from 1, how many times a finished grid holds it. */
export function quotasOf(plan: Plan): number[] {
  const sizes = regionSizesOf(plan);
  return Array.from(
    { length: Math.max(...sizes) },
    (_, index) => sizes.filter((size) => size > index).length,
  );
}

export function regionSizesOf({ regions }: Plan): number[] {
  const sizes: number[] = [];
  for (const region of regions) sizes[region] = (sizes[region] ?? 0) + 1;
  return sizes;
}

export function cellsOf({ width, height }: Pick<Plan, 'width' | 'height'>): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
}

/** `1` to `9`, then letters. */
export function symbolOf(digit: number): string {
  return digit.toString(36).toUpperCase();
}
