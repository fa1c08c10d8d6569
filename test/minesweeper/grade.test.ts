import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board, generate, grade, gradeAsync, parse } from '../../src/minesweeper/index.js';
import * as onTiling from '../../src/minesweeper/tilings/index.js';
import { squareTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { cellsOf, tilings } from '../tilings/arbitraries.js';
import { naiveGrade, plainSquare, plainTiling } from './naive-grade.js';

const corner = { x: 0, y: 0 };

it('agrees with the naive grader on drawn boards, with or without a guess', () => {
  const options = fc.record({
    width: fc.integer({ min: 4, max: 7 }),
    height: fc.integer({ min: 4, max: 6 }),
    mines: fc.nat(7),
    start: fc.record({ x: fc.nat(3), y: fc.nat(3) }),
    method: fc.constantFrom('auto', 'ordinary'),
    firstClick: fc.constantFrom('opening', 'safe'),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, (given) => {
      const { puzzle, start } = generate({ ...given, maxSteps: 100_000, fallback: 'ordinary' });
      expect(grade(puzzle, start)).toEqual(naiveGrade(plainSquare(puzzle, start)));
    }),
  );
});

it(
  'agrees with the naive grader on boards with every kind of stop, and as a square tiling',
  { tags: 'long' },
  () => {
    const tiling = squareTiling({ width: 9, height: 8 });
    const kinds = new Set();
    for (let seed = 0; seed < sweep(15, 500); seed++) {
      const { puzzle, start } = generate({
        width: 9,
        height: 8,
        mines: 16,
        seed,
        rating: { min: 90 },
      });
      const plain = plainSquare(puzzle, start);
      const expected = naiveGrade(plain);
      expect(grade(puzzle, start)).toEqual(expected);
      expect(
        onTiling.grade(new onTiling.TilingBoard(tiling, [...plain.mines]), plain.start),
      ).toEqual(expected);
      for (const [kind, stops] of Object.entries(expected.stops)) if (stops > 0) kinds.add(kind);
    }
    expect(kinds.size).toBe(4);
  },
);

it('agrees with the naive grader on any tiling', () => {
  const boards = tilings
    .map((tiling) => tiling.keep((cell) => cell < 30))
    .chain((tiling) => {
      const maxLength = Math.ceil(tiling.cellCount / 4);
      return fc.tuple(
        fc.constant(tiling),
        fc.shuffledSubarray(cellsOf(tiling), { minLength: 1, maxLength }),
      );
    });
  fc.assert(
    fc.property(boards, ([tiling, [start, ...mines]]) => {
      const board = new onTiling.TilingBoard(tiling, mines);
      expect(onTiling.grade(board, start)).toEqual(naiveGrade(plainTiling(board, start)));
    }),
  );
});

it('ends when every mine is known, and rates a board with no mine 0', () => {
  expect(grade(parse('..*.'), corner)).toMatchObject({ difficulty: 'easy', rating: 0 });
  expect(grade(new Board(['..']), corner)).toMatchObject({ difficulty: 'easy', rating: 0 });
});

it('keeps to its budget, and gives the same grade in slices', async () => {
  const { puzzle, start } = generate({ preset: 'expert', difficulty: 'hard', seed: 1 });
  expect(grade(puzzle, start, { maxSteps: 100 })).toEqual({ status: 'exhausted' });
  expect(await gradeAsync(puzzle, start)).toEqual(grade(puzzle, start));
});

it('refuses a first click on a mine', () => {
  expect(() => grade(parse('*.'), corner)).toThrow(/start must be a safe cell/);
});
