// Why a puzzle has no solution. Clues and constraints are left out, many at a time and then one by one,
// for as long as the rest still has none.
//
// The fewer that remain, the harder that can be to prove. So each try has an allowance of steps, and one
// that runs out of it is put off until the easy tries have made the set small.

import { Budget, type BudgetOptions } from '../../../core/budget.js';
import type { Point } from '../../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { maskOf } from '../../../digits/bits.js';
import { ANY_DIGIT } from '../../../digits/contents.js';
import { decodeDigits } from '../../../digits/symbols.js';
import { pointAt } from '../../shape.js';
import { modelOf } from '../solving/model.js';
import { partsOf } from '../solving/parts.js';
import { VariantSearch } from '../solving/search.js';
import { checkVariant, type Variant } from '../variant.js';

const DEFAULT_MAX_STEPS = 1_000_000_000;
const FIRST_ALLOWANCE = 50_000;
const ALLOWANCE_GROWTH = 8;
/** What it costs to set up a search, for each cell of the grid. */
const SETUP_STEPS_PER_CELL = 200;

/**
 * What {@link contradiction} found.
 *
 * @group Solving
 */
export type ContradictionResult =
  | {
      /** These clues and constraints have no solution together, and none of them can be left out. */
      readonly status: 'solved';
      /** The cells of those clues, in reading order. */
      readonly clues: readonly Point[];
      /** The places of those constraints in the variant's list, in rising order. */
      readonly constraints: readonly number[];
    }
  | {
      /** The puzzle has a solution or several, and so no contradiction. */
      readonly status: 'solvable';
    }
  | {
      /** The budget ran out. If the puzzle was known by then to have no solution, both lists are there. */
      readonly status: 'exhausted';
      /** The clues that had not been left out yet. */
      readonly clues?: readonly Point[];
      /** The constraints likewise. With those clues they have no solution, but some may play no part. */
      readonly constraints?: readonly number[];
    };

/** A clue by its cell, or a constraint by its place in the list. */
interface Suspect {
  readonly kind: 'clue' | 'constraint';
  readonly index: number;
}

type Outcome = 'solvable' | 'unsolvable' | 'undecided';

/**
 * Tells a setter why a puzzle has no solution: it gives clues and constraints that have none together,
 * and of which none can be left out. There may be other such sets, and smaller ones. A player's digits
 * and pencil marks are ignored. The houses always hold, and a rule such as `'all-xv'` keeps its
 * exceptions wherever the puzzle has a sign, listed or not.
 *
 * It searches many parts of the puzzle, which takes a newspaper's killer a tenth of a second or so. A
 * part can be far harder than the whole. The default budget is that of {@link solve}.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { contradiction, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 1, y: 0 }, { x: 2, y: 0 }];
 * const draft = new Variant(new Sudoku('4..............1'), [{ kind: 'even', cells: [cells[0]] }, { kind: 'cage', cells, sum: 7 }]);
 * contradiction(draft); // → { status: 'solved', clues: [{ x: 0, y: 0 }], constraints: [1] }
 * ```
 * @group Solving
 */
export function contradiction(variant: Variant, options: BudgetOptions = {}): ContradictionResult {
  return runSync(contradictionJob(variant, options));
}

/**
 * {@link contradiction} in slices that let the event loop turn. It gives the same result at the same cost.
 *
 * @throws As a rejection, what {@link contradiction} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { contradictionAsync, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * await contradictionAsync(new Variant(Sudoku.empty(9), [{ kind: 'anti-king' }])); // → { status: 'solvable' }
 * ```
 * @group Solving
 */
export async function contradictionAsync(
  variant: Variant,
  options: BudgetOptions & AsyncOptions = {},
): Promise<ContradictionResult> {
  return runAsync(contradictionJob(variant, options), options);
}

function contradictionJob(variant: Variant, options: BudgetOptions): Job<ContradictionResult> {
  checkVariant(variant);
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: findContradiction(variant, budget), budget };
}

function* findContradiction(variant: Variant, budget: Budget): Task<ContradictionResult> {
  const { grid, constraints } = variant;
  const clues = decodeDigits(grid.clues);
  let suspects = [
    ...constraints.map((_, index): Suspect => ({ kind: 'constraint', index })),
    ...[...clues.keys()]
      .filter((cell) => clues[cell])
      .map((index): Suspect => ({ kind: 'clue', index })),
  ];
  const outcome = yield* outcomeOf(suspects, variant, Infinity, budget);
  if (outcome !== 'unsolvable') return { status: outcome === 'solvable' ? outcome : 'exhausted' };

  // What one set can't do without, no smaller set can.
  const needed = new Set<Suspect>();
  let allowance = FIRST_ALLOWANCE;
  function* leaveOut(group: readonly Suspect[]): Task<void> {
    if (group.length === 0 || budget.isExhausted) return;
    const rest = suspects.filter((suspect) => !group.includes(suspect));
    const without = yield* outcomeOf(rest, variant, allowance, budget);
    if (without === 'unsolvable') {
      suspects = rest;
    } else if (group.length > 1) {
      yield* leaveOut(group.slice(group.length >> 1));
      yield* leaveOut(group.slice(0, group.length >> 1));
    } else if (without === 'solvable') {
      needed.add(group[0]!);
    }
  }
  while (needed.size < suspects.length && !budget.isExhausted) {
    yield* leaveOut(suspects.filter((suspect) => !needed.has(suspect)));
    allowance *= ALLOWANCE_GROWTH;
  }
  return {
    status: needed.size === suspects.length ? 'solved' : 'exhausted',
    clues: indexesOf(suspects, 'clue').map((cell) => pointAt(cell, grid.size)),
    constraints: indexesOf(suspects, 'constraint'),
  };
}

/** Whether the suspects have a solution together. Undecided if `allowance` or the budget runs out. */
function* outcomeOf(
  suspects: readonly Suspect[],
  { grid, constraints }: Variant,
  allowance: number,
  budget: Budget,
): Task<Outcome> {
  const clues = decodeDigits(grid.clues);
  const masks = new Int32Array(clues.length).fill(ANY_DIGIT);
  for (const cell of indexesOf(suspects, 'clue')) masks[cell] = maskOf(clues[cell]!);
  const kept = indexesOf(suspects, 'constraint').map((index) => constraints[index]!);
  // A rule for the whole grid takes its exceptions from all the signs, even those that are left out.
  const parts = kept.map((constraint) => partsOf(constraint, grid.shape, constraints));
  const search = new VariantSearch({ ...modelOf(grid.shape, kept), parts }).start(masks);
  budget.spend(SETUP_STEPS_PER_CELL * clues.length);
  const lastStep = budget.steps + allowance;
  for (;;) {
    yield;
    if (budget.isExhausted || budget.steps > lastStep) return 'undecided';
    const event = search.advance(budget);
    if (event !== 'paused') return event === 'found' ? 'solvable' : 'unsolvable';
  }
}

function indexesOf(suspects: readonly Suspect[], kind: Suspect['kind']): number[] {
  return suspects.filter((suspect) => suspect.kind === kind).map(({ index }) => index);
}
