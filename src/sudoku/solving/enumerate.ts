// Picks the search that suits a grid.

import { Search, type Enumerator } from '../../digits/search.js';
import { mapSolutions } from '../../digits/solving.js';
import { layoutOf } from '../houses.js';
import { allowedMasks, gridOf, type Sudoku } from '../sudoku.js';
import { encodeDigits } from '../symbols.js';

/** The solutions of the grid as it stands: its player's digits and pencil marks count. */
export function enumerate(grid: Sudoku): Enumerator<Sudoku> {
  const { shape } = grid;
  const search = new Search(layoutOf(shape)).start(allowedMasks(grid));
  return mapSolutions(search, (digits) => gridOf(shape, encodeDigits(digits)));
}
