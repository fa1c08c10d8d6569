/**
 * Killer Sudoku and 34 other kinds of constraint, on a Sudoku of any shape: a solver that proves
 * uniqueness, hints and grades by the rules that people use, a seeded generator, the links that
 * setters share, and pictures.
 *
 * ![A killer Sudoku](../../../docs/pictures/variants/killer.svg)
 *
 * @module puzzle-engines/sudoku/variants
 */

export type { Constraint, Kind } from './constraint.js';
export type { About } from './about.js';
export { customConstraint, type CustomRule } from './custom.js';
export { Variant } from './variant.js';
export { describeRules } from './describe-rules.js';
export { parse, parseAll, parseEach, type ParsedPuzzle, type ParseOptions } from './text/parse.js';
export { format, type FormatOptions } from './text/format.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export {
  countSolutions,
  countSolutionsAsync,
  solutions,
  solve,
  solveAsync,
  type SolveResult,
} from './solving/solve.js';
export {
  trueCandidates,
  trueCandidatesAsync,
  type TrueCandidatesResult,
} from './solving/true-candidates.js';
export { conflicts, isSolved, type Conflict } from './conflicts.js';
export type {
  CountOptions,
  CountResult,
  SolveOptions,
  SolveResultOf,
} from '../../digits/solving/solve.js';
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
export { Game, newGame, peersOf, play, redo, undo, type Move } from './game.js';
export {
  contradiction,
  contradictionAsync,
  type ContradictionResult,
} from './explaining/contradiction.js';
export { apply } from './explaining/apply.js';
export { describe } from './explaining/describe.js';
export type { DescribeOptions } from '../explaining/describe.js';
export {
  generate,
  generateAsync,
  type Generated,
  type GenerateOptions,
} from './generation/generate.js';
export type { GeneratedKind } from './generation/kinds.js';
export { grade, gradeAsync, type GradeResult } from './explaining/grade.js';
export type { House } from './explaining/compiled.js';
export type { Bounds, Evidence, Miss, Premise, Sum } from './explaining/evidence.js';
export type { Rule } from './explaining/rulebook.js';
export type { Step } from './explaining/step.js';
