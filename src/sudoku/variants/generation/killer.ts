// A killer with no given digit. Its cages are cut anew where the rules get stuck, until they finish,
// then joined and cut elsewhere until it is hard enough.

import type { Task } from '../../../core/driver.js';
import { layoutOf } from '../../houses.js';
import { Variant } from '../variant.js';
import { asConstraints, cutCages, merge, recut, type Cages } from './cages.js';
import type { Canvas } from './canvas.js';
import type { Judge } from './judge.js';
import { findUnseenSwap, listSwaps } from './swaps.js';

/** Adds cages to a variant with an empty grid. Undefined if this grid resists. */
export function* setKiller(bare: Variant, canvas: Canvas, judge: Judge): Task<Variant | undefined> {
  const draftOf = (cages: Cages): Variant =>
    new Variant(bare.grid, [...asConstraints(canvas, cages), ...bare.constraints]);
  const cells = canvas.allCells();
  let changesLeft = 2 * cells.length;
  const mayChange = (): boolean => changesLeft-- > 0 && !judge.budget.isExhausted;

  const swaps = listSwaps(layoutOf(bare.grid.shape), canvas.digits);
  const withoutSwaps = (first: Cages): Cages => {
    let cages = first;
    for (let i = 0, swap; i < cells.length && (swap = findUnseenSwap(swaps, cages)); i++) {
      cages = recut(canvas, cages, canvas.pick(swap));
    }
    return cages;
  };

  let cages = withoutSwaps(cutCages(canvas));
  let state = yield* judge.firstDeductions(draftOf(cages));
  while (state.openCount > 0) {
    if (!mayChange()) return undefined;
    const open = cells.filter((cell) => state.masks[cell] !== 0);
    const next = withoutSwaps(recut(canvas, cages, canvas.pick(open)));
    if (next === cages) continue;
    const nextState = yield* judge.firstDeductions(draftOf(next));
    if (nextState.countMarks() <= state.countMarks()) [cages, state] = [next, nextState];
  }

  let draft = draftOf(cages);
  for (let isNew = true; !(isNew && (yield* judge.isGood(draft)));) {
    if (!mayChange()) return undefined;
    const cell = canvas.pick(cells);
    const merged = canvas.random.below(2) === 0 ? merge(canvas, cages, cell) : undefined;
    const next = merged ?? recut(canvas, cages, cell);
    const nextDraft = draftOf(next);
    isNew = next !== cages && (yield* judge.isSolvable(nextDraft));
    if (isNew) [cages, draft] = [next, nextDraft];
  }
  return draft;
}
