// A tiling in several pieces. No number tells of the cells that lie apart from the first click's piece,
// so a board needs no guess only if they are all mines, or if they are all safe and `count` proves it.
// Repair fills them with mines, but only on a crowded board. Otherwise a draw must leave them free.

import type { Task } from '../../../core/driver.js';
import type { GenerateRequest } from '../../generation/request.js';
import { COUNT } from '../../rules.js';
import { isPauseDue } from '../../solving/budget.js';
import type { SolverGrid } from '../../solving/grid.js';

/** The default budget pays for a few hundred thousand draws, which would miss a chance this small. */
const SMALLEST_CHANCE = 2 ** -25;
/** A search that is expected to draw no more cells than this nearly always ends within that budget. */
const CELLS_WITHIN_REACH = 20_000_000;

/** The cells that no chain of touching cells joins to `start`. */
export function* countCellsApart(grid: SolverGrid, start: number): Task<number> {
  const isJoined = new Uint8Array(grid.length);
  isJoined[start] = 1;
  const joined = [start];
  for (const [i, cell] of joined.entries()) {
    for (const offset of grid.offsetsAt(cell)) {
      if (!isJoined[cell + offset]) joined.push(cell + offset);
      isJoined[cell + offset] = 1;
    }
    if (isPauseDue(i)) yield;
  }
  return grid.cellCount - joined.length;
}

/** Whether the search will find a board, with `apart` cells in the other pieces. */
export function prospectOfPieces(
  grid: SolverGrid,
  start: number,
  apart: number,
  { mines, firstClick, maxLevel }: GenerateRequest,
): 'impossible' | 'hopeless' | 'unlikely' | 'likely' {
  const room = grid.cellCount - 1 - (firstClick === 'safe' ? 0 : grid.offsetsAt(start).length);
  const canBeFree = maxLevel === COUNT && mines <= room - apart;
  if (!canBeFree && mines < apart) return 'impossible';

  let chance = 1;
  for (let laid = 0; laid < mines && chance >= SMALLEST_CHANCE; laid++) {
    chance *= (room - apart - laid) / (room - laid);
  }
  const canBeFilled = mines >= apart && 3 * mines >= room;
  if (chance < SMALLEST_CHANCE && !canBeFilled) return 'hopeless';
  // Past a quarter of mines, few draws need no guess, and repair moves mines to the other pieces.
  const isSparse = canBeFree && 4 * mines <= grid.cellCount - apart;
  return isSparse && grid.cellCount / chance <= CELLS_WITHIN_REACH ? 'likely' : 'unlikely';
}
