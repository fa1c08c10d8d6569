import { expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import { generate, newGame, presets, reveal, solve } from '../../src/minesweeper/index.js';
import * as onTiling from '../../src/minesweeper/tilings/index.js';
import { hexTiling, squareTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';

/** A tenth of the default budget. */
const maxSteps = 10_000_000;

it('finds a board where repair goes round in a circle', () => {
  const options = { width: 5, height: 3, mines: 7, firstClick: 'safe', seed: 1 };
  const { puzzle, start } = generate({ ...options, maxSteps });
  expect(solve(puzzle, start).status).toBe('solved');
  // A seeded game gave up there, and its seed keeps that board.
  const ordinary = generate({ ...options, method: 'ordinary' }).puzzle;
  expect(reveal(newGame(options), start).board).toEqual(ordinary);
});

it.each([
  [squareTiling({ width: 20, height: 2, wrap: true }), 7, /exists: .* a multiple of 2/],
  [hexTiling({ width: 21, height: 10 }).keep((cell) => cell % 21 !== 10), 30, /several pieces/],
])('refuses a hopeless tiling before any search', (tiling, mines, reason) => {
  const order = () => onTiling.generate({ tiling, mines, start: 0, maxSteps: 0 });
  expect(order).toThrow(GenerationError);
  expect(order).toThrow(reason);
  expect(order).not.toThrow(/maxSteps/);
});

it.each(Object.values(presets))(
  'refuses a safe first click with no room for a 0 on %j',
  ({ width, height }) => {
    const options = { width, height, mines: width * height - 8, firstClick: 'safe', maxSteps: 0 };
    expect(() => generate(options)).toThrow(/exists: too few cells are safe/);
  },
);

const SHAPES = sweep(
  ['4x2', '3x3'],
  ['3x3', '4x2', '10x2', '4x3', '5x3', '7x3', '4x4', '5x4', '5x5', '6x6'],
);

it.each(SHAPES)(
  'gives a board or proves that there is none, for any mines on %s',
  { tags: 'long' },
  (shape) => {
    const [width, height] = shape.split('x').map(Number);
    const tiling = hexTiling({ width, height });
    for (let mines = 0; mines < width * height; mines++) {
      const options = { mines, firstClick: 'safe', seed: 1, maxSteps };
      for (const order of [
        () => generate({ ...options, width, height }),
        () => onTiling.generate({ ...options, tiling }),
      ]) {
        let outcome;
        try {
          outcome = `noGuess ${order().noGuess}`;
        } catch (error) {
          outcome = error.message;
        }
        expect(outcome).toMatch(/^noGuess true$| exists: /);
      }
    }
  },
);
