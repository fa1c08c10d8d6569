/**
 * No-guess Minesweeper: a generator, a complete solver with hints and exact probabilities, and an
 * immutable game. A {@link Board} is where the mines are, a {@link Position} is what the player sees,
 * and a {@link Game} holds both.
 *
 * ![A game of Minesweeper](../../docs/pictures/mine-sweeper.png)
 *
 * @module puzzle-engines/minesweeper
 */

export { Board } from './board.js';
export type { Difficulty, Grade, Stops } from './difficulty.js';
export { describe } from './explaining/describe.js';
export { explain, explainAsync, type Explanation } from './explaining/explain.js';
export { grade, gradeAsync, type GradeResult } from './explaining/grade.js';
export { hint, hintAsync, type HintResult } from './explaining/hint.js';
export type { MinesweeperDescribeOptions as DescribeOptions } from './explaining/sentences.js';
export type { Deduction, NumberPattern, OpenNumber, Step } from './explaining/step.js';
export type { GameCellView, GameStatus, MinesweeperGame } from './game/base.js';
export type { RevealOptions } from './game/first-reveal.js';
export { Game } from './game/game.js';
export type { Move } from './game/move.js';
export {
  chord,
  newGame,
  play,
  redo,
  replay,
  reveal,
  revealAsync,
  toggleFlag,
  undo,
} from './game/play.js';
export type { ReviewedGuess } from './game/guesses.js';
export { review, reviewAsync, type ReviewResult } from './game/review.js';
export type { GameOptions, GameSettings } from './game/settings.js';
export {
  generate,
  generateAsync,
  type Generated,
  type GenerateOptions,
} from './generation/generate.js';
export type { FirstClick } from './generation/first-click.js';
export type { Method, RecipeOptions } from './generation/options.js';
export type { TargetRange, TargetOptions } from './generation/target.js';
export { metrics } from './metrics.js';
export { Position, type CellView } from './position.js';
export { presets, type Preset, type Size, type SizeOptions } from './presets.js';
export {
  probabilities,
  probabilitiesAsync,
  type Guess,
  type ProbabilitiesResult,
  type ProbabilityRows,
} from './solving/probability/probabilities.js';
export { bestGuess, bestGuessAsync, type BestGuessResult } from './solving/guessing/best-guess.js';
export type { Rule } from './rules.js';
export type { Metrics } from './solving/bbbv.js';
export { solve, solveAsync, type SolveOptions, type SolveResult } from './solving/solve.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export { formatMbf, parseMbf } from './text/mbf.js';
export { formatGame, parseGame } from './text/saved-game.js';
export { format, type FormatOptions } from './text/format.js';
export {
  parse,
  parsePosition,
  type ParseOptions,
  type ParsePositionOptions,
} from './text/parse.js';
