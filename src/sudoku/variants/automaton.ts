// A rule that reads the digits of some cells in order, turned into tables.

import { show } from '../../core/check.js';

/**
 * A table for each cell. A table has a row for each state, and a row has an entry for each digit: the
 * row of the next table that the digit leads to, counted from 1, or 0 if the digit breaks the rule.
 * The first table has one row, and the last leads only to 1.
 */
export type Automaton = readonly (readonly (readonly number[])[])[];

export interface StateMachine<State> {
  readonly start: State;
  readonly next: (state: State, digit: number, index: number) => State | null | undefined;
  readonly accepts: (state: State) => boolean;
}

/** Before those that behave alike are merged. It bounds the time and the memory. */
const MAX_VISITED_STATES = 100_000;
const MAX_STATE_PARTS = 1000;

/** The smallest tables for `length` cells with digits up to `size`. */
export function tabulateAutomaton<State>(
  { start, next, accepts }: StateMachine<State>,
  length: number,
  size: number,
): Automaton {
  const tables: number[][][] = [];
  let states = [start];
  let visitedCount = 0;
  for (let index = 0; index < length; index++) {
    const reached = new Numbering<State>();
    const rowOf = (state: State): number[] => {
      const key = keyOf(state);
      const row: number[] = [];
      for (let digit = 1; digit <= size; digit++) {
        const after = next(state, digit, index);
        row.push(after === undefined || after === null ? 0 : reached.add(keyOf(after), after));
      }
      if (keyOf(state) !== key) throw new TypeError('next must not change the state that it gets');
      if (visitedCount + reached.items.length <= MAX_VISITED_STATES) return row;
      throw new RangeError(
        `next may reach ${MAX_VISITED_STATES} states over all the cells, and reached more by cells[${index}]: keep less in a state, or split the rule`,
      );
    };
    tables.push(states.map(rowOf));
    states = reached.items;
    visitedCount += states.length;
  }
  return minimize(
    tables,
    states.map((state) => accepts(state)),
  );
}

/** From the last cell back, drops the states that lead nowhere and merges those with equal rows. */
function minimize(tables: number[][][], areAccepted: readonly boolean[]): Automaton {
  let newNumbers = areAccepted.map(Number);
  for (let index = tables.length - 1; index >= 0; index--) {
    const kept = new Numbering<number[]>();
    const rows = tables[index]!.map((row) => row.map((to) => to && newNumbers[to - 1]!));
    newNumbers = rows.map((row) =>
      index === 0 || row.some(Boolean) ? kept.add(row.join(), row) : 0,
    );
    tables[index] = kept.items;
  }
  return tables;
}

/** Numbers items from 1. Those with the same key share a number. */
class Numbering<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<unknown, number>();

  add(key: unknown, item: Item): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item));
    return this.numbers.get(key)!;
  }
}

/** Equal for equal states. Not `JSON.stringify`, which takes any two sets, or infinities, as equal. */
function keyOf(state: unknown): number | string {
  if (typeof state === 'number') return state;
  let partCount = 0;
  const spell = (part: unknown): string => {
    if (++partCount > MAX_STATE_PARTS) {
      throw new RangeError(`a state may hold ${MAX_STATE_PARTS} values, received more`);
    }
    if (typeof part === 'string') return JSON.stringify(part);
    if (typeof part === 'bigint') return `${part}n`;
    if (typeof part === 'number' || typeof part === 'boolean') return String(part);
    if (part === null || part === undefined) return String(part);
    if (Array.isArray(part)) return `[${part.map(spell).join()}]`;
    const prototype: unknown = Object.getPrototypeOf(part);
    if (prototype === null || Object.getPrototypeOf(prototype) === null) {
      return `{${Object.entries(part).flat().map(spell).join()}}`;
    }
    throw new TypeError(
      `a state must be made of numbers, strings, booleans, arrays and plain objects, received an instance of ${show(part.constructor.name)}`,
    );
  };
  return spell(state);
}
