/**
 * Tectonic, also known as Suguru or Kemaru: a zone of n cells holds 1 to n, and equal digits never
 * touch. An immutable grid, a solver that proves uniqueness, hints and grades, a seeded generator up
 * to 100×100, and saved games.
 *
 * @module puzzle-engines/tectonic
 */

export type { CountOptions, CountResult, SolveOptions } from '../digits/solving.js';
export { colorZones } from './color-zones.js';
export { conflicts, isSolved, type Conflict } from './conflicts.js';
export type { ClueRows, Color, LabelRows } from './contents.js';
export {
  countSolutions,
  countSolutionsAsync,
  solutions,
  solve,
  solveAsync,
  type SolveResult,
} from './solve.js';
export { fromLabels, Tectonic } from './tectonic.js';
export { format, formatGame, type FormatOptions } from './text/format.js';
export { parse, parseAll, parseGame, type ParseOptions } from './text/parse.js';
export type { House } from './zones.js';
