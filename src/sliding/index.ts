/**
 * The sliding puzzle (taquin, 15-puzzle) on any rectangle: fair shuffles, hints, the textbook queue
 * and stack searches, shortest solutions up to 4×4, and short ones up to 100×100. Moves are the
 * blank's: `L`, `R`, `D` and `U`.
 *
 * ![A 15-puzzle with its hint](../../docs/pictures/sliding.svg)
 *
 * @module puzzle-engines/sliding
 */

export { SlidingBoard } from './board.js';
export { describe } from './explaining/describe.js';
export { Game, newGame, play, redo, undo, type GameOptions, type Slide } from './game.js';
export {
  generate,
  generateAsync,
  type Generated,
  type GenerateOptions,
} from './generation/generate.js';
export { isSolvable, isSolved, type Goal } from './goal.js';
export {
  hint,
  hintAsync,
  type HintOptions,
  type HintResult,
  type Rule,
  type Step,
} from './explaining/hint.js';
export type { Move } from './moves.js';
export { replay } from './replay.js';
export {
  solve,
  solveAsync,
  type SolveOptions,
  type SolveResult,
  type Strategy,
} from './solving/solve.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export { format, type FormatOptions } from './text/format.js';
export { formatMoves, parseMoves, type Notation, type NotationOptions } from './text/notation.js';
export { parse, parseAll, parseEach, type ParsedPuzzle, type ParseOptions } from './text/parse.js';
export type { GoalName } from './tiles.js';
