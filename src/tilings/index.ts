/**
 * Square, hexagonal, triangular and round grids, and any graph, as one immutable {@link Tiling}. Mazes
 * and Minesweeper are made on them by `puzzle-engines/maze/tilings` and
 * `puzzle-engines/minesweeper/tilings`.
 *
 * ![A maze on hexagons](../../docs/pictures/tiling-hex.svg)
 *
 * The manual's page on [tilings](../../docs/tilings.md) has a picture of each kind.
 *
 * @module puzzle-engines/tilings
 */

export type { TilingKind } from './definition.js';
export {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  triangleTiling,
  type GridOptions,
  type PolarOptions,
} from './kinds.js';
export type { Bounds } from './shapes/shape.js';
export { Tiling } from './tiling.js';
