import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, Sudoku } from '../../../src/sudoku/index.js';
import {
  conflicts,
  countSolutions,
  isSolved,
  solutions,
  solve,
  trueCandidates,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import * as variants from '../../../src/sudoku/variants/index.js';
import { sweep } from '../../sweep.js';
import { KINDS, mixtures, variantsOf } from './arbitraries.js';
import { cellsOf, holds, naiveSolutions } from './oracle.js';

const at = (...places) => places.map(([x, y]) => ({ x, y }));
const onEmpty = (size, ...constraints) => new Variant(Sudoku.empty(size), constraints);

function expectNaiveAnswers({ variant, full }) {
  const expected = naiveSolutions(variant);
  expect([...solutions(variant)].map(({ grid }) => grid.digits).sort()).toEqual(expected);
  expect(solve(variant).status).toBe(['unsolvable', 'solved'][expected.length] ?? 'multiple');

  const seen = cellsOf(full.size).map((_, cell) =>
    [...new Set(expected.map((digits) => Number(digits[cell])))].sort(),
  );
  const result = trueCandidates(variant);
  expect(result.rows?.flat() ?? result.status).toEqual(expected.length > 0 ? seen : 'unsolvable');

  const digits = full.toRows().flat();
  const broken = variant.constraints.flatMap((it, i) => (holds(it, variant, digits) ? [] : [i]));
  expect(conflicts(variant.withGrid(full)).map(({ constraint }) => constraint)).toEqual(broken);
  expect(isSolved(variant.withGrid(full))).toBe(broken.length === 0);
  if (expected.length > 0) expect(conflicts(variant)).toEqual([]);
}

describe('agrees with a naive checker and solver', () => {
  it.each(KINDS)('on %s', (kind) => {
    fc.assert(fc.property(variantsOf([kind]), expectNaiveAnswers), { numRuns: sweep(6, 200) });
  });
  it('on mixtures', () => {
    fc.assert(fc.property(mixtures, expectNaiveAnswers), { numRuns: sweep(30, 2000) });
  });
});

describe('solve', () => {
  it.each([
    [{ kind: 'cage', cells: at([0, 0], [1, 0]), sum: 18 }],
    [{ kind: 'cage', cells: cellsOf(9).slice(0, 10) }],
    [{ kind: 'renban', cells: cellsOf(9).slice(0, 10) }],
    [{ kind: 'thermometer', cells: at([0, 0], [1, 0], [0, 0]) }],
    [{ kind: 'sandwich', cells: cellsOf(9).slice(0, 9), sum: 1 }],
    [{ kind: 'little-killer', cells: at([0, 1], [1, 0]), sum: 1_000_000 }],
    [{ kind: 'arrow', circle: at([0, 0]), cells: cellsOf(9).slice(1) }],
  ])('finds an impossible constraint unsolvable: %#', (constraint) => {
    expect(solve(onEmpty(9, constraint), { maxSteps: 100_000 })).toEqual({ status: 'unsolvable' });
  });

  it.each(sweep([16], [12, 16, 25]))('keeps the solution of a killer of size %i', (size) => {
    const { puzzle, solution } = generate({ size, seed: 1 });
    const cells = cellsOf(size);
    const cages = [];
    for (let first = 0, length; first < cells.length; first += length) {
      length = Math.min(2 + (first % 7), size - (first % size));
      const caged = cells.slice(first, first + length);
      const sum = caged.reduce((total, cell) => total + solution.digitAt(cell), 0);
      cages.push({ kind: 'cage', cells: caged, sum });
    }
    expect(solve(new Variant(puzzle, cages)).solution).toEqual(new Variant(solution, cages));
  });

  it('counts published numbers of grids', () => {
    expect(countSolutions(onEmpty(4))).toEqual({ count: 288, exact: true });
    expect(countSolutions(onEmpty(4, { kind: 'disjoint-groups' })).count).toBe(168);
    expect(countSolutions(onEmpty(6, { kind: 'non-consecutive' })).count).toBe(48);
  });

  it.each([
    ['x-sum', 'sum', 22],
    ['skyscraper', 'count', 8],
  ])('allows in a row just the digits that some order gives a %s', (kind, field, limit) => {
    const ordersOf = (digits) =>
      digits.length === 0
        ? [[]]
        : digits.flatMap((first) =>
            ordersOf(digits.filter((it) => it !== first)).map((rest) => [first, ...rest]),
          );
    const orders = ordersOf([1, 2, 3, 4, 5, 6]);
    for (let clue = 0; clue <= limit; clue++) {
      const variant = onEmpty(6, { kind, cells: cellsOf(6).slice(0, 6), [field]: clue });
      const fitting = orders.filter((order) => holds(variant.constraints[0], variant, order));
      const seen = fitting[0]?.map((_, x) => [...new Set(fitting.map((order) => order[x]))].sort());
      expect(trueCandidates(variant).rows?.[0]).toEqual(seen);
    }
  });

  it('takes a constraint that is repeated as one', () => {
    const copies = new Variant(Sudoku.empty(9), Array(2000).fill({ kind: 'anti-knight' }));
    const options = { limit: 1e6, maxSteps: 100_000 };
    const { count } = countSolutions(onEmpty(9, { kind: 'anti-knight' }), options);
    expect(count).toBeGreaterThan(0);
    expect(countSolutions(copies, options).count).toBe(count);
  });

  it('finds the 72 grids of the Miracle Sudoku', () => {
    const rules = ['anti-knight', 'anti-king', 'non-consecutive'].map((kind) => ({ kind }));
    expect(countSolutions(onEmpty(9, ...rules))).toEqual({ count: 72, exact: true });
  });
});

it.each(['trueCandidates', 'hint', 'explain', 'grade', 'nextDigit', 'mistakes', 'contradiction'])(
  '%s has the default budget of solve, so that it works on whatever can be solved',
  async (verb) => {
    const budgetOf = async (name) => {
      let budget;
      await variants[`${name}Async`](onEmpty(4), {
        onProgress: ({ maxSteps }) => (budget = maxSteps),
      });
      return budget;
    };
    expect(await budgetOf(verb)).toBe(await budgetOf('solve'));
  },
);

describe('trueCandidates', () => {
  it('answers for a grid with very many solutions', () => {
    const thermometer = { kind: 'thermometer', cells: cellsOf(9).slice(0, 8) };
    const { rows } = trueCandidates(onEmpty(9, thermometer), { maxSteps: 2_000_000 });
    expect(rows[0].slice(0, 8)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((it) => [it, it + 1]));
    expect(rows[8][8]).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });
});

describe('conflicts', () => {
  const row = cellsOf(9).slice(0, 4);
  const culprits = (constraint, firstRows) =>
    conflicts(new Variant(new Sudoku(firstRows.padEnd(81, '.')), [constraint]))
      .filter(({ rule }) => rule === 'constraint')
      .map(({ cells }) => cells.map(({ x, y }) => 9 * y + x));

  it.each([
    ['a sum that is out of reach', { kind: 'cage', cells: row, sum: 12 }, '9.1', [[0, 2]]],
    ['only the repeat in a cage', { kind: 'cage', cells: row, sum: 20 }, '3.13', [[0, 3]]],
    ['a thermometer with no room', { kind: 'thermometer', cells: row }, '4..6', [[0, 3]]],
    ['only the step that falls', { kind: 'thermometer', cells: row }, '1549', [[1, 2]]],
    ['a knight’s move', { kind: 'anti-knight' }, '12.........1', [[0, 11]]],
    ['an impossible cage', { kind: 'cage', cells: row, sum: 9 }, '', [[]]],
    ['no X that only a row forbids', { kind: 'x', cells: row.slice(0, 2) }, '55', []],
  ])('names %s', (_, constraint, digits, expected) => {
    expect(culprits(constraint, digits)).toEqual(expected);
  });
});
