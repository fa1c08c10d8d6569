// Where a grid breaks the rules.

import { cellAt, type Cell } from '../core/cell.js';
import { cellsByDigit } from '../digits/contents.js';
import { BLANK, digitIn } from '../digits/symbols.js';
import { checkTectonic, type Tectonic } from './tectonic.js';
import { houseAt, membersOf, touching, type House } from './zones.js';

/**
 * A broken rule.
 *
 * @group Playing
 */
export interface Conflict {
  /**
   * The digit is `'repeated'` in a zone, `'too-large'` for its zone, or in two `'touching'` cells of
   * different zones.
   */
  readonly rule: 'repeated' | 'too-large' | 'touching';
  /** The digit at fault. */
  readonly digit: number;
  /** The zone. Null for touching cells. */
  readonly house: House | null;
  /** The cells that hold the digit, in reading order. */
  readonly cells: readonly Cell[];
}

/**
 * Checks that a grid is valid: lists the broken rules, among clues and player's digits alike. They come
 * zone by zone, and then the digits that
 * touch across a border. There is no search, so a grid without conflicts may still have no solution.
 * The time grows with the cells.
 *
 * @throws `TypeError` unless `grid` is a Tectonic.
 * @example
 * ```ts
 * import { conflicts, fromLabels } from 'puzzle-engines/tectonic';
 *
 * const [clash] = conflicts(fromLabels(['AAB', 'AAB'], ['.2.', '..2']));
 * clash.rule; // → 'touching'
 * clash.cells; // → [{ x: 1, y: 0 }, { x: 2, y: 1 }]
 * ```
 * @group Playing
 */
export function conflicts(grid: Tectonic): Conflict[] {
  const { width, height, zones, digits } = checkTectonic(grid);
  const found: Conflict[] = [];
  const note = (rule: Conflict['rule'], house: House | null, cells: readonly number[]): void => {
    const digit = digitIn(digits, cells[0]!);
    found.push({ rule, digit, house, cells: cells.map((cell) => cellAt(cell, width)) });
  };
  membersOf(grid).forEach((members, zone) => {
    for (const [digit, holders] of cellsByDigit(grid, members)) {
      if (holders.length > 1) note('repeated', houseAt(grid, zone), holders);
      if (digit > members.length) note('too-large', houseAt(grid, zone), holders);
    }
  });
  zones.forEach((zone, cell) => {
    if (digits[cell] === BLANK) return;
    for (const other of touching(width, height, cell)) {
      const isClash = other > cell && zones[other] !== zone && digits[other] === digits[cell];
      if (isClash) note('touching', null, [cell, other]);
    }
  });
  return found;
}

/**
 * Whether every cell has a digit and no rule is broken. There is no search: it costs what
 * {@link conflicts} does.
 *
 * @throws `TypeError` unless `grid` is a Tectonic.
 * @example
 * ```ts
 * import { fromLabels, isSolved } from 'puzzle-engines/tectonic';
 *
 * isSolved(fromLabels(['AAB', 'AAB'], ['132', '24.']).place({ x: 2, y: 1 }, 1)); // → true
 * ```
 * @group Playing
 */
export function isSolved(grid: Tectonic): boolean {
  return !checkTectonic(grid).digits.includes(BLANK) && conflicts(grid).length === 0;
}
