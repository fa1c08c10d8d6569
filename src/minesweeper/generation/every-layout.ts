// Tries every layout of the mines, where there are few. That finds a board or proves that there is none.

import { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { withinBudget } from '../solving/budget.js';
import { Climber } from './climb.js';
import { playFromStart, type TrialBoard } from './trial-board.js';

const CELLS_PER_STEP = 4;

/**
 * Roughly what `isHopeless` costs with `room` cells for the mines. The search should spend as much
 * first.
 */
export function stepsBeforeProof(room: number, mines: number, cells: number): number {
  let layouts = 1;
  for (let i = 0; i < Math.min(mines, room - mines) && layouts < Infinity; i++) {
    layouts = (layouts * (room - i)) / (i + 1);
  }
  return (layouts * cells) / CELLS_PER_STEP;
}

/**
 * Whether every layout fails, or every one within `room`. The search can't simply give up sooner on a
 * small board, since a seed that finds its board late must still find it. For the same reason, this
 * check has a budget of its own.
 */
export function* isHopeless(board: TrialBoard, room?: readonly number[]): Task<boolean> {
  const { request, field, keptFree } = board;
  const { maxSteps, deadline } = request.budget;
  const budget = new Budget({ timeoutMs: Math.max(0, deadline - performance.now()) }, maxSteps);
  const isFree = (cell: number): boolean => field.grid.has(cell) && !keptFree.includes(cell);
  const cells = room ?? [...field.mines.keys()].filter(isFree);
  const trying = tryEveryLayout({ ...board, request: { ...request, budget } }, cells);
  return (yield* withinBudget(trying, budget)) === null && !budget.isExhausted;
}

/**
 * Lays the mines on cells of `room` until the board meets the request. Returns the level of its hardest
 * rule, or null if no layout does.
 */
export function* tryEveryLayout(board: TrialBoard, room: readonly number[]): Task<number | null> {
  const { request, field, knowledge } = board;
  const climber = request.target && new Climber(board, request.target);

  /** Tries every way to toggle `count` more cells, from `room[first]` on. */
  function* toggleFrom(first: number, count: number): Task<number | null> {
    if (count === 0) {
      if (climber) return yield* climber.climb(false);
      const isMet = (yield* playFromStart(board)) && knowledge.hardestLevel >= request.minLevel;
      return isMet ? knowledge.hardestLevel : null;
    }
    for (let i = first; i + count <= room.length; i++) {
      field.toggle(room[i]!);
      const level = yield* toggleFrom(i + 1, count - 1);
      if (level !== null) return level;
      field.toggle(room[i]!);
    }
    return null;
  }

  // On a dense board it is the few safe cells that are chosen, which keeps the recursion shallow.
  const isDense = 2 * request.mines > room.length;
  field.clear();
  if (isDense) for (const cell of room) field.toggle(cell);
  return yield* toggleFrom(0, isDense ? room.length - request.mines : request.mines);
}
