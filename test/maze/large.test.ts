// Mazes large enough to be copied, carved and searched in several slices.

import { expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import {
  generate,
  generateAsync,
  longestPath,
  longestPathAsync,
  Mask,
  Maze,
  metrics,
  pathCells,
  solve,
  solveAsync,
  streamRows,
  traceGenerate,
  traceSolve,
} from '../../src/maze/index.js';

const size = { width: 2100, height: 260 };
const { puzzle } = generate({ ...size, seed: 1 });

// A trace takes all the rows as one band.
it.each([
  ['kruskal', undefined],
  ['sidewinder', new Mask(size.width, size.height, ({ x, y }) => x % 3 === 1 && y % 3 === 1)],
])('%s gives by bands the maze that it gives at once', (algorithm, pattern) => {
  const options = { ...size, algorithm, pattern, seed: 2 };
  const banded = generate(options).puzzle;
  expect(banded.equals(traceGenerate(options).puzzle)).toBe(true);
  expect(metrics(banded)).toMatchObject({ loops: 0, unreachable: 0 });
});

it('gives the same answers to calls that take turns', async () => {
  const [made, way, longest] = await Promise.all([
    generateAsync({ ...size, seed: 1 }),
    solveAsync(puzzle),
    longestPathAsync(puzzle),
  ]);
  expect(made.puzzle.equals(puzzle)).toBe(true);
  expect([way, longest]).toEqual([solve(puzzle), longestPath(puzzle)]);
  expect(pathCells(puzzle, longest.path, longest.from).at(-1)).toEqual(longest.to);
});

it('writes a path of several slices', () => {
  const width = 1000;
  const edits = [...new Maze(width, 140).cells()].slice(0, -1).flatMap((cell) => {
    const isTurn = cell.y < 139 && cell.x === (cell.y % 2 === 0 ? width - 1 : 0);
    const sides = [cell.x < width - 1 && 'E', isTurn && 'S'].filter(Boolean);
    return sides.map((direction) => ({ cell, direction, open: true }));
  });
  const snake = new Maze(width, 140).withWalls(edits);
  const there = `${'E'.repeat(999)}S${'W'.repeat(999)}S`;
  expect(longestPath(snake).path).toBe(there.repeat(70).slice(0, -1));
});

it('stops while it copies the grid, which costs no steps', async () => {
  expect(traceSolve(puzzle, { timeoutMs: 0 })).toEqual({
    status: 'exhausted',
    steps: [],
    stepCount: 0,
  });
  expect(await longestPathAsync(puzzle, { timeoutMs: 0 })).toEqual({ status: 'exhausted' });
  expect(() => generate({ ...size, timeoutMs: 0 })).toThrow(GenerationError);
  expect(solve(puzzle, { to: puzzle.entry, maxSteps: 1 })).toEqual({ status: 'solved', path: '' });
});

it('keeps two walks through one lazy result apart', () => {
  const small = generate({ seed: 1 }).puzzle;
  for (const lazy of [
    streamRows({ width: 9, height: 9 }).rows,
    traceGenerate({ seed: 1 }).steps,
    traceSolve(small).steps,
  ]) {
    const other = lazy[Symbol.iterator]();
    const pairs = Array.from(lazy, (item) => [item, other.next().value, solve(small)]);
    expect(pairs.map((pair) => pair[0])).toEqual([...lazy]);
    expect(pairs.map((pair) => pair[1])).toEqual([...lazy]);
  }
});
