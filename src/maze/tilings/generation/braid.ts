// Braiding: loops in place of dead ends.

import { degreeOf, neighborAt } from '../../../tilings/adjacency.js';
import { inSpans, SLICE, type Work } from '../../work.js';
import type { TilingCarver } from './carver.js';

/** Removes a share of the dead ends that have a wall to open. The walls of a bridge stay closed. */
export function* braid(carver: TilingCarver, share: number): Work {
  const { table, passages, random } = carver;
  /** The sides by which a dead end could be opened. Any other cell has none. */
  const waysOut = (cell: number): number[] => {
    const sides: number[] = [];
    if (passages.countAt(cell) !== 1) return sides;
    for (let side = 0; side < degreeOf(table, cell); side++) {
      const isBesideBridge = passages.isBridge(neighborAt(table, cell, side));
      if (!passages.isOpen(cell, side) && !isBesideBridge) sides.push(side);
    }
    return sides;
  };

  const deadEnds = new Int32Array(table.cellCount);
  let count = 0;
  const listDeadEnds = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++) if (waysOut(cell).length > 0) deadEnds[count++] = cell;
  };
  yield* inSpans(table.cellCount, listDeadEnds, SLICE);
  // This is `random.shuffle`, with pauses.
  yield* inSpans(count - 1, (from, to) => {
    for (let size = count - from; size > count - to; size--) {
      const chosen = random.below(size);
      [deadEnds[size - 1], deadEnds[chosen]] = [deadEnds[chosen]!, deadEnds[size - 1]!];
    }
  });

  let quota = Math.round(share * count);
  for (let i = 0; quota > 0; i++) {
    if (i % SLICE === 0) yield Math.min(SLICE, quota);
    const cell = deadEnds[i]!;
    const sides = waysOut(cell);
    if (sides.length === 0) continue;
    const meetsDeadEnd = (side: number): boolean =>
      passages.countAt(neighborAt(table, cell, side)) === 1;
    // Opening a wall between two dead ends removes both. That is preferred while two or more must go.
    const wantsTwo = quota > 1;
    const preferred = sides.filter((side) => meetsDeadEnd(side) === wantsTwo);
    const choices = preferred.length > 0 ? preferred : sides;
    const side = choices[random.below(choices.length)]!;
    quota -= meetsDeadEnd(side) ? 2 : 1;
    passages.toggle(cell, side);
  }
}
