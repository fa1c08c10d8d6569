// A Sudoku's share code: its shape, then its contents.

import {
  chooseFlag,
  CODE_START,
  findCodes,
  readCode,
  writeCode,
  type Choose,
} from '../../digits/share-code/envelope.js';
import { carryAreas, carryContents } from '../../digits/share-code/parts.js';
import { encodeDigits } from '../../digits/symbols.js';
import { layoutOf } from '../houses.js';
import { MAX_SIZE, regionOf, resolveShape, type Shape } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { STATISTIC, type SudokuForm } from './cells.js';

export const CODE: SudokuForm = {
  name: 'a share code',
  styles: ['code'],
  locator: CODE_START,
  listNote: STATISTIC,
  claims: (line) => findCodes(line).length > 0,
  read: ({ first }) => ({ puzzle: readCode('S', findCodes(first), carryGrid), symbols: '1-G' }),
};

export function toCode(grid: Sudoku): string {
  return writeCode('S', (choose) => carryGrid(choose, grid));
}

export function carryGrid(choose: Choose, grid?: Sudoku): Sudoku {
  const shape = carryShape(choose, grid?.shape);
  const { clues, digits, marks } = carryContents(choose, layoutOf(shape), shape.size, grid);
  return gridOf(shape, clues, digits, marks);
}

function carryShape(choose: Choose, shape?: Shape): Shape {
  const size = choose(MAX_SIZE + 1, shape?.size);
  const diagonals = chooseFlag(choose, shape?.diagonals);
  const boxWidth = choose((size >> 1) + 1, shape?.boxWidth ?? 0);
  if (boxWidth > 0) return resolveShape(size, { boxWidth, diagonals });

  // A region may be in several pieces, so each area says which region it belongs to.
  const areas = carryAreas(choose, { width: size, height: size, largest: size }, shape?.regions);
  const regionOfArea: number[] = [];
  const regions = areas.map((area, cell) => {
    return (regionOfArea[area] ??= choose(size, shape && regionOf(shape, cell)));
  });
  return resolveShape(size, { regions: encodeDigits(regions), diagonals });
}
