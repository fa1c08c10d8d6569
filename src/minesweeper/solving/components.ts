// The frontier as constraints, cut into components: sets of numbers that share no undecided cell
// with the rest, and so can be worked out alone.

import { hasRunOut, type Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { FRONTIER } from '../rules.js';
import { needOf, OPEN, WAITING } from './cell-word.js';
import type { Knowledge } from './knowledge.js';

/** The open cell `number` needs exactly `need` mines among `cells`. */
export interface Constraint {
  readonly number: number;
  readonly need: number;
  readonly cells: readonly number[];
}

/** Gathering costs no steps, but a frontier can cover a million cells. */
export const NUMBERS_PER_PAUSE = 2048;

export function constraintOf(knowledge: Knowledge, number: number): Constraint {
  const need = needOf(knowledge.words[number]!);
  return { number, need, cells: knowledge.listUndecidedAround(number) };
}

/**
 * The component of a number, whose numbers it takes off the work list of `frontier` and adds to
 * `seen`. The farthest comes first: an end of the component is the best place to start a sweep.
 * Null when the time runs out.
 */
export function* takeComponent(
  knowledge: Knowledge,
  number: number,
  budget: Budget,
  seen = new Set<number>(),
): Task<Constraint[] | null> {
  const component = [constraintOf(knowledge, number)];
  seen.add(number);
  for (let taken = 0; taken < component.length;) {
    addNeighbours(knowledge, component[taken++]!, component, seen);
    if (taken % NUMBERS_PER_PAUSE > 0) continue;
    yield;
    if (hasRunOut(budget)) return null;
  }
  return component.reverse();
}

function addNeighbours(
  knowledge: Knowledge,
  { number, cells }: Constraint,
  component: Constraint[],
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

/** Null when the time runs out. */
export function* componentsOf(
  knowledge: Knowledge,
  frontier: readonly number[],
  budget: Budget,
): Task<Constraint[][] | null> {
  const seen = new Set<number>();
  const components: Constraint[][] = [];
  let sincePause = 0;
  for (const number of frontier) {
    if (seen.has(number)) continue;
    const component = yield* takeComponent(knowledge, number, budget, seen);
    if (!component) return null;
    components.push(component);
    if ((sincePause += component.length) < NUMBERS_PER_PAUSE) continue;
    sincePause = 0;
    yield;
    if (hasRunOut(budget)) return null;
  }
  return components;
}
