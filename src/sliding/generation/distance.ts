// Boards whose shortest solution has a given length. Both ways of finding one rest on the random
// stream and on true distances alone, so no change to a solver can move a seed.

import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { neighbourTable, OFF_BOARD } from '../moves.js';
import { hasTables, shortest } from '../solving/optimal/shortest.js';
import type { SearchBudget } from '../solving/search-budget.js';
import { manhattan, type Puzzle } from '../solving/puzzle.js';
import { StateSet } from '../solving/state-set.js';

/** Ten cells make 1.8 million states. Seeds depend on this: it may never change. */
const MOST_CELLS_TO_LIST = 10;
const KEYS_PER_PAUSE = 2048;
/** A move of the walk takes about as long as this many states of a search. */
const STEPS_PER_MOVE = 10;
/** Brüngger, Marzetta, Fukuda and Nievergelt, 1999. */
const FARTHEST_15_PUZZLE = 80;

/** The cells of a board at that distance from `solved`, or null when the budget runs out. */
export function drawAtDistance(
  solved: Puzzle,
  distance: number,
  random: Random,
  budget: SearchBudget,
): Task<Uint16Array | null> {
  if (hasTables(solved) && distance > FARTHEST_15_PUZZLE) {
    throw tooFar(solved, distance, FARTHEST_15_PUZZLE);
  }
  const draw = solved.cells.length <= MOST_CELLS_TO_LIST ? drawFromList : walkAway;
  return draw(solved, distance, random, budget);
}

function tooFar({ width, height }: Puzzle, distance: number, farthest: number): GenerationError {
  return new GenerationError(
    `distance must be at most ${farthest} for this ${width}×${height} goal, received ${distance}`,
  );
}

/** Lists all boards at the distance, breadth first, and draws one by its rank in sorted order. */
function* drawFromList(
  solved: Puzzle,
  distance: number,
  random: Random,
  budget: SearchBudget,
): Task<Uint16Array | null> {
  const states = new StateSet(solved);
  let state = 0;
  for (let depth = 0; depth < distance; depth++) {
    const end = states.size;
    while (state < end) {
      if (states.isFull) yield* states.grow(budget);
      if (budget.isExhausted) return null;
      if (budget.record(states.addSuccessors(state), 1)) yield;
      state++;
    }
    if (budget.isExhausted) return null;
    if (state === states.size) throw tooFar(solved, distance, depth);
  }
  const keys = new Float64Array(states.size - state);
  for (let i = 0; i < keys.length; i++) {
    keys[i] = states.board(state + i).reduce((key, home) => key * MOST_CELLS_TO_LIST + home, 0);
    if (i % KEYS_PER_PAUSE === 0) yield;
  }
  const drawn = keys.slice().sort()[random.below(keys.length)]!;
  return states.board(state + keys.indexOf(drawn));
}

/**
 * Walks at random until the board is at the distance. A move changes the distance by one, so the walk
 * can't get there in fewer moves than are missing, and the board is solved again only after those.
 */
function* walkAway(
  solved: Puzzle,
  distance: number,
  random: Random,
  budget: SearchBudget,
): Task<Uint16Array | null> {
  const { width, height, blankHome } = solved;
  const neighbours = neighbourTable(width, height);
  const cells = solved.cells.slice();
  let blank = blankHome;
  let previous = OFF_BOARD;

  /** Moves that take a tile away from home are preferred: they lead far, and keep the proof short. */
  function step(): void {
    const onward = neighbours
      .subarray(4 * blank, 4 * blank + 4)
      .filter((to) => to !== OFF_BOARD && to !== previous);
    const outward = onward.filter(
      (to) => manhattan(blank, cells[to]!, width) > manhattan(to, cells[to]!, width),
    );
    const choices = outward.length > 0 ? outward : onward;
    const to = choices[random.below(choices.length)]!;
    cells[blank] = cells[to]!;
    cells[to] = blankHome;
    previous = blank;
    blank = to;
  }

  let reached = 0;
  for (;;) {
    for (let missing = distance - reached; missing > 0; missing--) {
      step();
      if (budget.record(STEPS_PER_MOVE, 0)) yield;
    }
    const { moves, atLeast } = yield* shortest({ ...solved, cells }, budget, distance - 2);
    if (budget.isExhausted) return null;
    if (atLeast >= distance) return cells;
    if (moves === null) return null;
    reached = moves.length;
  }
}
