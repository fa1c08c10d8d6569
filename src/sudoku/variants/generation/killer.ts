// A killer with no given digit. Its cages are cut anew where the rules get stuck, until they finish,
// then joined and cut elsewhere until it is hard enough.

import type { Task } from '../../../core/driver.js';
import type { Candidates } from '../../../digits/explaining/candidates.js';
import { layoutOf } from '../../houses.js';
import { Variant } from '../variant.js';
import { CageCutter, type Cages } from './cages.js';
import type { SolutionGrid } from './solution-grid.js';
import type { PuzzleChecker } from './checker.js';
import { findUnseenSwap, listSwaps, swapBetween, type Swap } from './swaps.js';

/** Adds cages to a variant with an empty grid. Undefined if no cages are found for this solution. */
export function* addCages(
  bare: Variant,
  grid: SolutionGrid,
  checker: PuzzleChecker,
): Task<Variant | undefined> {
  const cutter = new CageCutter(grid, checker.firstLevel === 'easy');
  const puzzleOf = (cages: Cages): Variant =>
    new Variant(bare.grid, [...cutter.asConstraints(cages), ...bare.constraints]);
  const cells = grid.allCells();
  let changesLeft = 2 * cells.length;
  const mayChange = (): boolean => changesLeft-- > 0 && !checker.budget.isExhausted;
  const swaps = yield* listSwaps(layoutOf(bare.grid.shape), grid.digits);

  const first = yield* cutter.cutAll();
  if (!first) return undefined;
  let cages = yield* withoutSwaps(first, swaps, cutter);
  let puzzle = puzzleOf(cages);
  let state = yield* deduceAndLearn(puzzle, grid, checker, swaps);
  while (state.openCount > 0) {
    if (!mayChange()) return undefined;
    const open = cells.filter((cell) => state.masks[cell] !== 0);
    const hasSwap = findUnseenSwap(swaps, cages) !== undefined;
    const changed = hasSwap ? cages : yield* cutter.recut(cages, grid.pick(open));
    const next = yield* withoutSwaps(changed, swaps, cutter);
    if (next === cages) continue;
    const nextPuzzle = puzzleOf(next);
    const nextState = yield* deduceAndLearn(nextPuzzle, grid, checker, swaps);
    if (nextState.countMarks() > state.countMarks()) continue;
    [cages, puzzle, state] = [next, nextPuzzle, nextState];
  }

  if (yield* checker.isGood(puzzle)) return puzzle;
  while (mayChange()) {
    const cell = grid.pick(cells);
    const merged = grid.random.below(2) === 0 ? cutter.merge(cages, cell) : undefined;
    const next = merged ?? (yield* cutter.recut(cages, cell));
    if (next === cages) continue;
    puzzle = puzzleOf(next);
    if (!(yield* checker.isSolvable(puzzle))) continue;
    if (yield* checker.isGood(puzzle)) return puzzle;
    cages = next;
  }
  return undefined;
}

/** Cuts anew wherever a swap would give a second solution, at most once for each cell of the grid. */
function* withoutSwaps(start: Cages, swaps: readonly Swap[], cutter: CageCutter): Task<Cages> {
  const { grid } = cutter;
  let cages = start;
  for (let tries = 0; tries < grid.size ** 2; tries++) {
    const swap = findUnseenSwap(swaps, cages);
    if (!swap) break;
    cages = yield* cutter.recut(cages, grid.pick(swap.cells));
  }
  return cages;
}

/** Where the first rules stop. The puzzle's other solutions join the swaps, which no later cut may allow. */
function* deduceAndLearn(
  puzzle: Variant,
  { digits }: SolutionGrid,
  checker: PuzzleChecker,
  swaps: Swap[],
): Task<Candidates> {
  const state = yield* checker.firstDeductions(puzzle);
  for (const other of yield* checker.fewSolutions(puzzle, state)) {
    const swap = swapBetween(digits, other);
    if (swap.cells.length > 0) swaps.push(swap);
  }
  return state;
}
