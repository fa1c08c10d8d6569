// A daily app gives every level the same seed, and no puzzle may then give away another's answer.

import { expect, it } from 'vitest';
import * as sudoku from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { sweep } from '../sweep.js';

const SEEDS = Array.from({ length: 200 }, (_, day) => `2027-${day}`);

// The cheapest orders that differ in each option, so that every seed can be tried.
const ORDERS = [
  [sudoku, {}],
  [sudoku, { difficulty: 'easy' }],
  [sudoku, { difficulty: 'medium' }],
  [sudoku, { difficulty: 'easy', clues: 45 }],
  [sudoku, { clues: 45 }],
  [sudoku, { symmetry: 'mirror' }],
  [sudoku, { size: 6 }],
  [variants, { size: 6, kinds: ['odd'], difficulty: 'easy' }],
  [variants, { size: 6, kinds: ['even'], difficulty: 'easy' }],
  [tectonic, { width: 6 }],
  [tectonic, { width: 6, difficulty: 'easy' }],
];
const DEARER_ORDERS = [
  [sudoku, { rule: 'naked-single' }],
  [sudoku, { difficulty: 'hard' }],
  [sudoku, { difficulty: 'expert' }],
  [variants, {}],
  [variants, { difficulty: 'easy' }],
  [variants, { difficulty: 'medium' }],
  [variants, { symmetry: 'mirror' }],
  [tectonic, { width: 6, difficulty: 'medium' }],
  [tectonic, { width: 6, difficulty: 'hard' }],
  [tectonic, { width: 6, clues: 20 }],
  [tectonic, { width: 6, rule: 'common-peer' }],
];

it('never gives one solution for two orders with the same seed', { tags: 'long' }, () => {
  SEEDS.forEach((seed, day) => {
    const solutions = [...ORDERS, ...(day < sweep(4, 200) ? DEARER_ORDERS : [])].map(
      ([engine, options]) => {
        const { solution } = engine.generate({ ...options, seed });
        return (solution.grid ?? solution).digits;
      },
    );
    expect(new Set(solutions).size).toBe(solutions.length);
  });
});

it.each([
  [sudoku, {}, { symmetry: 'none', difficulty: undefined }],
  [sudoku, { difficulty: 'easy' }, { difficulty: 'easy', clues: { min: 36, max: 42 } }],
  [sudoku, {}, { clues: { min: 0 } }],
  [sudoku, { difficulty: 'medium' }, { difficulty: 'medium', clues: { min: 0, max: 81 } }],
  [tectonic, { difficulty: 'medium' }, { difficulty: 'medium', clues: { min: 0 } }],
  [sudoku, { clues: 30 }, { clues: { min: 30, max: 30 } }],
  [sudoku, { rule: 'xy-wing' }, { rule: 'xy-wing', difficulty: 'hard' }],
  [tectonic, { difficulty: 'easy' }, { difficulty: 'easy', clues: { min: 30, max: 34 } }],
  [variants, {}, { kinds: ['cage'], symmetry: 'none', size: 9 }],
  [variants, { kinds: ['v', 'arrow'] }, { kinds: ['arrow', 'v', 'arrow'] }],
  [variants, { kinds: ['all-xv'] }, { kinds: ['x', 'v', 'all-xv'] }],
])('gives one puzzle for two ways to write an order (%#)', (engine, one, other) => {
  expect(engine.generate({ ...other, seed: 7 }).puzzle).toEqual(
    engine.generate({ ...one, seed: '7' }).puzzle,
  );
});
