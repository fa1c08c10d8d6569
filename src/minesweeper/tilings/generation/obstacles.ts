// Orders that the tiling alone rules out, however large it is.

import type { Task } from '../../../core/driver.js';
import { mustShowZero, NO_ROOM_FOR_ZERO } from '../../generation/first-click.js';
import type { Site } from '../../generation/order.js';
import type { Recipe } from '../../generation/recipe.js';
import type { Layout } from '../../solving/layout.js';

const CELLS_PER_PAUSE = 16_384;
/** The default budget pays for a few hundred thousand draws, which would miss a chance this small. */
const SMALLEST_CHANCE = 2 ** -25;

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
 * Why no board can meet the order, or null if the tiling doesn't tell. `apart` cells lie in other
 * pieces of it than the first click.
 */
export function obstacleTo(
  site: Site,
  mines: number,
  apart: number,
  recipe: Recipe,
): string | null {
  const {
    field: { grid },
    start,
  } = site;
  if (apart === 0 && mines === 0 && recipe.minRule !== 'single')
    return 'with no mines, the first click clears the board';
  const opening = surroundingsOf(grid, start);
  if (mustShowZero(grid.cellCount, mines, opening.length - 1, recipe.firstClick)) {
    if (mines > grid.cellCount - opening.length) return NO_ROOM_FOR_ZERO;
    const multiple = twinMultiple(grid, opening);
    if (multiple > 1 && mines % multiple > 0) {
      return `no number tells some cells apart, so the mines must be a multiple of ${multiple}`;
    }
  }
  // No number tells of another piece. Its cells must all be mines, or `count` must prove them all safe.
  const room = grid.cellCount - site.keptFree.length;
  if (mines >= apart || (recipe.maxRule === 'count' && mines <= room - apart)) return null;
  return `the tiling is in several pieces, and no number could tell of the ${apart} cells in the others`;
}

/**
 * Whether the search would spend its budget in vain on a tiling in several pieces. The others must
 * be left free by chance, or be filled by repair, which happens only on a crowded board.
 */
export function isOutOfReach({ field, keptFree }: Site, mines: number, apart: number): boolean {
  const room = field.grid.cellCount - keptFree.length;
  if (mines >= apart && 3 * mines >= room) return false;
  let chance = 1;
  for (let laid = 0; laid < mines && chance >= SMALLEST_CHANCE; laid++) {
    chance *= (room - apart - laid) / (room - laid);
  }
  return chance < SMALLEST_CHANCE;
}

/** The cell, and those that touch it. */
function surroundingsOf(layout: Layout, cell: number): number[] {
  return [cell, ...layout.offsetsAt(cell).map((offset) => cell + offset)];
}

/**
 * Cells with the same surroundings are twins, as in each column of a board that is two rows high.
 * They leave a coin flip unless all or none are mines. This gives the greatest common divisor of the
 * sizes of the sets of twins outside the opening. On most tilings, the first cell shows it to be 1.
 */
function twinMultiple(layout: Layout, opening: readonly number[]): number {
  let multiple = 0;
  for (let cell = 0; cell < layout.cellCount && multiple !== 1; cell++) {
    if (opening.includes(cell)) continue;
    const around = surroundingsOf(layout, cell);
    const isTwin = (other: number): boolean => {
      const offsets = layout.offsetsAt(other);
      return (
        offsets.length + 1 === around.length &&
        offsets.every((offset) => around.includes(other + offset))
      );
    };
    for (let size = around.filter(isTwin).length; size > 0;)
      [multiple, size] = [size, multiple % size];
  }
  return multiple;
}
