/** @module-tag long */

import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import {
  generate,
  generateAsync,
  grade,
  metrics,
  presets,
  solve,
} from '../../src/minesweeper/index.js';
import * as onTiling from '../../src/minesweeper/tilings/index.js';
import { hexTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { naiveBbbv, naiveGrade, plainSquare, plainTiling } from './naive-grade.js';
import { cellsOf, layoutsOf } from './oracle.js';

const LEAST_RATINGS = { easy: 0, medium: 8, hard: 21, expert: 46, extreme: 76 };
const seedsBelow = (count) => [...new Array(count).keys()];
const minesOf = (puzzle) => cellsOf(puzzle.rows).filter((cell) => puzzle.isMine(cell));

describe.each(Object.entries(LEAST_RATINGS))('%s', (difficulty, least) => {
  it.each(Object.entries(presets))('comes on the %s preset from any first cell', (preset, size) => {
    for (const seed of seedsBelow(sweep(size.mines > 50 ? 3 : 12, 200))) {
      const start = { x: (7 * seed) % size.width, y: (5 * seed) % size.height };
      const { puzzle, noGuess, hardestRule } = generate({ preset, difficulty, start, seed });
      const result = grade(puzzle, start);
      expect([result.difficulty, noGuess, puzzle.mines, puzzle.numberAt(start)]).toEqual([
        difficulty,
        true,
        size.mines,
        0,
      ]);
      expect(result.rating).toBeGreaterThanOrEqual(least);
      expect(solve(puzzle, start).hardestRule).toBe(hardestRule);
    }
  });

  it('comes on hexagons, as the naive grader sees them', { tags: 'long' }, () => {
    const tiling = hexTiling({ width: 9, height: 9 });
    for (const seed of seedsBelow(sweep(2, 200))) {
      const start = (13 * seed) % 81;
      const { puzzle } = onTiling.generate({ tiling, mines: 13, difficulty, start, seed });
      const result = naiveGrade(plainTiling(puzzle, start));
      expect(result.difficulty).toBe(difficulty);
      expect(result.rating).toBeGreaterThanOrEqual(least);
    }
  });

  it('gathers the mines neither in clumps nor along the edges', { tags: 'long' }, () => {
    const boards = seedsBelow(30).map(
      (seed) => generate({ preset: 'intermediate', difficulty, seed }).puzzle,
    );
    const meanOf = (measure) =>
      boards
        .flatMap((board) => minesOf(board).map((mine) => measure(mine, board)))
        .reduce((a, b) => a + b) /
      (30 * 40);
    // Where mines lie at random, each touches 1.14 others, and 24% are on an edge.
    expect(meanOf((mine, board) => board.numberAt(mine))).toBeLessThan(1.3);
    expect(meanOf(({ x, y }) => Number(x % 15 === 0 || y % 15 === 0))).toBeLessThan(0.29);
  });
});

it('gives unrelated boards for one seed at two levels', () => {
  const boards = [undefined, ...Object.keys(LEAST_RATINGS)].map(
    (difficulty) => generate({ preset: 'expert', difficulty, seed: 1 }).puzzle,
  );
  for (const [i, board] of boards.entries()) {
    for (const other of boards.slice(0, i)) {
      // By chance, 21 of the 99 mines coincide.
      expect(minesOf(board).filter((mine) => other.isMine(mine)).length).toBeLessThan(36);
    }
  }
});

it.each([
  { rating: { min: 30, max: 30 } },
  { rating: { max: 0 } },
  { rating: { min: 100 } },
  { rating: { min: 40 }, difficulty: 'hard' },
  { rating: { min: 30 }, maxRule: 'pair' },
  { rating: { max: 15 }, minRule: 'frontier', maxRule: 'frontier' },
  { rating: { min: 10 }, method: 'uniform' },
  { bbbv: { max: 25 } },
  { bbbv: { min: 120 }, firstClick: 'safe' },
  { bbbv: { min: 60, max: 60 }, difficulty: 'expert' },
  { bbbv: { min: 100 }, method: 'ordinary' },
])('meets %j exactly', (options) => {
  const expectWithin = (value, { min = 0, max = Infinity }) => {
    expect(value).toBeGreaterThanOrEqual(min);
    expect(value).toBeLessThanOrEqual(max);
  };
  for (const seed of seedsBelow(3)) {
    const { puzzle, start, noGuess, hardestRule } = generate({
      preset: 'intermediate',
      seed,
      ...options,
    });
    const { rating, difficulty } = grade(puzzle, start);
    if (options.rating) expectWithin(rating, options.rating);
    if (options.bbbv) expectWithin(naiveBbbv(plainSquare(puzzle, start)), options.bbbv);
    if (options.difficulty) expect(difficulty).toBe(options.difficulty);
    if (options.maxRule) expect(hardestRule).toBe(options.maxRule);
    expect(noGuess).toBe(options.method !== 'ordinary');
    if (noGuess) expect(solve(puzzle, start).hardestRule).toBe(hardestRule);
  }
});

it('meets a range of 3BV on a tiling', () => {
  const tiling = hexTiling({ width: 12, height: 12 });
  const { puzzle, start } = onTiling.generate({
    tiling,
    mines: 25,
    bbbv: { min: 70, max: 70 },
    seed: 1,
  });
  expect(naiveBbbv(plainTiling(puzzle, start))).toBe(70);
});

it('gives the same board in slices, and the plain board for a range that leaves out nothing', async () => {
  const options = { preset: 'expert', difficulty: 'hard', seed: 1 };
  expect(await generateAsync(options)).toEqual(generate(options));
  expect(generate({ seed: 1, rating: {}, bbbv: { min: 0, max: Infinity } })).toEqual(
    generate({ seed: 1 }),
  );
});

it('names the range that it could not reach, and how near it came', () => {
  const options = { preset: 'expert', rating: { min: 400 }, seed: 1, maxSteps: 300_000 };
  expect(() => generate(options)).toThrow(GenerationError);
  expect(() => generate(options)).toThrow(
    /a rating of 400 or more, .* was found .* nearest .* a rating of \d\d$/,
  );
  expect(generate({ ...options, fallback: 'ordinary' }).noGuess).toBe(false);
  expect(() => generate({ bbbv: { min: 65 }, seed: 1, maxSteps: 100_000 })).toThrow(
    /a 3BV of 65 or more, .* nearest .* a 3BV of \d\d$/,
  );
});

it('on a tiny board, refuses exactly the ranges that no layout has', () => {
  const size = { width: 5, height: 3, mines: 3, start: { x: 0, y: 0 }, seed: 1 };
  const blank = generate({ ...size, mines: 0 }).puzzle;
  const plain = plainSquare(blank, size.start);
  const room = cellsOf(blank.rows).filter(({ x, y }) => x > 1 || y > 1);
  const boards = layoutsOf(room, [])
    .filter(({ length }) => length === size.mines)
    .map((mines) => ({ ...plain, mines: new Set(mines.map(({ x, y }) => 5 * y + x)) }))
    .filter((board) => naiveGrade(board).status === 'solved');
  const ratings = boards.map((board) => naiveGrade(board).rating);
  for (const value of [0, 33, 67, 100, 133, 167, 200, 233]) {
    const call = () => generate({ ...size, rating: { min: value, max: value } });
    if (ratings.includes(value)) expect(grade(call().puzzle, size.start).rating).toBe(value);
    else expect(call).toThrow(/ exists: /);
  }
  for (let value = 1; value <= 12; value++) {
    const call = () => generate({ ...size, bbbv: { min: value, max: value } });
    if (boards.map(naiveBbbv).includes(value)) expect(metrics(call().puzzle).bbbv).toBe(value);
    else expect(call).toThrow(/ exists: /);
  }
});

it.each([
  [{ mines: 0, difficulty: 'medium' }, GenerationError, /exists: .* rate only 0/],
  [{ mines: 4, difficulty: 'medium' }, GenerationError, /exists: the rating jumps from 0 to 25/],
  [{ rating: { min: 31, max: 39 } }, GenerationError, /exists: the rating jumps from 30 to 40/],
  [{ rating: { min: 1e9 } }, GenerationError, /exists: a stop for every cell/],
  [{ bbbv: { min: 72 } }, GenerationError, /exists: 3BV/],
  [{ bbbv: { max: 0 } }, GenerationError, /exists: 3BV/],
  [{ difficulty: 'beginner' }, RangeError, /easy, medium, hard, expert, extreme/],
  [
    { difficulty: 'easy', rating: { min: 5 } },
    RangeError,
    /\(easy\) rules out a rating of 5 or more/,
  ],
  [{ difficulty: 'medium', minRule: 'count' }, RangeError, /\(medium\) rules out minRule count/],
  [{ difficulty: 'hard', maxRule: 'single' }, RangeError, /rules out maxRule single/],
  [{ difficulty: 'easy', method: 'ordinary' }, RangeError, /ordinary board/],
  [{ rating: { min: 9, max: 8 } }, RangeError, /rating.max must be at least rating.min/],
  [{ rating: { minimum: 9 } }, TypeError, /min, max/],
  [{ bbbv: 30 }, TypeError, /bbbv must be an object/],
])('refuses %j before any search', (options, kind, message) => {
  const call = () => generate({ preset: 'beginner', maxSteps: 0, ...options });
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});
