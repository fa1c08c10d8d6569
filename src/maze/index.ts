/**
 * Mazes on a grid of walls: eleven generators that go around any {@link Mask}, braiding, shortest
 * paths and distances, pictures and tile maps, and the files of the 42 school's A-Maze-ing project.
 *
 * ![A maze with rooms](../../docs/pictures/maze-rooms.svg)
 *
 * @module puzzle-engines/maze
 */

export { audit } from './amazeing/audit.js';
export { parseConfig, type Config } from './amazeing/config.js';
export { Pattern42 } from './amazeing/pattern42.js';
export type { Audit, Problem, ProblemKind } from './amazeing/report.js';
export type { Area } from './area.js';
export type { PathOptions } from './drawing/picture.js';
export { toSvg, type DrawOptions } from './drawing/svg.js';
export { toTiled, type TiledOptions } from './drawing/tiled.js';
export { fromTiles, tilesOf, toTiles, type TileOptions } from './drawing/tiles.js';
export type { WallEdit } from './edits.js';
export type { EndOptions } from './ends.js';
export { generate, generateAsync, type Generated } from './generation/generate.js';
export { algorithms, type Algorithm } from './generation/names.js';
export type { GenerateOptions } from './generation/request.js';
export { streamRows, type RowStream, type StreamOptions } from './generation/stream.js';
export { traceGenerate, type GenerateTrace } from './generation/trace.js';
export { Mask } from './mask.js';
export { Maze } from './maze.js';
export { distances, type DistanceField } from './solving/distances.js';
export { longestPath, longestPathAsync, type LongestPathResult } from './solving/longest-path.js';
export { metrics, type Metrics } from './solving/metrics.js';
export { pathCells } from './solving/path.js';
export {
  solve,
  solveAsync,
  traceSolve,
  type SolveOptions,
  type SolveResult,
  type SolveTrace,
  type Visit,
} from './solving/solve.js';
export { format, type FormatOptions } from './text/format.js';
export { parseMask, type ParseMaskOptions } from './text/mask-art.js';
export { parse, type ParseOptions } from './text/parse.js';
