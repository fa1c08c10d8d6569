import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countSolutions, fromLabels, solutions, solve } from '../../src/tectonic/index.js';
import { smallGrids } from './arbitraries.js';
import { naiveSolutions } from './oracle.js';

it('finds the same solutions as a naive solver', () => {
  const statuses = new Set();
  const property = fc.property(smallGrids, (grid) => {
    const expected = naiveSolutions(grid, 300);
    fc.pre(expected.length < 300);
    expect([...solutions(grid)].map(({ digits }) => digits).sort()).toEqual(expected.sort());
    expect(countSolutions(grid)).toEqual({ count: expected.length, exact: true });
    const result = solve(grid);
    expect(result.status).toBe(['unsolvable', 'solved'][expected.length] ?? 'multiple');
    if (result.solution) expect(result.solution.clues).toBe(expected[0]);
    statuses.add(result.status);
  });
  fc.assert(property);
  expect(statuses.size).toBe(3);
});

it('counts the orders of a lone zone', () => {
  expect(countSolutions(fromLabels(['AAA', 'AAA']))).toEqual({ count: 720, exact: true });
});

it.each([
  ['touching clues', ['.2.', '..2']],
  ['a clue too large for its zone', ['..3', '...']],
])('has no solution with %s', (_, clues) => {
  expect(solve(fromLabels(['AAB', 'AAB'], clues))).toEqual({ status: 'unsolvable' });
});

it('stops at the first solution on request', () => {
  expect(solve(fromLabels(['AAB', 'AAB']), { checkUnique: false }).status).toBe('solved');
});

it('lists solutions side by side, whatever runs in between', () => {
  const grid = fromLabels(['AAB', 'AAB']);
  const expected = [...solutions(grid)];
  const iterators = [solutions(grid), solutions(grid)];
  for (const solution of expected) {
    for (const iterator of iterators) {
      expect(iterator.next().value).toEqual(solution);
      expect(countSolutions(grid).count).toBe(expected.length);
    }
  }
  expect(iterators[0].next()).toEqual({ done: true, value: { count: 8, exact: true } });
});
