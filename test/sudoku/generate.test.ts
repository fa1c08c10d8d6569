import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { runSync } from '../../src/core/driver.js';
import { GenerationError } from '../../src/index.js';
import { removeClues, uniqueByGeneralSearch } from '../../src/digits/generation/clue-removal.js';
import { staysUnique } from '../../src/sudoku/generation/clue-tests.js';
import { layoutOf } from '../../src/sudoku/houses.js';
import { generate, solve } from '../../src/sudoku/index.js';
import { pointOf, smallShapes } from './arbitraries.js';
import { naiveSolutions, solves } from './oracle.js';

const IMAGES = {
  none: ({ x, y }) => ({ x, y }),
  rotational: ({ x, y }, last) => ({ x: last - x, y: last - y }),
  mirror: ({ x, y }, last) => ({ x: last - x, y }),
  diagonal: ({ x, y }) => ({ x: y, y: x }),
};

function expectMinimal(options, countUpToTwo) {
  const { puzzle, solution } = generate(options);
  const { size } = puzzle;
  expect(solves(solution, puzzle)).toBe(true);
  expect(countUpToTwo(puzzle)).toBe(1);
  for (let index = 0; index < size * size; index++) {
    const cell = pointOf(size, index);
    const image = IMAGES[options.symmetry](cell, size - 1);
    expect(puzzle.isClue(image)).toBe(puzzle.isClue(cell));
    if (puzzle.isClue(cell)) expect(countUpToTwo(puzzle.withClue(cell).withClue(image))).toBe(2);
  }
}

const byOracle = (grid) => naiveSolutions(grid, 2).length;

it('makes small puzzles that the naive solver finds unique and minimal under their symmetry', () => {
  const symmetries = fc.constantFrom(...Object.keys(IMAGES));
  const property = fc.property(smallShapes, symmetries, fc.nat(), (shape, symmetry, seed) =>
    expectMinimal({ ...shape, symmetry, seed }, byOracle),
  );
  fc.assert(property, { numRuns: 40 });
});

it.each(Object.keys(IMAGES))('does so at 9×9 and 12×12 with the symmetry %s', (symmetry) => {
  expectMinimal({ symmetry, seed: 1 }, byOracle);
  expectMinimal(
    { symmetry, seed: 1, size: 12 },
    (grid) => ({ solved: 1, multiple: 2 })[solve(grid).status],
  );
});

it('makes large puzzles that are unique', () => {
  for (const options of [
    { size: 16, diagonals: true },
    { size: 20, symmetry: 'rotational' },
  ]) {
    const { puzzle, solution } = generate({ ...options, seed: 1 });
    expect(solves(solution, puzzle)).toBe(true);
    expect(solve(puzzle)).toEqual({ status: 'solved', solution });
  }
});

it('draws fresh grids, not shuffles of a few', () => {
  const grids = new Set(
    Array.from({ length: 3000 }, (_, seed) => generate({ size: 4, seed }).solution.digits),
  );
  expect(grids.size).toBe(288);
});

it('takes the same clues away whichever solver answers', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { solution } = generate({ seed });
    const digits = Uint8Array.from(solution.toRows().flat());
    const orbits = Array.from({ length: 27 }, (_, i) => [[3 * i], [3 * i + 1, 3 * i + 2]]).flat();
    const general = (shape, budget) => uniqueByGeneralSearch(layoutOf(shape), budget);
    const [byKernel, bySearch] = [staysUnique, general].map((makeTest) => {
      const budget = new Budget({}, Infinity);
      return runSync({
        task: removeClues(digits, orbits, makeTest(solution.shape, budget), budget),
        budget,
      });
    });
    expect(byKernel).toEqual(bySearch);
  }
});

it('says when no grid fits, and refuses wrong options', () => {
  expect(() => generate({ regions: 'AAAB CABB CCDB CDDD', diagonals: true })).toThrow(
    GenerationError,
  );
  expect(() => generate({ size: 26 })).toThrow(/size must be an integer from 4 to 25/);
  expect(() => generate({ size: 7 })).toThrow(/needs the option regions/);
  expect(() => generate({ symmetry: 'spiral' })).toThrow(RangeError);
});
