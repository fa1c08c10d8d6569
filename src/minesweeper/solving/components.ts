// The frontier as constraints, cut into components: sets of numbers that share no undecided cell
// with the rest, and so can be worked out alone.

import type { Task } from '../../core/driver.js';
import { FRONTIER } from '../rules.js';
import { isPauseDue } from './budget.js';
import { needOf, OPEN, WAITING } from './cell-word.js';
import type { Knowledge } from './knowledge.js';

/** The open cell `number` needs exactly `need` mines among `cells`. */
export interface NumberConstraint {
  readonly number: number;
  readonly need: number;
  readonly cells: readonly number[];
}

export function constraintOf(knowledge: Knowledge, number: number): NumberConstraint {
  const need = needOf(knowledge.words[number]!);
  return { number, need, cells: knowledge.listUndecidedAround(number) };
}

/**
 * The component of a number, whose numbers it takes off the work list of `frontier` and adds to
 * `seen`. The farthest comes first: an end of the component is the best place to start a sweep.
 */
export function* takeComponent(
  knowledge: Knowledge,
  number: number,
  seen = new Set<number>(),
): Task<NumberConstraint[]> {
  const component = [constraintOf(knowledge, number)];
  seen.add(number);
  for (let taken = 0; taken < component.length; taken++) {
    addNeighbours(knowledge, component[taken]!, component, seen);
    if (isPauseDue(taken)) yield;
  }
  return component.reverse();
}

function addNeighbours(
  knowledge: Knowledge,
  { number, cells }: NumberConstraint,
  component: NumberConstraint[],
  seen: Set<number>,
): void {
  const { words, grid } = knowledge;
  words[number]! &= ~(WAITING << FRONTIER);
  for (const cell of cells) {
    if (seen.has(cell)) continue;
    seen.add(cell);
    for (const offset of grid.offsetsAt(cell)) {
      const neighbour = cell + offset;
      if (!(words[neighbour]! & OPEN) || seen.has(neighbour)) continue;
      seen.add(neighbour);
      component.push(constraintOf(knowledge, neighbour));
    }
  }
}

export function* componentsOf(
  knowledge: Knowledge,
  frontier: readonly number[],
): Task<NumberConstraint[][]> {
  const seen = new Set<number>();
  const components: NumberConstraint[][] = [];
  for (let i = 0; i < frontier.length; i++) {
    const number = frontier[i]!;
    if (!seen.has(number)) components.push(yield* takeComponent(knowledge, number, seen));
    if (isPauseDue(i)) yield;
  }
  return components;
}
