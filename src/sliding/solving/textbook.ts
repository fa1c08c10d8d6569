// The textbook search. With a queue it is breadth first, and with a stack depth first; nothing else
// differs.

import { hasRunOut } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { movesAlong, neighbourTable, OFF_BOARD } from '../moves.js';
import type { Effort } from './effort.js';
import type { Puzzle } from './puzzle.js';
import { StateSet, TILES_PER_PAUSE } from './state-set.js';

/** The states that wait to be looked at. */
export interface Container {
  insert(state: number): void;
  take(): number;
}

/** In a typed array, since tens of millions of states would not fit a small heap. */
class List {
  states = new Int32Array(64);
  end = 0;

  readonly insert = (state: number): void => {
    if (this.end === this.states.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.states);
      this.states = larger;
    }
    this.states[this.end++] = state;
  };
}

export function newQueue(): Container {
  const list = new List();
  let head = 0;
  return { insert: list.insert, take: () => list.states[head++]! };
}

export function newStack(): Container {
  const list = new List();
  return { insert: list.insert, take: () => list.states[--list.end]! };
}

/** How many states hold this many tiles in all. A tile takes two bytes. */
export function statesHolding(tiles: number, { cells }: Puzzle): number {
  return Math.floor(tiles / cells.length);
}

const MOST_TILES = 2 ** 28;

/** The moves to the goal, which must be reachable, or null when the budget or the room runs out. */
export function* searchWith(
  waiting: Container,
  puzzle: Puzzle,
  effort: Effort,
): Task<string | null> {
  const neighbours = neighbourTable(puzzle.width, puzzle.height);
  const room = statesHolding(MOST_TILES, puzzle) - 4;
  const statesPerPause = statesHolding(TILES_PER_PAUSE, puzzle);
  const inserted = new StateSet(puzzle);
  waiting.insert(0);
  effort.record(1, 0);

  for (;;) {
    const state = waiting.take();
    if (inserted.isGoal(state)) return movesAlong(inserted.trailTo(state));
    if (inserted.size > room) return null;
    if (inserted.isFull) yield* inserted.grow(effort);
    if (effort.isExhausted) return null;
    const before = inserted.size;
    for (let direction = 0; direction < 4; direction++) {
      const to = neighbours[4 * inserted.blank(state) + direction]!;
      if (to !== OFF_BOARD && inserted.addSuccessor(state, to)) waiting.insert(inserted.size - 1);
    }
    effort.record(inserted.size - before, 1);
    if (effort.expanded % statesPerPause === 0) {
      yield;
      if (hasRunOut(effort)) return null;
    }
  }
}
