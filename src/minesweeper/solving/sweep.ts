// The order in which to go through a frontier's cells. The work grows exponentially with the
// numbers that are begun and not finished, so the sweep greedily finishes the one that begins the
// fewest others.

import { isPauseDue } from './budget.js';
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
 * Yields each cell of a component in turn, with what it means to each of its numbers, or nothing
 * where a pause is due. It plans a cell at a time, so that the budget of whoever follows the plan
 * also bounds the planning, which is slow where many numbers are begun at once.
 */
export function* sweep(
  constraints: readonly NumberConstraint[],
): Generator<{ cell: number; touches: Touch[] } | undefined> {
  const known = new Map<number, SweptCell>();
  const numbers: SweptNumber[] = [];
  for (const constraint of constraints) {
    numbers.push(linkUp(constraint, known));
    if (isPauseDue(numbers.length)) yield;
  }

  const freeSlots: number[] = [];
  let slots = 0;
  let begun: SweptNumber[] = [];
  let current = numbers[0];
  while (current) {
    for (const swept of current.cells) {
      if (swept.isPassed) continue;
      swept.isPassed = true;
      const touches: Touch[] = [];
      for (const number of swept.numbers) {
        if (number.slot === null) {
          number.slot = freeSlots.pop() ?? slots++;
          begun.push(number);
        }
        touches.push({ slot: number.slot, need: number.need, cellsAhead: --number.cellsAhead });
      }
      for (const { slot, cellsAhead } of touches) if (cellsAhead === 0) freeSlots.push(slot);
      yield { cell: swept.cell, touches };
    }
    begun = begun.filter((number) => number.cellsAhead > 0);
    current = cheapestOf(begun);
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
