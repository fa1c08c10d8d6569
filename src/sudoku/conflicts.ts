// Where a grid breaks the rules.

import { cellAt, type Cell } from '../core/cell.js';
import { cellsByDigit } from '../digits/contents.js';
import { BLANK } from '../digits/symbols.js';
import { houseAt, layoutOf, type House } from './houses.js';
import { checkSudoku, type Sudoku } from './sudoku.js';

/**
 * A digit that stands more than once in a house.
 *
 * @group Playing
 */
export interface Conflict {
  /** A Sudoku has one rule to break. */
  readonly rule: 'repeated';
  /** The repeated digit. */
  readonly digit: number;
  /** Where it is repeated. */
  readonly house: House;
  /** The two or more cells that hold it, in reading order. */
  readonly cells: readonly Cell[];
}

/**
 * Checks that a grid is valid: lists the digits that clash, clues and player's digits alike. Rows come
 * first, then columns, regions and diagonals. Two cells that share two houses are listed for each. There
 * is no search, so a grid without conflicts may still have no solution. The time grows with the cells
 * and the digits.
 *
 * @throws `TypeError` unless `grid` is a Sudoku.
 * @example
 * ```ts
 * import { conflicts, parse } from 'puzzle-engines/sudoku';
 *
 * const [clash] = conflicts(parse('1..1............'));
 * clash.house; // → { kind: 'row', index: 0 }
 * clash.cells; // → [{ x: 0, y: 0 }, { x: 3, y: 0 }]
 * ```
 * @group Playing
 */
export function conflicts(grid: Sudoku): Conflict[] {
  const { size, shape } = checkSudoku(grid);
  const found: Conflict[] = [];
  layoutOf(shape).houses.forEach((members, house) => {
    const byRisingDigit = [...cellsByDigit(grid, members)].sort(([a], [b]) => a - b);
    for (const [digit, holders] of byRisingDigit) {
      if (holders.length < 2) continue;
      const cells = holders.map((cell) => cellAt(cell, size));
      found.push({ rule: 'repeated', digit, house: houseAt(size, house), cells });
    }
  });
  return found;
}

/**
 * Whether every cell has a digit and none clashes. There is no search: it costs what {@link conflicts} does.
 *
 * @throws `TypeError` unless `grid` is a Sudoku.
 * @example
 * ```ts
 * import { isSolved, parse } from 'puzzle-engines/sudoku';
 *
 * isSolved(parse('123434122143432.').place({ x: 3, y: 3 }, 1)); // → true
 * ```
 * @group Playing
 */
export function isSolved(grid: Sudoku): boolean {
  return !checkSudoku(grid).digits.includes(BLANK) && conflicts(grid).length === 0;
}
