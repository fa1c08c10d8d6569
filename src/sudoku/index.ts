/**
 * Sudoku from 4×4 to 25×25, with boxes or irregular regions and optional diagonals: an immutable
 * grid, a solver that proves uniqueness, a seeded generator, and the common text formats.
 *
 * @module puzzle-engines/sudoku
 */

export type { CountOptions, CountResult, SolveOptions } from '../digits/solving.js';
export { SudokuCell } from './cell.js';
export { conflicts, isSolved, type Conflict } from './conflicts.js';
export type { House } from './houses.js';
export type { Shape, ShapeOptions } from './shape.js';
export {
  countSolutions,
  countSolutionsAsync,
  solutions,
  solve,
  solveAsync,
  type SolveResult,
} from './solving/solve.js';
export { Sudoku } from './sudoku.js';
export { format } from './text/format.js';
export { parse } from './text/parse.js';
