/**
 * Tectonic, also known as Suguru or Kemaru: a zone of n cells holds 1 to n, and equal digits never
 * touch. An immutable grid, a solver that proves uniqueness, hints and grades, a seeded generator up
 * to 100×100, and saved games.
 *
 * ![A 9×6 Tectonic with tinted zones](../../docs/pictures/tectonic-puzzle.svg)
 *
 * @module puzzle-engines/tectonic
 */

export type { DescribeOptions } from '../digits/explaining/describe.js';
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
export { colorZones } from './drawing/color-zones.js';
export { conflicts, isSolved, type Conflict } from './conflicts.js';
export type { ClueRows, LabelRows } from './checks.js';
export type { Color } from './contents.js';
export { apply } from './explaining/apply.js';
export { describe } from './explaining/describe.js';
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
export type { Rule, Step } from './explaining/rulebook.js';
export { Game, newGame, play, redo, undo, type Ink, type Move } from './game.js';
export {
  generate,
  generateAsync,
  type Generated,
  type GenerateOptions,
} from './generation/generate.js';
export {
  countSolutions,
  countSolutionsAsync,
  solutions,
  solve,
  solveAsync,
  type SolveResult,
} from './solving/solve.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export { fromLabels } from './from-labels.js';
export { Tectonic } from './tectonic.js';
export { format, formatGame, type FormatOptions } from './text/format.js';
export {
  parse,
  parseAll,
  parseEach,
  parseGame,
  type ParsedPuzzle,
  type ParseOptions,
} from './text/parse.js';
export type { House } from './zones.js';
export type { ClueCount } from '../digits/generation/clue-count.js';
