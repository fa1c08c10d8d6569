// The textbook search. With a queue it is breadth first, and with a stack depth first; nothing else
// differs.

import { hasRunOut } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { movesAlong } from '../moves.js';
import type { SearchBudget } from './search-budget.js';
import type { Puzzle } from './puzzle.js';
import { StateSet } from './state-set.js';

/** The states that wait to be looked at. Tens of millions would not fit a small heap in a plain array. */
export class WaitingStates {
  private states = new Int32Array(64);
  private start = 0;
  private end = 0;

  constructor(private readonly kind: 'queue' | 'stack') {}

  insert(state: number): void {
    if (this.end === this.states.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.states);
      this.states = larger;
    }
    this.states[this.end++] = state;
  }

  take(): number {
    return this.states[this.kind === 'queue' ? this.start++ : --this.end]!;
  }
}

/** How many states hold this many tiles in all. A tile takes two bytes. */
export function statesHolding(tiles: number, { cells }: Puzzle): number {
  return Math.floor(tiles / cells.length);
}

const MOST_TILES = 2 ** 28;
const TILES_PER_PAUSE = 2 ** 16;

/** The moves to the goal, which must be reachable, or null when the budget or the room runs out. */
export function* searchWith(
  waiting: WaitingStates,
  puzzle: Puzzle,
  budget: SearchBudget,
): Task<string | null> {
  const room = statesHolding(MOST_TILES, puzzle) - 4;
  const statesPerPause = statesHolding(TILES_PER_PAUSE, puzzle);
  const inserted = new StateSet(puzzle);
  waiting.insert(0);
  budget.record(1, 0);

  for (;;) {
    const state = waiting.take();
    if (inserted.isGoal(state)) return movesAlong(inserted.trailTo(state));
    if (inserted.size > room) return null;
    if (inserted.isFull) yield* inserted.grow(budget);
    if (budget.isExhausted) return null;
    const added = inserted.addSuccessors(state);
    for (let next = inserted.size - added; next < inserted.size; next++) waiting.insert(next);
    budget.record(added, 1);
    if (budget.expanded % statesPerPause === 0) {
      yield;
      if (hasRunOut(budget)) return null;
    }
  }
}
