import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate, Position, probabilities } from '../../src/minesweeper/index.js';
import { doubtfulPositions, positions } from './arbitraries.js';
import { bruteProbabilities, cellsOf, touch } from './oracle.js';

it('agrees with brute force, exactly so on certain cells', () => {
  fc.assert(
    fc.property(fc.oneof(positions, positions, doubtfulPositions), (position) => {
      const expected = bruteProbabilities(position.rows, position.mines)?.flat();
      const result = probabilities(position);
      if (!expected) return void expect(result).toEqual({ status: 'unsolvable' });
      const isExact = (p) => p === null || Number.isInteger(p);
      expect(result.rows.flat()).toEqual(
        expected.map((p) => (isExact(p) ? p : expect.closeTo(p, 12))),
      );
      const lowest = Math.min(...expected.map((p) => p ?? 1));
      expect(result.safest?.probability ?? 1).toBeCloseTo(lowest, 12);
    }),
  );
});

it('does not overflow on a million cells', () => {
  const rows = new Array(1000).fill('.'.repeat(1000));
  rows[1] = '.3'.padEnd(1000, '.');
  const result = probabilities(new Position(rows, 200_000));
  expect(result.rows[0][0]).toBeCloseTo(3 / 8, 12);
  expect(result.rows[500][500]).toBeCloseTo(199_997 / 999_991, 12);
  expect(result.safest.cell).toEqual({ x: 999, y: 0 });
});

it.each([
  ['one long component', 1000, 3, 900, ({ x, y }) => y === 1 && x % 2 === 1],
  ['many components', 60, 60, 700, ({ x, y }) => y % 4 === 1 && x % 6 > 0 && x % 6 < 4],
  ['a wide component', 21, 21, 60, ({ x, y }) => (x + 2 * y) % 7 === 0],
])('adds up to every number and to the total with %s', (_, width, height, mines, isOpen) => {
  const { puzzle } = generate({ width, height, mines, seed: 1, maxSteps: 0, fallback: 'ordinary' });
  const rows = puzzle.rows.map((row, y) =>
    row.replace(/./g, (it, x) =>
      it === '.' && isOpen({ x, y }) ? puzzle.numberAt({ x, y }) : '.',
    ),
  );
  const odds = probabilities(new Position(rows, mines)).rows;
  const cells = cellsOf(rows);
  const sumOver = (some) => some.reduce((sum, { x, y }) => sum + odds[y][x], 0);
  expect(sumOver(cells)).toBeCloseTo(mines, 7);
  for (const cell of cells.filter(({ x, y }) => odds[y][x] === null)) {
    expect(sumOver(cells.filter((it) => touch(it, cell)))).toBeCloseTo(puzzle.numberAt(cell), 9);
  }
});
