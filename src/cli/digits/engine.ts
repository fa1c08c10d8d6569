// What the verbs of the digit puzzles need from an engine, and the outcomes that they share.

import type { BudgetOptions, Point, SvgOptions } from '../../index.js';
import type { CountOptions, CountResult, Difficulty, SolveOptions } from '../../sudoku/index.js';
import type { Flags, FlagSpecs } from '../flags.js';

export interface Parsed<Grid> {
  readonly puzzle: Grid;
  readonly line: number;
}

/** The functions that Sudoku, its variants and Tectonic all export, as far as the verbs use them. */
export interface Library<Grid, Step, Conflict> {
  readonly solve: (
    grid: Grid,
    options: SolveOptions,
  ) =>
    | { readonly status: 'solved'; readonly solution: Grid }
    | { readonly status: 'multiple'; readonly solutions: readonly Grid[] }
    | { readonly status: 'unsolvable' | 'exhausted' };
  readonly countSolutions: (grid: Grid, options: CountOptions) => CountResult;
  readonly conflicts: (grid: Grid) => readonly Conflict[];
  readonly isSolved: (grid: Grid) => boolean;
  readonly hint: (
    grid: Grid,
    options: BudgetOptions,
  ) => { readonly status: 'solved'; readonly step: Step } | { readonly status: Failure };
  readonly explain: (
    grid: Grid,
    options: BudgetOptions,
  ) => { readonly status: 'solved' | Failure; readonly steps: readonly Step[] };
  readonly apply: (grid: Grid, step: Step) => Grid;
  readonly grade: (grid: Grid, options: BudgetOptions) => Grade | { readonly status: Failure };
}

interface Grade {
  readonly status: 'solved';
  readonly difficulty: Difficulty;
  readonly rating: number;
  readonly hardestRule: string;
}

/** How the answers to one puzzle are written and drawn. */
export interface Presenter<Grid, Step, Conflict> {
  readonly text: (grid: Grid) => string;
  readonly picture: (grid: Grid, options: SvgOptions & { readonly step?: Step }) => string;
  /** A solution, drawn so that the clues still stand out. */
  readonly solvedPicture: (solution: Grid, options: SvgOptions) => string;
  readonly describe: (step: Step) => string;
  readonly describeConflict: (conflict: Conflict) => string;
  /** What `check` says of a grid that has no conflict and no solution. */
  readonly unsolvable?: string;
}

export interface DigitEngine<Item extends Parsed<Grid>, Grid, Step, Conflict> {
  /** As a picture's title gives it, such as `Sudoku`. */
  readonly name: string;
  readonly library: Library<Grid, Step, Conflict>;
  /** The flags of the verbs that write a grid as text, and of those that draw one. */
  readonly textFlags: FlagSpecs;
  readonly pictureFlags: FlagSpecs;
  readonly presenterOf: (item: Item, flags: Flags) => Presenter<Grid, Step, Conflict>;
}

type Failure = keyof typeof VERDICTS;

export const VERDICTS = {
  stuck: 'solved: there is nothing left to find',
  multiple: 'multiple: the puzzle has several solutions',
  unsolvable: 'unsolvable: the puzzle has no solution',
  exhausted: 'exhausted: the budget ran out',
};

export const DIFFICULTY_FLAG: FlagSpecs = {
  difficulty: { value: 'NAME', help: 'easy, medium, hard, expert or extreme' },
};

export const SYMMETRY_FLAG: FlagSpecs = {
  symmetry: { value: 'NAME', help: 'none (the default), rotational, mirror or diagonal' },
};

export const CLUES_AND_RULE_FLAGS: FlagSpecs = {
  clues: { value: 'N|MIN-MAX', help: 'how many clues, such as 36-42' },
  rule: { value: 'NAME', help: 'a rule to practise, such as naked-pair' },
};

/** Cells such as R1C3, whose rows and columns count from 1, as in a hint. */
export function nameCells(cells: readonly Point[]): string {
  return cells.map(({ x, y }) => `R${y + 1}C${x + 1}`).join(', ');
}
