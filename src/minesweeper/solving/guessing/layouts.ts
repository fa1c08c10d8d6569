// Lists the layouts of mines that fit a position, where there are few.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { mineRanges, NO_EDGE, type Arrangements } from '../arrangements.js';

/** The cells that hold a mine, as a linked list, so that layouts share what they have in common. */
export type MineList = { readonly cell: number; readonly rest: MineList } | null;

/** A layout of the cells that have been passed so far. */
interface PartialLayout {
  readonly node: number;
  readonly minesLeft: number;
  readonly mines: MineList;
}

export const MAX_LAYOUTS = 1000;

/**
 * Every way to lay `mines` on the cells of `arrangements` and in `interior`. Null if there are too
 * many.
 */
export function* listLayouts(
  arrangements: Arrangements,
  interior: readonly number[],
  mines: number,
  budget: Budget,
): Task<MineList[] | null> {
  const { edges, cells: frontier } = arrangements;
  const { fewest, most } = mineRanges(arrangements);
  const cells = frontier.concat(interior);
  let partials: PartialLayout[] = [{ node: 0, minesLeft: mines, mines: null }];
  for (const [layer, cell] of cells.entries()) {
    const interiorAhead = Math.min(interior.length, cells.length - layer - 1);
    const longer: PartialLayout[] = [];
    for (const partial of partials) {
      for (let mine = 0; mine <= 1; mine++) {
        const node = layer < frontier.length ? edges[2 * partial.node + mine]! : partial.node;
        const minesLeft = partial.minesLeft - mine;
        if (node === NO_EDGE) continue;
        if (minesLeft < fewest[node]! || minesLeft > most[node]! + interiorAhead) continue;
        longer.push({
          node,
          minesLeft,
          mines: mine ? { cell, rest: partial.mines } : partial.mines,
        });
      }
    }
    if (longer.length > MAX_LAYOUTS) return null;
    partials = longer;
    if (budget.spend(partials.length)) yield;
  }
  return partials.map((partial) => partial.mines);
}
