// Orders that the tiling alone rules out, however large it is.

import type { Task } from '../../../core/driver.js';
import type { Recipe } from '../../generation/recipe.js';
import type { Layout } from '../../solving/layout.js';

const CELLS_PER_PAUSE = 16_384;

/** The cells that no chain of touching cells joins to `start`. */
export function* countCellsApart(layout: Layout, start: number): Task<number> {
  const isJoined = new Uint8Array(layout.length);
  isJoined[start] = 1;
  const joined = [start];
  for (const [i, cell] of joined.entries()) {
    for (const offset of layout.offsetsAt(cell)) {
      if (!isJoined[cell + offset]) joined.push(cell + offset);
      isJoined[cell + offset] = 1;
    }
    if (i % CELLS_PER_PAUSE === 0) yield;
  }
  return layout.cellCount - joined.length;
}

/**
 * Why no board can meet the order, or null if the counts don't tell. Of the `room` cells that may
 * hold a mine, `apart` lie in other pieces of the tiling than the first click.
 */
export function obstacleTo(
  mines: number,
  room: number,
  apart: number,
  { minRule, maxRule }: Recipe,
): string | null {
  if (apart === 0) {
    const isTooEasy = mines === 0 && minRule !== 'single';
    return isTooEasy ? 'with no mines, the first click clears the board' : null;
  }
  // No number tells of another piece. Its cells must all be mines, or `count` must prove them all safe.
  const canAllBeMines = mines >= apart;
  const canAllBeSafe = maxRule === 'count' && mines <= room - apart;
  if (canAllBeMines || canAllBeSafe) return null;
  return `the tiling is in several pieces, and no number could tell of the ${apart} cells in the others`;
}
