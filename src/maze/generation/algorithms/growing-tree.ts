// The growing tree: keep a list of the cells that may have unseen neighbours, and grow from the
// newest, with a chance of `bias`, or else from any. A finished cell leaves a hole in the list, so
// that the others keep their order, and the holes are swept out when they are half of it.

import { NO_CELL } from '../../grid.js';
import type { Work } from '../../work.js';
import type { Carver } from '../carver.js';

interface ActiveList {
  readonly cells: Int32Array;
  length: number;
  holes: number;
}

export function* growingTree(carver: Carver, bias: number): Work {
  const list = { cells: new Int32Array(carver.cellCount), length: 1, holes: 0 };
  list.cells[0] = carver.plant();
  const threshold = Math.round(bias * 2 ** 30);
  for (; list.length > 0; yield carver.slice) grow(carver, list, threshold);
}

function grow(carver: Carver, list: ActiveList, threshold: number): void {
  const { grid, random, slice } = carver;
  const { cells } = list;
  for (let step = 0; step < slice && list.length > 0; step++) {
    let chosen = list.length - 1;
    if (random.next() >>> 2 >= threshold) {
      do chosen = random.below(list.length);
      while (cells[chosen] === NO_CELL);
    }
    const sides = grid.unseenSides(cells[chosen]!);
    if (sides === 0) remove(list, chosen);
    else cells[list.length++] = carver.enter(cells[chosen]!, carver.pickSide(sides));
  }
}

/** The last place of the list is never a hole. */
function remove(list: ActiveList, index: number): void {
  const { cells } = list;
  cells[index] = NO_CELL;
  list.holes++;
  while (list.length > 0 && cells[list.length - 1] === NO_CELL) {
    list.length--;
    list.holes--;
  }
  if (2 * list.holes <= list.length) return;
  let kept = 0;
  for (let i = 0; i < list.length; i++) if (cells[i] !== NO_CELL) cells[kept++] = cells[i]!;
  list.length = kept;
  list.holes = 0;
}
