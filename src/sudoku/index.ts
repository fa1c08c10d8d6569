/**
 * Sudoku from 4×4 to 25×25, with boxes or irregular regions and optional diagonals: an immutable
 * grid, a solver that proves uniqueness, hints and grades by the rules that people use, a seeded
 * generator, and the common text formats.
 *
 * ![A Sudoku with a hint drawn on it](../../docs/pictures/theme-usual.svg)
 *
 * @module puzzle-engines/sudoku
 */

export type {
  ExplanationOf,
  GradeResultOf,
  HintResultOf,
  MistakesResult,
  NextDigitResultOf,
} from '../digits/explaining/results.js';
export type { Difficulty } from '../digits/explaining/rule.js';
export type { Candidate, Consequence, Link, StepOf, Trial } from '../digits/explaining/step.js';
export type { GameOf } from '../digits/game/game.js';
export type { MoveOf } from '../digits/game/move.js';
export type {
  CountOptions,
  CountResult,
  SolveOptions,
  SolveResultOf,
} from '../digits/solving/solve.js';
export { SudokuCell } from './cell.js';
export { conflicts, isSolved, type Conflict } from './conflicts.js';
export { Game, newGame, play, redo, undo, type Move } from './game.js';
export {
  generate,
  generateAsync,
  type Generated,
  type GenerateOptions,
} from './generation/generate.js';
export type { Symmetry } from './generation/symmetry.js';
export type { House } from './houses.js';
export { apply } from './explaining/apply.js';
export { describe, type DescribeOptions } from './explaining/describe.js';
export { grade, gradeAsync, type GradeResult } from './explaining/grade.js';
export {
  explain,
  explainAsync,
  hint,
  hintAsync,
  type Explanation,
  type HintResult,
} from './explaining/hint.js';
export {
  mistakes,
  mistakesAsync,
  nextDigit,
  nextDigitAsync,
  type NextDigitResult,
} from './explaining/next-digit.js';
export type { Rule, Step } from './explaining/step.js';
export type { Shape, ShapeOptions } from './shape.js';
export {
  solveByHypothesis,
  solveByHypothesisAsync,
  type HypothesisResult,
  type TraceEvent,
} from './solving/hypothesis.js';
export {
  countSolutions,
  countSolutionsAsync,
  solutions,
  solve,
  solveAsync,
  type SolveResult,
} from './solving/solve.js';
export { Sudoku } from './sudoku.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export type { Symbols } from './text/alphabet.js';
export type { ParsedPuzzle } from './text/cells.js';
export { format, type FormatOptions } from './text/format.js';
export { parse, parseAll, parseEach } from './text/parse.js';
export { PuzzleReader } from './text/reader.js';
export type { ParseOptions, Style } from './text/settings.js';
export type { ClueCount } from '../digits/generation/clue-count.js';
