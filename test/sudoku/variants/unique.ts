import { Sudoku } from '../../../src/sudoku/index.js';
import { cellsOf, naiveSolutions } from './oracle.js';

/** With clues added until the naive solver finds one solution. Undefined if it finds none. */
export function madeUnique(variant) {
  let puzzle = variant.withGrid(variant.grid.restart());
  for (;;) {
    const [first, second] = naiveSolutions(puzzle);
    if (!second) return first && { puzzle, solution: new Sudoku(first, puzzle.grid.shape) };
    const cell = [...first].findIndex((digit, i) => digit !== second[i]);
    puzzle = puzzle.withGrid(
      puzzle.grid.withClue(cellsOf(puzzle.grid.size)[cell], Number(first[cell])),
    );
  }
}
