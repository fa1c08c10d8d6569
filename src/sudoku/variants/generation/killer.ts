// A killer with no given digit. Its cages are cut anew where the rules get stuck, until they finish,
// then joined and cut elsewhere until it is hard enough.

import type { Task } from '../../../core/driver.js';
import type { Candidates } from '../../../digits/explaining/candidates.js';
import { layoutOf } from '../../houses.js';
import { Variant } from '../variant.js';
import { Cutter, type Cages } from './cages.js';
import type { Canvas } from './canvas.js';
import type { Judge } from './judge.js';
import { findUnseenSwap, listSwaps, swapBetween, type Swap } from './swaps.js';

/** Adds cages to a variant with an empty grid. Undefined if this grid resists. */
export function* setKiller(bare: Variant, canvas: Canvas, judge: Judge): Task<Variant | undefined> {
  const cutter = new Cutter(canvas, judge.firstLevel === 'easy');
  const draftOf = (cages: Cages): Variant =>
    new Variant(bare.grid, [...cutter.asConstraints(cages), ...bare.constraints]);
  const cells = canvas.allCells();
  let changesLeft = 2 * cells.length;
  const mayChange = (): boolean => changesLeft-- > 0 && !judge.budget.isExhausted;

  const swaps = listSwaps(layoutOf(bare.grid.shape), canvas.digits);
  const withoutSwaps = (start: Cages): Cages => {
    let cages = start;
    for (let i = 0, swap; i < cells.length && (swap = findUnseenSwap(swaps, cages)); i++) {
      cages = cutter.recut(cages, canvas.pick(swap.cells));
    }
    return cages;
  };

  const first = cutter.cutAll();
  if (!first) return undefined;
  let cages = withoutSwaps(first);
  let draft = draftOf(cages);
  let state = yield* deduceAndLearn(draft, canvas, judge, swaps);
  while (state.openCount > 0) {
    if (!mayChange()) return undefined;
    const open = cells.filter((cell) => state.masks[cell] !== 0);
    const hasSwap = findUnseenSwap(swaps, cages) !== undefined;
    const next = withoutSwaps(hasSwap ? cages : cutter.recut(cages, canvas.pick(open)));
    if (next === cages) continue;
    const nextDraft = draftOf(next);
    const nextState = yield* deduceAndLearn(nextDraft, canvas, judge, swaps);
    if (nextState.countMarks() <= state.countMarks())
      [cages, draft, state] = [next, nextDraft, nextState];
  }

  for (let isNew = true; !(isNew && (yield* judge.isGood(draft)));) {
    if (!mayChange()) return undefined;
    const cell = canvas.pick(cells);
    const merged = canvas.random.below(2) === 0 ? cutter.merge(cages, cell) : undefined;
    const next = merged ?? cutter.recut(cages, cell);
    const nextDraft = draftOf(next);
    isNew = next !== cages && (yield* judge.isSolvable(nextDraft));
    if (isNew) [cages, draft] = [next, nextDraft];
  }
  return draft;
}

/** Where the first rules stop. The draft's other solutions join the swaps, which no later cut may allow. */
function* deduceAndLearn(
  draft: Variant,
  { digits }: Canvas,
  judge: Judge,
  swaps: Swap[],
): Task<Candidates> {
  const state = yield* judge.firstDeductions(draft);
  const found = (yield* judge.fewSolutions(draft, state)).map((other) =>
    swapBetween(digits, other),
  );
  swaps.push(...found.filter(({ cells }) => cells.length > 0));
  return state;
}
