// The order in which to go through a frontier's cells. The work grows exponentially with the
// numbers that are begun and not finished, so the sweep greedily finishes the one that begins the
// fewest others.

import type { Constraint } from './components.js';

/** A constraint while the sweep passes over it. */
interface Tally {
  readonly need: number;
  readonly stops: Stop[];
  cellsAhead: number;
  /** Where its running count of mines is kept: taken when it is begun, and reused afterwards. */
  slot: number | null;
}

interface Stop {
  readonly cell: number;
  readonly tallies: Tally[];
  isPassed: boolean;
}

/** What a cell means to one of the numbers that touch it. */
export interface Touch {
  readonly slot: number;
  readonly need: number;
  /** The number's cells that come later in the sweep. */
  readonly cellsAhead: number;
}

export interface Sweep {
  readonly cells: number[];
  /** For each of `cells`. */
  readonly touches: Touch[][];
  readonly slots: number;
}

export function planSweep(constraints: readonly Constraint[]): Sweep {
  const cells: number[] = [];
  const touches: Touch[][] = [];
  const freeSlots: number[] = [];
  let slots = 0;
  let begun: Tally[] = [];

  for (const first of linkUp(constraints)) {
    for (let next: Tally | undefined = first; next?.cellsAhead; next = cheapestOf(begun)) {
      for (const stop of next.stops) {
        if (stop.isPassed) continue;
        stop.isPassed = true;
        const passing: Touch[] = [];
        for (const tally of stop.tallies) {
          if (tally.slot === null) {
            tally.slot = freeSlots.pop() ?? slots++;
            begun.push(tally);
          }
          passing.push({ slot: tally.slot, need: tally.need, cellsAhead: --tally.cellsAhead });
        }
        for (const { slot, cellsAhead } of passing) if (cellsAhead === 0) freeSlots.push(slot);
        cells.push(stop.cell);
        touches.push(passing);
      }
      begun = begun.filter((tally) => tally.cellsAhead > 0);
    }
  }
  return { cells, touches, slots };
}

function linkUp(constraints: readonly Constraint[]): Tally[] {
  const stops = new Map<number, Stop>();
  return constraints.map(({ need, cells }) => {
    const tally: Tally = { need, stops: [], cellsAhead: cells.length, slot: null };
    for (const cell of cells) {
      let stop = stops.get(cell);
      if (!stop) stops.set(cell, (stop = { cell, tallies: [], isPassed: false }));
      stop.tallies.push(tally);
      tally.stops.push(stop);
    }
    return tally;
  });
}

/** On a tie the oldest wins, which keeps the sweep's edge short. */
function cheapestOf(begun: readonly Tally[]): Tally | undefined {
  let cheapest: Tally | undefined;
  let lowestCost = Infinity;
  for (const tally of begun) {
    let cost = 0;
    for (const stop of tally.stops) {
      if (stop.isPassed) continue;
      for (const other of stop.tallies) if (other.slot === null) cost++;
    }
    if (cost < lowestCost) {
      cheapest = tally;
      lowestCost = cost;
    }
  }
  return cheapest;
}
