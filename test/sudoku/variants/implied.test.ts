// What the search derives for hard puzzles, which the small ones of the naive solver seldom reach.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Sudoku } from '../../../src/sudoku/index.js';
import { solutions, Variant } from '../../../src/sudoku/variants/index.js';
import {
  GeneralFitter,
  PackedFitter,
} from '../../../src/sudoku/variants/solving/handlers/fitting.js';
import { impliedSums } from '../../../src/sudoku/variants/solving/implied.js';
import { modelOf } from '../../../src/sudoku/variants/solving/model.js';
import { findTightSums } from '../../../src/sudoku/variants/solving/tight-sums.js';
import { sweep } from '../../sweep.js';
import { variantsOf } from './arbitraries.js';
import { holds } from './oracle.js';

it('derives only sums that hold in a solution', () => {
  const kinds = ['cage', 'little-killer', 'arrow', 'zipper'];
  let sumCount = 0;
  const property = fc.property(variantsOf(kinds), ({ variant, full }) => {
    const digits = full.toRows().flat();
    const model = modelOf(
      full.shape,
      variant.constraints.filter((it) => holds(it, variant, digits)),
    );
    const check = ({ cells, weights, total }) => {
      sumCount++;
      expect(cells.reduce((sum, cell, i) => sum + weights[i] * digits[cell], 0)).toBe(total + 0);
    };
    const anyDigits = new Int32Array(digits.length).fill(2 ** full.size - 1);
    Array.from(impliedSums(model, check));
    Array.from(findTightSums(model, anyDigits, check));
  });
  fc.assert(property, { numRuns: sweep(10, 300) });
  expect(sumCount).toBeGreaterThan(100);
});

it('fits digits in packed words as it does cell by cell', () => {
  const masks = fc.array(fc.integer({ min: 1, max: 511 }), { maxLength: 6 });
  const digits = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 });
  const property = fc.property(masks, digits, (cells, order) => {
    const set = order.slice(0, cells.length).reduce((mask, digit) => mask | (1 << digit), 0);
    const [packed, general] = [new PackedFitter(), new GeneralFitter()].map((fitter) => {
      fitter.begin(Int32Array.of(...cells, 511), cells.length);
      return [fitter.fit(set), fitter.hasUsedAll(), cells.map((_, i) => fitter.usedIn(i))];
    });
    expect(packed).toEqual(general);
  });
  fc.assert(property, { numRuns: 2000 });
});

it('finds each solution once, though attempts take turns', { tags: 'long' }, () => {
  // With a fixed digit in one cell, each search is short. Together they have the same solutions.
  const rules = [{ kind: 'anti-knight' }, { kind: 'non-consecutive' }];
  const digitsOf = (grid) =>
    Array.from(solutions(new Variant(grid, rules)), (it) => it.grid.digits);
  const grid = Sudoku.empty(9).place({ x: 4, y: 4 }, 1).place({ x: 3, y: 4 }, 5);
  const whole = digitsOf(grid);
  const split = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((digit) =>
    digitsOf(grid.place({ x: 0, y: 0 }, digit)),
  );
  expect(whole.length).toBeGreaterThan(1);
  expect(new Set(whole).size).toBe(whole.length);
  expect(whole.sort()).toEqual(split.sort());
});
