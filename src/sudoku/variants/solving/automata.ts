// The kinds of constraint that an automaton reads along their cells.

import { tabulateAutomaton, type Automaton, type StateMachine } from '../automaton.js';

const skyscrapers = new Map<string, Automaton>();

/** 1 for a low digit, 2 for a middle one and 3 for a high one. The low are as many as the high. */
function thirdOf(digit: number, size: number): number {
  return 1 + Math.floor((3 * digit - 1.5) / size);
}

export function entropicAutomaton(length: number, size: number): Automaton {
  // The state has the thirds of the last two digits, as two figures. 0 stands for none yet.
  const machine: StateMachine<number> = {
    start: 0,
    next(state, digit) {
      const [earlier, last, third] = [Math.floor(state / 10), state % 10, thirdOf(digit, size)];
      return third === earlier || third === last ? undefined : 10 * last + third;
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
      if (digit < tallest) return state;
      const unseen = count - (state - tallest) / base - 1;
      const isInReach = digit === size ? unseen === 0 : unseen > 0 && unseen <= size - digit;
      return isInReach ? state + base + digit - tallest : undefined;
    },
    accepts: (state) => state === count * base + size,
  };
  const key = `${size} ${Math.min(count, size + 1)}`;
  if (!skyscrapers.has(key)) skyscrapers.set(key, tabulateAutomaton(machine, size, size));
  return skyscrapers.get(key)!;
}
