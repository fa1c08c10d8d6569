// What the rules of constraints share: their findings, and the way that they look for them.

import { hasRunOut, type Budget } from '../../../../core/budget.js';
import type { Task } from '../../../../core/driver.js';
import { maskOf } from '../../../../digits/bits.js';
import {
  cellOf,
  digitOf,
  type Candidates,
  type Mark,
} from '../../../../digits/explaining/candidates.js';
import type { Finder, Finding } from '../../../../digits/explaining/rule.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Equation } from '../../solving/parts.js';
import { PIECE, type WorkInPieces } from '../../solving/work.js';
import type { Evidence } from '../evidence.js';

/** A finding, with the evidence that only the step of a variant has. */
export interface VariantFinding extends Finding {
  readonly constraints?: readonly number[];
  readonly sum?: Equation;
  readonly housesTotal?: number;
  readonly combinations?: Evidence['combinations'];
  readonly combinationsLeft?: Evidence['combinationsLeft'];
  /** The evidence that is worked out only for a step that is shown, from the state that it saw. */
  readonly reasons?: (state: Candidates) => WorkInPieces<Partial<Evidence>>;
  /** Of the findings of one rule, a hint shows the one with the least of this. */
  readonly effort?: number;
}

type Inspect<Item> = (item: Item, state: Candidates, budget: Budget) => VariantFinding | undefined;

/** Cuts a finding into steps that make one point each, and that together strike what it does. */
type Split<Item> = (finding: VariantFinding, item: Item, state: Candidates) => VariantFinding[];

/**
 * `'each item'` is for slow work that spends no steps. To charge for it would make the generator give
 * up on some seeds that it now finishes.
 */
type Pauses = 'by steps' | 'each item';

/** For each elimination of the finding. */
const STEPS_TO_SPLIT = 4;

/**
 * A finder that looks at each of some items, such as the cages. They are listed on first use, and
 * `listItems` is called again after a pause for as long as it gives undefined.
 */
export function lookAtEach<Item>(
  listItems: () => readonly Item[] | undefined,
  look: Inspect<Item>,
  split: Split<Item> = (finding) => [finding],
  pauses: Pauses = 'by steps',
): Finder {
  const items = lazy(listItems);
  return (state, budget, wantsAll) =>
    findAmong(items, look, split, pauses, state, budget, wantsAll);
}

// Not a closure, since each new generator function costs the engine a new class.
function* findAmong<Item>(
  listItems: () => readonly Item[] | undefined,
  look: Inspect<Item>,
  split: Split<Item>,
  pauses: Pauses,
  ...[state, budget, wantsAll]: Parameters<Finder>
): ReturnType<Finder> {
  while (!listItems()) yield;
  const items = listItems()!;
  const findings: VariantFinding[] = [];
  let pausedAt = budget.steps;
  for (let i = 0; i < items.length; i++) {
    const item = items[i]!;
    const finding = look(item, state, budget);
    if (finding && wantsAll) {
      findings.push(finding);
    } else if (finding) {
      budget.spend(STEPS_TO_SPLIT * (finding.eliminations?.length ?? 1));
      const findHere = lookAtEach(() => [item], look, split, pauses);
      findings.push(...split(finding, item, state).map((point) => ({ ...point, findHere })));
    }
    // The steps that were spent above may have passed the budget's own checkpoint.
    if (budget.spend(1) || budget.steps > pausedAt + PIECE || pauses === 'each item') {
      hasRunOut(budget);
      pausedAt = budget.steps;
      yield;
    }
  }
  if (!wantsAll) findings.sort((a, b) => (a.effort ?? 0) - (b.effort ?? 0));
  yield* findings;
}

/**
 * A finding's eliminations in a list for each key, which by default is their cell. The longest list
 * comes first, since it tells the most.
 */
export function eliminationsBy(
  { eliminations = [] }: Finding,
  keyOf: (cell: number, digit: number) => number | string = (cell) => cell,
): Mark[][] {
  const lists = new Map<number | string, Mark[]>();
  for (const mark of eliminations) {
    const key = keyOf(cellOf(mark), digitOf(mark));
    lists.set(key, [...(lists.get(key) ?? []), mark]);
  }
  return [...lists.values()].sort((a, b) => b.length - a.length);
}

/** Keeps what was worked out about some cells until one of them changes. */
export class CellCache<Value> {
  private readonly cells: Cells;
  private readonly seen: number[];
  private known: { readonly value: Value } | undefined = undefined;

  constructor(cells: Cells) {
    this.cells = cells;
    this.seen = cells.map(() => 0);
  }

  at(state: Candidates, workOut: () => Value): Value {
    const { cells, seen } = this;
    for (let i = 0; i < cells.length; i++) {
      const now = state.masks[cells[i]!]! || -state.digits[cells[i]!]!;
      if (seen[i] !== now) this.known = undefined;
      seen[i] = now;
    }
    return (this.known ??= { value: workOut() }).value;
  }
}

/** The candidates of an open cell, or the digit of another, as a mask. */
export function optionsIn({ masks, digits }: Candidates, cell: number): number {
  return masks[cell]! || maskOf(digits[cell]!);
}

/** The candidates of some cells that `keptIn` leaves out. Undefined if there is none. */
export function marksOutside(
  state: Candidates,
  cells: Cells,
  keptIn: (position: number) => number,
): Mark[] | undefined {
  let marks: Mark[] | undefined;
  for (let i = 0; i < cells.length; i++) {
    const struck = state.masks[cells[i]!]! & ~keptIn(i);
    if (struck !== 0) (marks ??= []).push(...state.marksIn([cells[i]!], struck));
  }
  return marks;
}

/** Calls `make` on first use, and gives the same value from then on. */
export function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Runs a task to its next pause at each call. It gives undefined until the task has its result. */
export function lazyInParts<Value>(task: Task<Value>): () => Value | undefined {
  return lazy(() => task.next().value);
}
