// What the verbs of the digit puzzles need from an engine, and the outcomes that they share.

import type { BudgetOptions, Point, Seed, SvgOptions } from '../../index.js';
import type * as sudoku from '../../sudoku/index.js';
import type { Flags, FlagSpecs } from '../flags.js';
import type { GeneratedReport } from '../series.js';

export interface Parsed<Grid> {
  readonly puzzle: Grid;
  readonly line: number;
}

/** The functions that Sudoku, its variants and Tectonic all export, as far as the verbs use them. */
interface DigitLibrary<Grid, Step, Conflict> {
  readonly solve: (grid: Grid, options: sudoku.SolveOptions) => sudoku.SolveResultOf<Grid>;
  readonly countSolutions: (grid: Grid, options: sudoku.CountOptions) => sudoku.CountResult;
  readonly conflicts: (grid: Grid) => readonly Conflict[];
  readonly isSolved: (grid: Grid) => boolean;
  readonly hint: (grid: Grid, options: BudgetOptions) => sudoku.HintResultOf<Step>;
  readonly explain: (grid: Grid, options: BudgetOptions) => sudoku.ExplanationOf<Step>;
  readonly apply: (grid: Grid, step: Step) => Grid;
  readonly grade: (grid: Grid, options: BudgetOptions) => sudoku.GradeResultOf<string>;
}

/** How the answers to one puzzle are written and drawn. */
interface Presenter<Grid, Step, Conflict> {
  readonly text: (grid: Grid) => string;
  readonly picture: (grid: Grid, options: SvgOptions & { step?: Step; solution?: Grid }) => string;
  readonly describe: (step: Step) => string;
  readonly describeConflict: (conflict: Conflict) => string;
  /** What `check` says of a grid that has no conflict and no solution. */
  readonly unsolvable?: string;
}

export interface DigitCommand<Item extends Parsed<Grid>, Grid, Step, Conflict> {
  /** As a picture's title gives it, such as `Sudoku`. */
  readonly name: string;
  readonly library: DigitLibrary<Grid, Step, Conflict>;
  /** The flags of the verbs that write a grid as text, and of those that draw one. */
  readonly textFlags: FlagSpecs;
  readonly pictureFlags: FlagSpecs;
  readonly presenterOf: (item: Item, flags: Flags) => Presenter<Grid, Step, Conflict>;
}

export const VERDICTS = {
  stuck: 'solved: there is nothing left to find',
  multiple: 'multiple: the puzzle has several solutions',
  unsolvable: 'unsolvable: the puzzle has no solution',
  exhausted: 'exhausted: the budget ran out',
};

export const SYMMETRY_FLAG: FlagSpecs = {
  symmetry: { value: 'NAME', help: 'none (the default), rotational, mirror or diagonal' },
};

export const CLUES_AND_RULE_FLAGS: FlagSpecs = {
  clues: { value: 'N|MIN-MAX', help: 'how many clues, such as 36-42' },
  rule: { value: 'NAME', help: 'a rule to practise, such as naked-pair' },
};

/** What `generate` writes. A solution is written as the puzzle is, unless there is `solutionText`. */
export function reportGenerated<Grid>(
  result: { readonly puzzle: Grid; readonly solution: Grid; readonly seed: Seed },
  picture: (grid: Grid, options: SvgOptions & { solution?: Grid }) => string,
  text: (grid: Grid) => string,
  solutionText = text,
): GeneratedReport {
  const { puzzle, solution } = result;
  return {
    json: result,
    text: () => text(puzzle),
    svg: (look) => picture(puzzle, look),
    answer: () => ({
      json: solution,
      text: () => solutionText(solution),
      svg: (look) => picture(puzzle, { ...look, solution }),
    }),
  };
}

/** Cells such as R1C3, whose rows and columns count from 1, as in a hint. */
export function nameCells(cells: readonly Point[]): string {
  return cells.map(({ x, y }) => `R${y + 1}C${x + 1}`).join(', ');
}
