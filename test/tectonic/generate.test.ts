/** @module-tag long */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import { fromLabels, generate, grade, isSolved, solve } from '../../src/tectonic/index.js';
import { sweep } from '../sweep.js';
import { cellOf, layouts } from './arbitraries.js';
import { geometry, naiveLevel, naiveSolutions } from './oracle.js';

const seeds = (count) => [...Array(count).keys()];
const sizesOfZones = (grid) => geometry(grid).members.map((cells) => cells.length);

it.each(['easy', 'medium', 'hard', 'expert'])(
  'makes %s 6×6s that a naive solver finds unique',
  (difficulty) => {
    for (const seed of seeds(20)) {
      const { puzzle, solution } = generate({ width: 6, difficulty, seed });
      expect(naiveSolutions(puzzle, 2)).toEqual([solution.digits]);
      expect(naiveLevel(puzzle)).toBe(difficulty === 'expert' ? 'harder' : difficulty);
    }
  },
);

it.each(['easy', 'medium', 'hard', 'expert'])(
  'leaves no spare clue in a small %s puzzle',
  (difficulty) => {
    const { puzzle } = generate({ width: 7, difficulty, clues: { min: 0 }, seed: 1 });
    for (const cell of seeds(49).map((i) => cellOf(puzzle, i))) {
      if (puzzle.isClue(cell)) expect(grade(puzzle.withClue(cell)).difficulty).not.toBe(difficulty);
    }
  },
);

it.each(['medium', 'hard', 'expert', 'extreme'])(
  'joins the blocks of a large %s puzzle',
  (difficulty) => {
    for (const seed of seeds(sweep(1, 10))) {
      const { puzzle, solution } = generate({ width: 23, height: 21, difficulty, seed });
      expect(solve(puzzle)).toEqual({ status: 'solved', solution });
      expect(grade(puzzle).difficulty).toBe(difficulty);
      expect(puzzle.clues.replaceAll('.', '').length / puzzle.clues.length).toBeLessThan(0.16);
    }
  },
);

it('fills every size, with every size of zone', () => {
  for (const maxZone of [4, 5, 6, 9]) {
    for (const cells of seeds(100)) {
      const [width, height] = [1 + (cells % 10), 1 + Math.floor(cells / 10)];
      const { puzzle, solution } = generate({ width, height, maxZone, seed: cells });
      expect(solution).toMatchObject({ width, height });
      expect(isSolved(solution)).toBe(true);
      expect(Math.max(...sizesOfZones(puzzle))).toBeLessThanOrEqual(maxZone);
      expect(['easy', 'medium']).toContain(grade(puzzle).difficulty);
    }
  }
});

it('makes puzzles that look published', () => {
  const outlines = new Set();
  for (const seed of seeds(10)) {
    const { puzzle } = generate({ width: 20, height: 15, difficulty: 'hard', seed });
    const sizes = sizesOfZones(puzzle);
    const share = (size) => sizes.filter((it) => it === size).length / sizes.length;
    expect(share(5)).toBeGreaterThanOrEqual(0.8);
    expect(share(1)).toBeLessThanOrEqual(0.05);
    const clueShare = puzzle.clues.replaceAll('.', '').length / 300;
    expect(clueShare).toBeGreaterThanOrEqual(0.11);
    expect(clueShare).toBeLessThanOrEqual(0.2);
    for (const cells of geometry(puzzle).members)
      if (cells.length === 5) outlines.add(cells.map((cell) => cell - cells[0]).join());
  }
  // Of the 63 ways to lay five cells.
  expect(outlines.size).toBeGreaterThan(45);
});

it('gives the full grid or its blank zones on request', () => {
  const full = generate({ width: 7, output: 'full', seed: 3 });
  const blank = generate({ width: 7, output: 'blank', seed: 3 });
  expect(isSolved(full.puzzle)).toBe(true);
  expect(blank).toEqual({ ...full, puzzle: full.puzzle.blank() });
});

describe('a drawn layout', () => {
  it('gets clues exactly when it can be filled', () => {
    const outcomes = new Set();
    const property = fc.property(layouts(4), fc.nat(), (layout, seed) => {
      const isFillable = naiveSolutions(layout, 1).length > 0;
      outcomes.add(isFillable);
      if (!isFillable)
        return void expect(() => generate({ layout, seed })).toThrow(/can't be filled/);
      const { puzzle, solution } = generate({ layout, seed });
      expect(puzzle.blank()).toEqual(layout);
      expect(naiveSolutions(puzzle, 2)).toEqual([solution.digits]);
    });
    fc.assert(property, { numRuns: 100 });
    expect(outcomes.size).toBe(2);
  });

  it('can get each of its solutions', () => {
    const layout = fromLabels(['AAB', 'AAB']);
    const found = seeds(100).map((seed) => generate({ layout, seed }).solution.digits);
    expect(new Set(found)).toEqual(new Set(naiveSolutions(layout)));
  });

  it('gets the difficulty asked for', () => {
    const layout = generate({ width: 15, height: 10, output: 'blank', seed: 1 }).puzzle;
    expect(grade(generate({ layout, difficulty: 'expert', seed: 2 }).puzzle).difficulty).toBe(
      'expert',
    );
  });
});

it.each([
  [{ width: 2, difficulty: 'hard' }, GenerationError, /no hard 2×2.*too small/],
  [{ width: 1, difficulty: 'medium' }, GenerationError, /no medium 1×1/],
  [{ maxZone: 3 }, GenerationError, /at least 4/],
  [{ width: 101 }, RangeError, /width must be an integer from 1 to 100/],
  [{ height: 0 }, RangeError, /height must be/],
  [{ maxZone: 10 }, RangeError, /maxZone/],
  [{ difficulty: 'evil' }, RangeError, /difficulty must be one of/],
  [{ output: 'blank', difficulty: 'hard' }, TypeError, /left out for a blank grid/],
  [{ layout: ['AB'] }, TypeError, /layout must be a Tectonic/],
  [{ layout: fromLabels(['A']), width: 3 }, TypeError, /left out with a layout/],
])('refuses %j', (options, kind, message) => {
  const error = { name: kind.name, message: expect.stringMatching(message) };
  expect(() => generate({ ...options, seed: 1 })).toThrow(expect.objectContaining(error));
});
