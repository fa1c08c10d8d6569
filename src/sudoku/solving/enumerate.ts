// Picks the search that suits a grid: the kernel for the classic 9×9, and else the general search.

import { allowedMasks } from '../../digits/contents.js';
import { searchFrom, type Enumerator } from '../../digits/solving/search.js';
import { mapSolutions } from '../../digits/solving/solve.js';
import { encodeDigits } from '../../digits/symbols.js';
import { layoutOf } from '../houses.js';
import { KernelSearch } from '../kernel/search.js';
import { isClassic } from '../shape.js';
import { checkSudoku, gridOf, type Sudoku } from '../sudoku.js';

/**
 * The kernel learns nothing from failure, so a sparse grid can trap it for minutes. If it has no first
 * solution after this many steps, several times what the hardest puzzles take, the general search
 * takes over.
 */
const MOST_KERNEL_STEPS = 50_000;

let reusedSearch: KernelSearch | undefined;

/** The solutions of the grid as it stands: its player's digits and pencil marks count. */
export function enumerate(grid: Sudoku): Enumerator<Sudoku> {
  return isClassic(checkSudoku(grid).shape)
    ? onKernel(grid, new KernelSearch())
    : onGeneralSearch(grid);
}

/** The same for a caller that is done before any other can start, which saves setting its frames aside. */
export function enumerateAtOnce(grid: Sudoku): Enumerator<Sudoku> {
  if (!isClassic(checkSudoku(grid).shape)) return onGeneralSearch(grid);
  return onKernel(grid, (reusedSearch ??= new KernelSearch()));
}

function onKernel(grid: Sudoku, kernel: KernelSearch): Enumerator<Sudoku> {
  const { shape, digits, marks } = grid;
  kernel.start(digits);
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== 0) kernel.strikeDigits(cell, ~marks[cell]!);
  }
  let mostSteps = MOST_KERNEL_STEPS;
  let fallback: Enumerator<Sudoku> | undefined;
  return {
    advance(budget) {
      const event = (fallback ?? kernel).advance(budget);
      if (event === 'found') mostSteps = Infinity;
      if (event === 'paused' && budget.steps > mostSteps) fallback ??= onGeneralSearch(grid);
      return event;
    },
    solution: () => fallback?.solution() ?? gridOf(shape, kernel.solution()),
  };
}

export function onGeneralSearch(grid: Sudoku): Enumerator<Sudoku> {
  const search = searchFrom(layoutOf(grid.shape), allowedMasks(grid));
  return mapSolutions(search, (digits) => gridOf(grid.shape, encodeDigits(digits)));
}
