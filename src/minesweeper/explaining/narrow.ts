// The `frontier` rule reads a whole component, which can have dozens of numbers. A player wants the
// few that matter: take the nearest until they prove the cell, then drop each one that they can spare.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { arrange, CAN_BE_SAFE } from '../solving/arrangements.js';
import { constraintOf, type Constraint } from '../solving/components.js';
import type { Knowledge } from '../solving/knowledge.js';
import type { Entry } from './journal.js';

/**
 * `entry` for its first safe cell alone, given the `knowledge` that the position starts with. If the
 * budget runs out, fewer numbers are dropped.
 */
export function* narrow(
  knowledge: Knowledge,
  entry: Entry,
  knownMines: readonly number[],
  budget: Budget,
): Task<Entry> {
  for (const mine of knownMines) knowledge.decide(mine, true);
  const cell = entry.safe.reduce((a, b) => Math.min(a, b));
  const target = knowledge.grid.pointOf(cell);
  const distanceTo = ({ number }: Constraint): number => {
    const { x, y } = knowledge.grid.pointOf(number);
    return (x - target.x) ** 2 + (y - target.y) ** 2;
  };
  const nearestFirst = entry.numbers
    .map((number) => constraintOf(knowledge, number))
    .sort((a, b) => distanceTo(a) - distanceTo(b));

  function* proves(constraints: readonly Constraint[]): Task<boolean> {
    const arrangements = yield* arrange([constraints], budget);
    return arrangements?.outcomes[arrangements.cells.indexOf(cell)] === CAN_BE_SAFE;
  }

  let count = 4;
  while (count < nearestFirst.length && !(yield* proves(nearestFirst.slice(0, count)))) count *= 2;
  let kept = nearestFirst.slice(0, count);
  for (let i = kept.length - 1; i >= 0 && !budget.isExhausted; i--) {
    const without = kept.filter((_, other) => other !== i);
    if (yield* proves(without)) kept = without;
  }
  return { ...entry, numbers: kept.map(({ number }) => number), safe: [cell], mines: [] };
}
