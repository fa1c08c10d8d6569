// Requests that a tiling rules out, however large it is.

import type { GenerateRequest } from '../../generation/request.js';
import { SINGLE } from '../../rules.js';
import { neighboursOf, type SolverGrid } from '../../solving/grid.js';

/** Why no board with a 0 at the first click can meet the request, or null if the tiling doesn't tell. */
export function obstacleToZero(
  grid: SolverGrid,
  start: number,
  apart: number,
  { mines, minLevel }: GenerateRequest,
): string | null {
  if (apart === 0 && mines === 0 && minLevel > SINGLE)
    return 'with no mines, the first click clears the board';
  const multiple = twinMultiple(grid, [start, ...neighboursOf(grid, start)]);
  if (multiple <= 1 || mines % multiple === 0) return null;
  return `no number tells some cells apart, so the mines must be a multiple of ${multiple}`;
}

/**
 * Cells with the same surroundings are twins, as in each column of a board that is two rows high.
 * They leave a coin flip unless all or none are mines. This gives the greatest common divisor of the
 * sizes of the sets of twins outside the opening. On most tilings, the first cell shows it to be 1.
 */
function twinMultiple(grid: SolverGrid, opening: readonly number[]): number {
  let multiple = 0;
  for (let cell = 0; cell < grid.cellCount && multiple !== 1; cell++) {
    if (opening.includes(cell)) continue;
    const around = [cell, ...neighboursOf(grid, cell)];
    const isTwin = (other: number): boolean => {
      const theirs = neighboursOf(grid, other);
      return theirs.length + 1 === around.length && theirs.every((it) => around.includes(it));
    };
    multiple = greatestCommonDivisor(multiple, around.filter(isTwin).length);
  }
  return multiple;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
