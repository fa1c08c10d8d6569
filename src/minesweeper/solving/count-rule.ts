// The `count` rule: of the frontier's arrangements, keep those that leave a possible number of
// mines for the interior, the undecided cells that touch no number.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import {
  arrange,
  CAN_BE_MINE,
  CAN_BE_SAFE,
  mineRanges,
  NO_EDGE,
  surplusOf,
  type Arrangements,
} from './arrangements.js';
import { needOf, UNDECIDED } from './cell-word.js';
import { componentsOf } from './components.js';
import type { Knowledge } from './knowledge.js';

/** What a rule found out: for each of `cells`, `CAN_BE_SAFE | CAN_BE_MINE`. */
export interface CellOutcomes {
  readonly numbers: readonly number[];
  readonly cells: readonly number[];
  readonly outcomes: readonly number[];
}

/** What the total allows on the frontier, and the fewest and most mines that it allows there. */
interface AllowedTotals {
  readonly outcomes: readonly number[];
  readonly fewest: number;
  readonly most: number;
}

const BITS_PER_STEP = 64;

/** Call when `frontier` has nothing more to find. */
export function* countMines(knowledge: Knowledge, budget: Budget): Task<CellOutcomes> {
  const { undecided, minesLeft } = knowledge;
  const numbers = yield* knowledge.frontier();
  budget.spend(knowledge.grid.scanSteps);

  // Until the endgame, the interior has both mines and safe cells whatever the frontier holds. The
  // total then proves nothing.
  let reach = 0;
  let needs = 0;
  for (const number of numbers) {
    reach += knowledge.countUndecidedAround(number);
    needs += needOf(knowledge.words[number]!);
  }
  if (minesLeft > needs && knowledge.safeCellsLeft > reach - needs)
    return { numbers, cells: [], outcomes: [] };

  const arrangements = yield* arrange(yield* componentsOf(knowledge, numbers), budget);
  const interiorSize = undecided - arrangements.cells.length;
  const allowed = yield* allow(arrangements, minesLeft - interiorSize, minesLeft, budget);
  if (allowed.fewest > allowed.most) knowledge.isContradictory = true;

  const interiorOutcome =
    (minesLeft - allowed.most < interiorSize ? CAN_BE_SAFE : 0) |
    (minesLeft - allowed.fewest > 0 ? CAN_BE_MINE : 0);
  const interior =
    interiorOutcome === (CAN_BE_SAFE | CAN_BE_MINE)
      ? []
      : (yield* knowledge.cellsWith(UNDECIDED)).filter((cell) => !knowledge.touchesNumber(cell));
  return {
    numbers,
    cells: arrangements.cells.concat(interior),
    outcomes: allowed.outcomes.concat(interior.map(() => interiorOutcome)),
  };
}

/**
 * Keeps the arrangements with `min` to `max` mines. A set of totals is a bigint, in which bit i
 * stands for a node's fewest mines plus i; totals can have gaps, so a range would not do.
 */
function* allow(
  arrangements: Arrangements,
  min: number,
  max: number,
  budget: Budget,
): Task<AllowedTotals> {
  const { layers, edges, outcomes } = arrangements;
  const { fewest, most } = mineRanges(arrangements);
  const lowest = fewest[0]!;
  const highest = most[0]!;
  if (min <= lowest && highest <= max) return { outcomes, fewest: lowest, most: highest };

  const wordsAt = (node: number): number =>
    Math.floor((most[node]! - fewest[node]!) / BITS_PER_STEP);
  const end = edges.length / 2;
  const possible = new Array<bigint>(end + 1).fill(0n);
  possible[end] = 1n;
  for (let edge = edges.length - 1; edge >= 0; edge--) {
    const child = edges[edge]!;
    if (child === NO_EDGE) continue;
    possible[edge >> 1]! |= possible[child]! << BigInt(surplusOf(edge, child, fewest));
    if (budget.spend(1 + wordsAt(child))) yield;
  }

  const wanted = possible.map(() => 0n);
  wanted[0] = possible[0]! & (bitsBelow(max + 1 - lowest) ^ bitsBelow(min - lowest));
  const totals = wanted[0].toString(2);
  const kept: number[] = [];
  for (let layer = 0; layer < outcomes.length; layer++) {
    let outcome = 0;
    for (let edge = 2 * layers[layer]!; edge < 2 * layers[layer + 1]!; edge++) {
      const child = edges[edge]!;
      if (child === NO_EDGE) continue;
      const rest =
        (wanted[edge >> 1]! >> BigInt(surplusOf(edge, child, fewest))) & possible[child]!;
      wanted[child]! |= rest;
      if (rest) outcome |= edge & 1 ? CAN_BE_MINE : CAN_BE_SAFE;
      if (budget.spend(wordsAt(child))) yield;
    }
    kept.push(outcome);
  }
  if (totals === '0') return { outcomes: kept, fewest: Infinity, most: -Infinity };
  const greatest = lowest + totals.length - 1;
  return { outcomes: kept, fewest: greatest - totals.lastIndexOf('1'), most: greatest };
}

function bitsBelow(count: number): bigint {
  return (1n << BigInt(Math.max(0, count))) - 1n;
}
