import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import { generate, SlidingBoard, solve } from '../../src/sliding/index.js';
import { unevenness } from '../statistics.js';
import { boardsOf, shapes } from './arbitraries.js';
import { distanceBetween, distancesFrom } from './oracle.js';

it.each([
  [2, 2, 'blank-last', undefined],
  [3, 2, 'snail', undefined],
  [3, 2, 'blank-first', 14],
])('draws evenly from the right %i×%i boards: %s, distance %s', (width, height, goal, distance) => {
  const wanted = [...distancesFrom(SlidingBoard.solved(width, height, goal))].filter(([, moves]) =>
    distance ? moves === distance : moves > 0,
  );
  const counts = new Map(wanted.map(([key]) => [key, 0]));
  for (let seed = 0; seed < 40 * wanted.length; seed++) {
    const key = generate({ width, height, goal, distance, seed }).puzzle.tiles.join();
    counts.set(key, counts.get(key) + 1);
  }
  expect(counts.size).toBe(wanted.length);
  expect(Math.abs(unevenness([...counts.values()]))).toBeLessThan(3.3);
});

it('gives exactly the distance asked for, on any shape and goal', () => {
  const goals = shapes(6)
    .filter(([width, height]) => width * height > 4)
    .chain(boardsOf);
  const distances = fc.integer({ min: 1, max: 18 });
  const property = fc.property(goals, distances, fc.nat(), (goal, distance, seed) => {
    expect(distanceBetween(generate({ goal, distance, seed }).puzzle, goal)).toBe(distance);
  });
  fc.assert(property, { numRuns: 100 });
});

it.each([
  [3, 3, 31],
  [3, 4, 40],
  [4, 4, 55],
  [5, 5, 60],
  [10, 10, 100],
])('reaches far: %i×%i at %i', (width, height, distance) => {
  const { puzzle } = generate({ width, height, distance, seed: 1 });
  expect(solve(puzzle, { strategy: 'optimal' }).moves).toHaveLength(distance);
});

it.each([
  [{ width: 2, distance: 7 }, /at most 6 for this 2×2 goal, received 7/],
  [{ width: 3, distance: 31, goal: 'snail' }, /at most 30/],
  [{ width: 4, distance: 81 }, /at most 80/],
  [{ width: 5, distance: 150, maxSteps: 50_000 }, /distance 150 .* maxSteps \(50000\)/],
])('throws rather than miss: %o', (options, message) => {
  expect(() => generate(options)).toThrow(GenerationError);
  expect(() => generate(options)).toThrow(message);
});

it('takes its size from the options, the goal or the default', () => {
  const size = (options) => ['width', 'height'].map((side) => generate(options).puzzle[side]);
  const goal = SlidingBoard.solved(5, 2);
  expect([{}, { width: 3 }, { height: 6 }, { goal }].map(size).join(' ')).toBe('4,4 3,3 6,6 5,2');
  expect(() => generate({ goal, width: 4 })).toThrow(/goal must be 4×2/);
  expect(() => generate({ height: 101 })).toThrow(/height must be an integer from 2 to 100/);
  expect(() => generate({ distance: 0 })).toThrow(RangeError);
});
