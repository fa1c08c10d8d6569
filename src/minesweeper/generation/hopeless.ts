// Proves an order hopeless by trying every layout, on a board that has few of them.
//
// The search can't simply give up sooner on a small board: a seed that finds its board late must
// still find it. This check leaves the random stream and the search's steps alone, so it moves no seed.

import { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { Climber } from './climb.js';
import { playFromStart, type Order } from './order.js';

/** Waiting for a step for every four cells of every layout keeps the check near the search's cost. */
const CELLS_PER_STEP = 4;

/** The ways to lay the mines in `room` cells. It is Infinity where a number can't hold it. */
export function countLayouts(room: number, mines: number): number {
  let layouts = 1;
  for (let i = 0; i < Math.min(mines, room - mines) && layouts < Infinity; i++) {
    layouts = (layouts * (room - i)) / (i + 1);
  }
  return layouts;
}

/** The steps that the search should spend before trying every layout is worth its cost. */
export function stepsBeforeProof(layouts: number, cells: number): number {
  return (layouts * cells) / CELLS_PER_STEP;
}

/** True if no layout meets the order. False if one does, or if the check ran out of budget. */
export function* isHopeless(order: Order): Task<boolean> {
  const { field, knowledge, mines, minLevel, target } = order;
  const { grid } = field;
  const { maxSteps, deadline } = order.budget;
  const budget = new Budget({ timeoutMs: Math.max(0, deadline - performance.now()) }, maxSteps);
  const trial = { ...order, budget };
  const climber = target && new Climber(trial, target);
  const room = Array.from({ length: grid.cellCount }, (_, rank) => grid.cellOfRank(rank)).filter(
    (cell) => !order.keptFree.includes(cell),
  );

  /** Whether every way to toggle `count` more cells, from `room[first]` on, fails the order. */
  function* allFail(first: number, count: number): Task<boolean> {
    if (count === 0) {
      if (climber) return (yield* climber.climb(false)) === null && !budget.isExhausted;
      const ending = yield* playFromStart(trial);
      return ending === 'stuck' || (ending === 'solved' && knowledge.hardestLevel < minLevel);
    }
    for (let i = first; i + count <= room.length; i++) {
      field.toggle(room[i]!);
      if (!(yield* allFail(i + 1, count - 1))) return false;
      field.toggle(room[i]!);
    }
    return true;
  }

  // On a dense board it is the few safe cells that are chosen, which keeps the recursion shallow.
  const isDense = 2 * mines > room.length;
  field.clear();
  if (isDense) for (const cell of room) field.toggle(cell);
  return yield* allFail(0, isDense ? room.length - mines : mines);
}
