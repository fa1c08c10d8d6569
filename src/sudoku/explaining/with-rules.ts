// A Sudoku as the shared `hint`, `explain` and `grade` take it.

import { hasAtMostOne, lowestDigit } from '../../digits/bits.js';
import type { GridWithRules } from '../../digits/explaining/jobs.js';
import { workingGridOf } from '../../digits/explaining/working-grid.js';
import type { Enumerator } from '../../digits/solving/search.js';
import { mapSolutions } from '../../digits/solving/solve.js';
import { decodeDigits, encodeDigits } from '../../digits/symbols.js';
import { houseAt, layoutOf, type House } from '../houses.js';
import type { Shape } from '../shape.js';
import { enumerate } from '../solving/enumerate.js';
import { checkSudoku, gridOf, type Sudoku } from '../sudoku.js';
import { rulebook } from './rulebook.js';
import type { Rule } from './step.js';

export function withRules(grid: Sudoku): GridWithRules<Rule, House> {
  const { size, shape } = checkSudoku(grid);
  return {
    ...workingGridOf(grid, layoutOf(shape), size),
    houseAt: (house) => houseAt(size, house),
    rules: rulebook(),
    search: (allowed) => search(shape, allowed),
  };
}

function search(shape: Shape, allowed: Int32Array): Enumerator<Uint8Array> {
  const digits = encodeDigits(allowed.map((mask) => (hasAtMostOne(mask) ? lowestDigit(mask) : 0)));
  const marks = [...allowed].map((mask) => (mask < 0 || hasAtMostOne(mask) ? 0 : mask));
  const solutions = enumerate(gridOf(shape, digits, digits, marks));
  return mapSolutions(solutions, (solution) => decodeDigits(solution.digits));
}
