// Why a puzzle has no solution. Clues and constraints are left out, many at a time and then one by one,
// for as long as the rest still has none.
//
// The fewer that remain, the harder that can be to prove. So each try has an allowance of steps, and one
// that runs out of it is put off until the easy tries have made the set small.

import { Budget, type BudgetOptions } from '../../../core/budget.js';
import { pointAt, type Point } from '../../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { maskOf } from '../../../digits/bits.js';
import { ANY_DIGIT } from '../../../digits/contents.js';
import { decodeDigits } from '../../../digits/symbols.js';
import { modelOf } from '../solving/model.js';
import { MAX_STEPS_TO_SOLVE, VariantSearch } from '../solving/search.js';
import { checkVariant, type Variant } from '../variant.js';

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
      /** These clues and constraints have no solution together, but would if any one were left out. */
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
interface ClueOrConstraint {
  readonly kind: 'clue' | 'constraint';
  readonly index: number;
}

type Solvability = 'solvable' | 'unsolvable' | 'undecided';

/**
 * Tells a setter why a puzzle has no solution. It gives a set of clues and constraints that contradict
 * one another, and that would have a solution if any one were left out. There may be other such
 * sets, and smaller ones. A player's digits and pencil marks are ignored. The houses always hold,
 * and a rule such as `'all-xv'` keeps its exceptions wherever the puzzle has a sign, listed or not.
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
  const budget = new Budget(options, MAX_STEPS_TO_SOLVE);
  return { task: findContradiction(variant, budget), budget };
}

function* findContradiction(variant: Variant, budget: Budget): Task<ContradictionResult> {
  const { grid, constraints } = variant;
  const clues = decodeDigits(grid.clues);
  let members = [
    ...constraints.map((_, index): ClueOrConstraint => ({ kind: 'constraint', index })),
    ...[...clues.keys()]
      .filter((cell) => clues[cell])
      .map((index): ClueOrConstraint => ({ kind: 'clue', index })),
  ];
  const outcome = yield* solvabilityOf(members, variant, Infinity, budget);
  if (outcome !== 'unsolvable') return { status: outcome === 'solvable' ? outcome : 'exhausted' };

  // A member that one set needs to stay unsolvable is needed by every smaller set too.
  const needed = new Set<ClueOrConstraint>();
  let allowance = FIRST_ALLOWANCE;
  function* leaveOut(group: readonly ClueOrConstraint[]): Task<void> {
    if (group.length === 0 || budget.isExhausted) return;
    const rest = members.filter((member) => !group.includes(member));
    const without = yield* solvabilityOf(rest, variant, allowance, budget);
    if (without === 'unsolvable') {
      members = rest;
    } else if (group.length > 1) {
      yield* leaveOut(group.slice(group.length >> 1));
      yield* leaveOut(group.slice(0, group.length >> 1));
    } else if (without === 'solvable') {
      needed.add(group[0]!);
    }
  }
  while (needed.size < members.length && !budget.isExhausted) {
    yield* leaveOut(members.filter((member) => !needed.has(member)));
    allowance *= ALLOWANCE_GROWTH;
  }
  return {
    status: needed.size === members.length ? 'solved' : 'exhausted',
    clues: indexesOf(members, 'clue').map((cell) => pointAt(cell, grid.size)),
    constraints: indexesOf(members, 'constraint'),
  };
}

/** Whether the members have a solution together. Undecided if `allowance` or the budget runs out. */
function* solvabilityOf(
  members: readonly ClueOrConstraint[],
  { grid, constraints }: Variant,
  allowance: number,
  budget: Budget,
): Task<Solvability> {
  const clues = decodeDigits(grid.clues);
  const masks = new Int32Array(clues.length).fill(ANY_DIGIT);
  for (const cell of indexesOf(members, 'clue')) masks[cell] = maskOf(clues[cell]!);
  const kept = indexesOf(members, 'constraint').map((index) => constraints[index]!);
  // A rule for the whole grid takes its exceptions from all the signs, even those that are left out.
  const search = new VariantSearch(modelOf(grid.shape, kept, constraints)).start(masks);
  budget.spend(SETUP_STEPS_PER_CELL * clues.length);
  const lastStep = budget.steps + allowance;
  for (;;) {
    yield;
    if (budget.isExhausted || budget.steps > lastStep) return 'undecided';
    const event = search.advance(budget);
    if (event !== 'paused') return event === 'found' ? 'solvable' : 'unsolvable';
  }
}

function indexesOf(members: readonly ClueOrConstraint[], kind: ClueOrConstraint['kind']): number[] {
  return members.filter((member) => member.kind === kind).map(({ index }) => index);
}
