// 3BV on any geometry: a click for each opening, and one for each safe cell that borders none.

import type { Task } from '../../core/driver.js';
import { isPauseDue } from './budget.js';
import type { Minefield } from './minefield.js';

/**
 * The measures of a board that speed players use.
 *
 * @group Solving
 */
export interface Metrics {
  /** 3BV: the fewest clicks that clear the board without chording. */
  readonly bbbv: number;
  /** The connected areas of zeros, each of which one click opens. */
  readonly openings: number;
}

/** Only the cells that `isCounted` accepts are counted, and an opening only if all its zeros are. */
export function* metricsOf(
  { grid, mines, numbers }: Minefield,
  isCounted: (cell: number) => boolean = () => true,
): Task<Metrics> {
  const isOpen = new Uint8Array(grid.length);
  const isZero = (cell: number): boolean => numbers[cell] === 0 && mines[cell] === 0;
  let openings = 0;
  let numbersApart = 0;
  for (let rank = 0; rank < grid.cellCount; rank++) {
    if (isPauseDue(rank)) yield;
    const first = grid.cellOfRank(rank);
    if (!mines[first] && isCounted(first)) numbersApart++;
    if (isOpen[first] || !isZero(first)) continue;
    let isWhole = true;
    isOpen[first] = 1;
    const opened = [first];
    for (let i = 0; i < opened.length; i++) {
      if (isPauseDue(i)) yield;
      const cell = opened[i]!;
      if (isCounted(cell)) numbersApart--;
      else if (isZero(cell)) isWhole = false;
      if (!isZero(cell)) continue;
      for (const offset of grid.offsetsAt(cell)) {
        if (!isOpen[cell + offset] && grid.has(cell + offset)) opened.push(cell + offset);
        isOpen[cell + offset] = 1;
      }
    }
    if (isWhole) openings++;
  }
  return { bbbv: openings + numbersApart, openings };
}
