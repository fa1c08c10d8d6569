/**
 * No-guess Minesweeper on hexagons, triangles, rings, boards that wrap, and any graph. A cell is a
 * number from 0, and an open cell counts the mines in the cells that touch it. A
 * {@link TilingBoard} is where the mines are, a {@link TilingPosition} is what the player sees, and a
 * {@link Game} holds both. The functions are those of the square engine.
 *
 * ![Minesweeper on hexagons, with a hint](../../../docs/pictures/tiling-mines-hex.svg)
 *
 * The manual's page on [tilings](../../../docs/tilings.md#minesweeper-on-hexagons-and-other-tilings)
 * plays a game.
 *
 * @module puzzle-engines/minesweeper/tilings
 */

export { TilingBoard } from './board.js';
export { toSvg, type TilingDrawOptions as DrawOptions } from './drawing/svg.js';
export { describe, type TilingDescribeOptions as DescribeOptions } from './explaining/describe.js';
export {
  explain,
  explainAsync,
  type TilingExplanation as Explanation,
} from './explaining/explain.js';
export { grade, gradeAsync } from './explaining/grade.js';
export { hint, hintAsync, type TilingHintResult as HintResult } from './explaining/hint.js';
export type {
  TilingDeduction as Deduction,
  TilingNumber,
  TilingStep as Step,
} from './explaining/step.js';
export { TilingGame as Game, type TilingMove as Move } from './game/game.js';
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
export { review, reviewAsync } from './game/review.js';
export type {
  TilingGameOptions as GameOptions,
  TilingGameSettings as GameSettings,
} from './game/settings.js';
export {
  generate,
  generateAsync,
  type TilingGenerated as Generated,
  type TilingGenerateOptions as GenerateOptions,
} from './generation/generate.js';
export { metrics } from './metrics.js';
export { TilingPosition } from './position.js';
export {
  bestGuess,
  bestGuessAsync,
  type TilingBestGuessResult as BestGuessResult,
} from './solving/best-guess.js';
export {
  probabilities,
  probabilitiesAsync,
  type TilingProbabilitiesResult as ProbabilitiesResult,
} from './solving/probabilities.js';
export { solve, solveAsync } from './solving/solve.js';
export { formatGame, parseGame } from './text/saved-game.js';
