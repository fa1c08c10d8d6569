// The kinds of constraint that an automaton reads along their cells.

import { tabulateAutomaton, type Automaton, type StateMachine } from '../automaton.js';

const skyscrapers = new Map<string, Automaton>();

/** 0 for a low digit, 1 for a middle one and 2 for a high one. The low are as many as the high. */
function thirdOf(digit: number, size: number): number {
  return Math.floor((3 * digit - 1.5) / size);
}

export function entropicAutomaton(length: number, size: number): Automaton {
  const machine: StateMachine<number[]> = {
    start: [],
    next(lastThirds, digit) {
      const third = thirdOf(digit, size);
      return lastThirds.includes(third) ? undefined : [...lastThirds.slice(-1), third];
    },
    accepts: () => true,
  };
  return tabulateAutomaton(machine, length, size);
}

export function skyscraperAutomaton(count: number, size: number): Automaton {
  // One number for the two, as `seen * base + tallest`, is many times quicker to tabulate.
  const base = size + 1;
  const machine: StateMachine<number> = {
    start: 0,
    next(state, digit, index) {
      const tallest = state % base;
      // The digits of a row differ, so the tallest is at least as large as their count.
      if (digit === tallest || Math.max(digit, tallest) <= index) return undefined;
      const after = digit > tallest ? state + base + digit - tallest : state;
      return after <= count * base + size ? after : undefined;
    },
    accepts: (state) => state === count * base + size,
  };
  const key = `${size} ${Math.min(count, size + 1)}`;
  if (!skyscrapers.has(key)) skyscrapers.set(key, tabulateAutomaton(machine, size, size));
  return skyscrapers.get(key)!;
}
