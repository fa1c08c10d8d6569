/** @module-tag long */

import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runSync } from '../../src/core/driver.js';
import { generate, solve } from '../../src/sliding/index.js';
import {
  fillTable,
  findPlacements,
  TABLE_SIZE,
} from '../../src/sliding/solving/optimal/pattern-table.js';
import { shortestByConflicts } from '../../src/sliding/solving/optimal/shortest.js';
import { SearchBudget } from '../../src/sliding/solving/search-budget.js';
import { puzzleOf } from '../../src/sliding/solving/puzzle.js';
import { boardFrom } from './arbitraries.js';
import { played } from './oracle.js';

/** A plain search over the cells of five tiles and the blank, in which other tiles move for free. */
function naiveTable(group, blankHome) {
  const cellOf = (state, tile) => (state >> (4 * tile)) & 15;
  const table = new Uint8Array(TABLE_SIZE).fill(255);
  const isDone = new Uint8Array(16 * TABLE_SIZE);
  let level = [[...group, blankHome].reduce((state, cell, i) => state | (cell << (4 * i)), 0)];
  for (let cost = 0; level.length > 0; cost++) {
    const dearer = [];
    while (level.length > 0) {
      const state = level.pop();
      if (isDone[state]++) continue;
      table[state % TABLE_SIZE] = Math.min(table[state % TABLE_SIZE], cost);
      const blank = cellOf(state, 5);
      for (const to of [
        blank % 4 ? blank - 1 : -1,
        blank % 4 < 3 ? blank + 1 : -1,
        blank - 4,
        blank + 4,
      ]) {
        if (to < 0 || to > 15) continue;
        let tile = 0;
        while (tile < 5 && cellOf(state, tile) !== to) tile++;
        const next = state + ((to - blank) << 20) + (tile < 5 ? (blank - to) << (4 * tile) : 0);
        if (!isDone[next]) (tile < 5 ? dearer : level).push(next);
      }
    }
    level = dearer;
  }
  return table;
}

/** The library as a new process has it, with no table built. */
function freshEngine() {
  vi.resetModules();
  return import('../../src/sliding/index.ts');
}

it('builds the table that a plain search builds', () => {
  const group = [1, 4, 5, 8, 12];
  const table = new Uint8Array(TABLE_SIZE);
  runSync({ task: fillTable(table, group, 0, runSync({ task: findPlacements() })) });
  expect(Buffer.compare(table, naiveTable(group, 0))).toBe(0);
});

it.each([...Array(16).keys()])(
  'finds what linear conflicts find, with the blank on cell %i',
  (home) => {
    const tiles = Array.from({ length: 16 }, (_, cell) => ((cell - home + 16) * 7) % 16);
    const goal = boardFrom(tiles, 4);
    let boardsWithTables = 0;
    for (let seed = 0; boardsWithTables < 2; seed++) {
      const { puzzle } = generate({ goal, seed });
      const task = shortestByConflicts(
        puzzleOf(puzzle.tiles, tiles, 4),
        new SearchBudget({}, 500_000),
      );
      const expected = runSync({ task }).moves;
      if (expected === null) continue;
      const { moves, visited } = solve(puzzle, { goal, strategy: 'optimal' });
      expect(played(puzzle, moves)).toEqual(tiles);
      expect(moves.length).toBe(expected.length);
      if (visited > 20_001) boardsWithTables++;
    }
  },
);

describe('the tables', () => {
  const { puzzle } = generate({ seed: 2 });
  const rows = puzzle.toRows();
  const strategy = 'optimal';

  it('change no result by being built or not', async () => {
    const { visited } = solve(puzzle);
    expect(visited).toBeGreaterThan(30_000);
    for (const maxSteps of [visited - 1, visited]) {
      const fresh = await freshEngine();
      const cold = fresh.solve(new fresh.SlidingBoard(rows), { strategy, maxSteps });
      expect(cold).toEqual(solve(puzzle, { strategy, maxSteps }));
    }
  });

  it('are not built for an easy board', async () => {
    const fresh = await freshEngine();
    const { loadPatterns } = await import('../../src/sliding/solving/optimal/patterns.ts');
    expect(fresh.solve(fresh.generate({ distance: 25, seed: 1 }).puzzle).moves).toHaveLength(25);
    expect(runSync({ task: loadPatterns(0, new SearchBudget({ timeoutMs: 0 }, 0)) })).toBeNull();
  });

  it('survive an abort while they are built, and calls that take turns', async () => {
    const fresh = await freshEngine();
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    onTestFinished(() => clock.mockRestore());
    const controller = new AbortController();
    let pausesInBuild = 0;
    // The steps stand still while the tables are built.
    const onProgress = ({ steps }) => {
      if (steps === 20_001 && ++pausesInBuild === 2) controller.abort(new Error('stop'));
    };
    await expect(
      fresh.solveAsync(new fresh.SlidingBoard(rows), { signal: controller.signal, onProgress }),
    ).rejects.toThrow('stop');

    const seeds = [1, 2, 3];
    const results = seeds.map((seed) => fresh.solveAsync(fresh.generate({ seed }).puzzle));
    expect(await Promise.all(results)).toEqual(
      seeds.map((seed) => solve(generate({ seed }).puzzle)),
    );
  });
});
