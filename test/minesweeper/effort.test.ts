// The point at which a seeded game falls back to an ordinary board is part of what its seed means.
// To reach it takes seconds, so these pin its two halves: the bound, and what is counted against it.

import { afterEach, expect, it, vi } from 'vitest';
import { Effort } from '../../src/minesweeper/generation/effort.js';
import { newGame, reveal } from '../../src/minesweeper/index.js';

afterEach(() => vi.restoreAllMocks());

function callsUntilSpent(cells, method) {
  const effort = new Effort(cells, true);
  let calls = 0;
  for (; !effort.isSpent; calls++) effort[method]();
  return calls;
}

it.each([
  [81, 689_684, 1_449_335],
  [480, 183_868, 1_064_086],
  [1_000_000, 150, 2398],
])('allows a board of %i cells %i rounds or %i moves', (cells, rounds, moves) => {
  expect(callsUntilSpent(cells, 'countRound')).toBe(rounds);
  expect(callsUntilSpent(cells, 'countMove')).toBe(moves);
});

it.each([
  [{ preset: 'expert', method: 'uniform' }, 10, 0],
  [{ width: 30, height: 16, mines: 170, method: 'repair' }, 5, 96],
  [{ width: 16, height: 16, mines: 80 }, 3, 12],
])('counts for %j %i rounds and %i moves', (options, rounds, moves) => {
  const spies = ['countRound', 'countMove'].map((method) => vi.spyOn(Effort.prototype, method));
  reveal(newGame({ ...options, seed: 1 }), { x: 4, y: 4 });
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([rounds, moves]);
});
