/**
 * No-guess Minesweeper on hexagons, triangles, rings, boards that wrap, and any graph. A cell is a
 * number from 0, and an open cell counts the mines in the cells that touch it. A
 * {@link TilingBoard} is where the mines are, and a {@link TilingPosition} is what the player sees.
 *
 * ![Minesweeper on hexagons, with a hint](../../../docs/pictures/tiling-mines-hex.svg)
 *
 * The manual's page on [tilings](../../../docs/tilings.md#minesweeper) plays a game.
 *
 * @module puzzle-engines/minesweeper/tilings
 */

export { TilingBoard } from './board.js';
export { toSvg, type TilingDrawOptions } from './drawing/svg.js';
export { describe, type TilingDescribeOptions } from './explaining/describe.js';
export { hint, hintAsync, type TilingHintResult } from './explaining/hint.js';
export type { TilingDeduction, TilingNumber, TilingStep } from './explaining/step.js';
export {
  generate,
  generateAsync,
  type TilingGenerated,
  type TilingGenerateOptions,
} from './generation/generate.js';
export { chord, reveal, toggleFlag, type MoveResult } from './play.js';
export { TilingPosition } from './position.js';
export {
  probabilities,
  probabilitiesAsync,
  type TilingProbabilitiesResult,
} from './solving/probabilities.js';
export { solve, solveAsync } from './solving/solve.js';
