/**
 * Mazes on hexagons, triangles, rings or any graph, from `puzzle-engines/tilings`. Their passages can
 * weave over and under one another, and their pictures are fit to print.
 *
 * ![A round maze with its solution](../../../docs/pictures/tiling-polar.svg)
 *
 * The manual's page on [tilings](../../../docs/tilings.md) has a picture of each kind.
 *
 * @module puzzle-engines/maze/tilings
 */

export type { Metrics } from '../solving/metrics.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export { generate, generateAsync, type Generated } from './generation/generate.js';
export { algorithms, type Algorithm, type GenerateOptions } from './generation/request.js';
export { TilingMaze } from './maze.js';
export type { Crossing } from './passages.js';
export { distances, type DistanceField } from './solving/distances.js';
export { metrics } from './solving/metrics.js';
export { solve, solveAsync, type SolveOptions, type SolveResult } from './solving/solve.js';
