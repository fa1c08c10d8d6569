// The order in which to go through a frontier's cells. The work grows exponentially with the
// numbers that are begun and not finished, so the sweep greedily finishes the one that begins the
// fewest others.

import { hasRunOut, type Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { NUMBERS_PER_PAUSE, type Constraint } from './components.js';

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
  private tallies: Tally[] = [];
  private begun: Tally[] = [];
  private current: Tally | undefined;

  /**
   * Call when all that came before has been passed. The two must share no cell. False when the time
   * runs out.
   */
  *add(constraints: readonly Constraint[], budget: Budget): Task<boolean> {
    const stops = new Map<number, Stop>();
    this.tallies = [];
    for (const constraint of constraints) {
      if (this.tallies.push(linkUp(constraint, stops)) % NUMBERS_PER_PAUSE > 0) continue;
      yield;
      if (hasRunOut(budget)) return false;
    }
    return true;
  }

  /** Passes the next cell, and tells what it means to each of its numbers. Null at the end. */
  advance(): Touch[] | null {
    if (!this.current?.cellsAhead) {
      this.begun = this.begun.filter((tally) => tally.cellsAhead > 0);
      this.current = cheapestOf(this.begun) ?? this.tallies.find((tally) => tally.cellsAhead > 0);
      if (!this.current) return null;
    }
    const stop = this.current.stops.find(({ isPassed }) => !isPassed)!;
    stop.isPassed = true;
    this.cells.push(stop.cell);
    const touches: Touch[] = [];
    for (const tally of stop.tallies) {
      if (tally.slot === null) {
        tally.slot = this.freeSlots.pop() ?? this.slots++;
        this.begun.push(tally);
      }
      touches.push({ slot: tally.slot, need: tally.need, cellsAhead: --tally.cellsAhead });
    }
    for (const { slot, cellsAhead } of touches) if (cellsAhead === 0) this.freeSlots.push(slot);
    return touches;
  }
}

function linkUp({ need, cells }: Constraint, stops: Map<number, Stop>): Tally {
  const tally: Tally = { need, stops: [], cellsAhead: cells.length, slot: null };
  for (const cell of cells) {
    let stop = stops.get(cell);
    if (stop) stop.tallies.push(tally);
    else stops.set(cell, (stop = { cell, tallies: [tally], isPassed: false }));
    tally.stops.push(stop);
  }
  return tally;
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
