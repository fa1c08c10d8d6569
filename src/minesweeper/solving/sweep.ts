// The order in which to go through a frontier's cells. The work grows exponentially with the
// numbers that are begun and not finished, so the sweep greedily finishes the one that begins the
// fewest others.

import type { Task } from '../../core/driver.js';
import { inBatches } from './budget.js';
import type { NumberConstraint } from './components.js';

/** A constraint while the sweep passes over it. */
interface SweptNumber {
  readonly need: number;
  readonly cells: SweptCell[];
  cellsAhead: number;
  /** Where its running count of mines is kept: taken when it is begun, and reused afterwards. */
  slot: number | null;
}

interface SweptCell {
  readonly cell: number;
  readonly numbers: SweptNumber[];
  isPassed: boolean;
}

/** What a cell means to one of the numbers that touch it. */
export interface Touch {
  readonly slot: number;
  readonly need: number;
  /** The number's cells that come later in the sweep. */
  readonly cellsAhead: number;
}

/**
 * Plans a cell at a time, so that the budget of whoever follows the plan also bounds the planning,
 * which is slow where many numbers are begun at once.
 */
export class Sweep {
  /** The cells passed so far. */
  readonly cells: number[] = [];
  /** The most numbers that have been unfinished at once. */
  slots = 0;
  private readonly freeSlots: number[] = [];
  private numbers: SweptNumber[] = [];
  private begun: SweptNumber[] = [];
  private current: SweptNumber | undefined;

  /** Call when all that came before has been passed. The two must share no cell. */
  add(constraints: readonly NumberConstraint[]): Task<void> {
    const known = new Map<number, SweptCell>();
    this.numbers = [];
    return inBatches(constraints.length, (i) => this.numbers.push(linkUp(constraints[i]!, known)));
  }

  /** Passes the next cell, and tells what it means to each of its numbers. Null at the end. */
  advance(): Touch[] | null {
    if (!this.current?.cellsAhead) {
      this.begun = this.begun.filter((number) => number.cellsAhead > 0);
      this.current = cheapestOf(this.begun) ?? this.numbers.find((number) => number.cellsAhead > 0);
      if (!this.current) return null;
    }
    const swept = this.current.cells.find(({ isPassed }) => !isPassed)!;
    swept.isPassed = true;
    this.cells.push(swept.cell);
    const touches: Touch[] = [];
    for (const number of swept.numbers) {
      if (number.slot === null) {
        number.slot = this.freeSlots.pop() ?? this.slots++;
        this.begun.push(number);
      }
      touches.push({ slot: number.slot, need: number.need, cellsAhead: --number.cellsAhead });
    }
    for (const { slot, cellsAhead } of touches) if (cellsAhead === 0) this.freeSlots.push(slot);
    return touches;
  }
}

function linkUp({ need, cells }: NumberConstraint, known: Map<number, SweptCell>): SweptNumber {
  const number: SweptNumber = { need, cells: [], cellsAhead: cells.length, slot: null };
  for (const cell of cells) {
    const swept = known.get(cell) ?? { cell, numbers: [], isPassed: false };
    known.set(cell, swept);
    swept.numbers.push(number);
    number.cells.push(swept);
  }
  return number;
}

/** On a tie the oldest wins, which keeps the sweep's edge short. */
function cheapestOf(begun: readonly SweptNumber[]): SweptNumber | undefined {
  let cheapest: SweptNumber | undefined;
  let lowestCost = Infinity;
  for (const number of begun) {
    let cost = 0;
    for (const swept of number.cells) {
      if (swept.isPassed) continue;
      for (const other of swept.numbers) if (other.slot === null) cost++;
    }
    if (cost < lowestCost) {
      cheapest = number;
      lowestCost = cost;
    }
  }
  return cheapest;
}
