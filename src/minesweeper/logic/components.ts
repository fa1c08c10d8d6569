// The frontier as constraints, cut into components: sets of numbers that share no undecided cell
// with the rest, and so can be worked out alone.

import { FRONTIER } from '../rules.js';
import { needOf, OPEN, SIDE_BITS, WAITING } from './cell-word.js';
import type { Knowledge } from './knowledge.js';

/** The open cell `number` needs exactly `need` mines among `cells`. */
export interface Constraint {
  readonly number: number;
  readonly need: number;
  readonly cells: readonly number[];
}

export function constraintOf({ words, grid }: Knowledge, number: number): Constraint {
  const word = words[number]!;
  const cells: number[] = [];
  for (let side = 0; side < 8; side++) {
    if (word & SIDE_BITS[side]!) cells.push(number + grid.around[side]!);
  }
  return { number, need: needOf(word), cells };
}

/**
 * The component of a number, whose numbers it takes off the work list of `frontier` and adds to
 * `seen`. The farthest comes first: an end of the component is the best place to start a sweep.
 */
export function takeComponent(
  knowledge: Knowledge,
  number: number,
  seen = new Set<number>(),
): Constraint[] {
  const { words, grid } = knowledge;
  const component = [constraintOf(knowledge, number)];
  seen.add(number);
  for (const constraint of component) {
    words[constraint.number]! &= ~(WAITING << FRONTIER);
    for (const cell of constraint.cells) {
      if (seen.has(cell)) continue;
      seen.add(cell);
      for (const offset of grid.around) {
        const neighbour = cell + offset;
        if (!(words[neighbour]! & OPEN) || seen.has(neighbour)) continue;
        seen.add(neighbour);
        component.push(constraintOf(knowledge, neighbour));
      }
    }
  }
  return component.reverse();
}

export function* componentsOf(
  knowledge: Knowledge,
  frontier: readonly number[],
): Generator<Constraint[], void> {
  const seen = new Set<number>();
  for (const number of frontier) {
    if (!seen.has(number)) yield takeComponent(knowledge, number, seen);
  }
}
