import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GenerationError } from '../../src/index.js';
import {
  Board,
  explain,
  generate,
  newGame,
  presets,
  reveal,
  revealAsync,
  solve,
} from '../../src/minesweeper/index.js';
import * as onTiling from '../../src/minesweeper/tilings/index.js';
import { hexTiling, squareTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';

/** A tenth of the default budget. */
const maxSteps = 10_000_000;

it('finds a board where repair goes round in a circle', () => {
  const options = { width: 5, height: 3, mines: 7, firstClick: 'safe', seed: 1 };
  const { puzzle, start } = generate({ ...options, maxSteps });
  expect(solve(puzzle, start).status).toBe('solved');
  expect(reveal(newGame(options), start)).toMatchObject({ board: puzzle, noGuess: true });
});

describe('where every mine must touch the first click', () => {
  const ring = (width, mines) => ({
    tiling: squareTiling({ width, height: 3, wrap: true }),
    mines,
    firstClick: 'safe',
    seed: 1,
    maxSteps,
  });

  it('lays them there', { tags: 'long' }, () => {
    const { puzzle, start, hardestRule } = onTiling.generate(ring(20, 8));
    expect(puzzle.mineCells).toEqual(puzzle.tiling.touchingOf(start).sort((a, b) => a - b));
    expect(onTiling.solve(puzzle, start)).toMatchObject({ status: 'solved', hardestRule });
  });

  it('proves that no board exists, however large the tiling is', () => {
    expect(() => onTiling.generate(ring(20, 7))).toThrow(/exists: every layout was tried/);
  });
});

describe('on two islands', { tags: 'long' }, () => {
  const tiling = hexTiling({ width: 17, height: 8 }).keep((cell) => cell % 17 !== 8);

  it('searches on where a board is likely', () => {
    expect(onTiling.generate({ tiling, mines: 14, start: 0, seed: 8 }).attempts).toBe(20_725);
  });

  it('gives up early where it is not, unless maxSteps asks for more', () => {
    const options = { tiling, mines: 17, start: 0, seed: 9 };
    expect(() => onTiling.generate(options)).toThrow(/several pieces.* 64 cells .* Give maxSteps/);
    expect(onTiling.generate({ ...options, maxSteps }).noGuess).toBe(true);
  });
});

it.each([
  [squareTiling({ width: 20, height: 2, wrap: true }), 7, /exists: .* a multiple of 2/],
  [hexTiling({ width: 21, height: 10 }).keep((cell) => cell % 21 !== 10), 30, /several pieces/],
])('refuses a hopeless tiling before any search', (tiling, mines, reason) => {
  const call = () => onTiling.generate({ tiling, mines, start: 0, maxSteps: 0 });
  expect(call).toThrow(GenerationError);
  expect(call).toThrow(reason);
  expect(call).not.toThrow(/maxSteps/);
});

it.each(Object.values(presets))(
  'refuses a safe first click with no room for a 0 on %j',
  ({ width, height }) => {
    const options = { width, height, mines: width * height - 8, firstClick: 'safe', maxSteps: 0 };
    expect(() => generate(options)).toThrow(/exists: too few cells are safe/);
  },
);

it('pauses in a long cascade', async () => {
  const board = new Board(Array.from({ length: 100 }, () => `.*${'.'.repeat(98)}`));
  const begun = reveal(newGame({ board }), { x: 0, y: 0 });
  // With a clock this fast, every pause ends a slice.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  onTestFinished(() => clock.mockRestore());
  const onProgress = vi.fn();
  const game = await revealAsync(begun, { x: 50, y: 50 }, { onProgress });
  expect(game).toEqual(reveal(begun, { x: 50, y: 50 }));
  expect(onProgress.mock.calls.length).toBeGreaterThan(10);
});

it('explains the start of a board when the budget runs out', () => {
  const { puzzle, start } = generate({ width: 60, height: 60, mines: 600, seed: 1 });
  const { status, steps, safeCellsLeft } = explain(puzzle, start, { maxSteps: 5000 });
  const opened = steps.flatMap(({ deductions }) => deductions.at(-1).safe);
  expect([status, opened.length > 0]).toEqual(['exhausted', true]);
  expect(safeCellsLeft).toBe(3000 - 1 - opened.length);
  expect(steps).toEqual(explain(puzzle, start).steps.slice(0, steps.length));
});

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
      for (const call of [
        () => generate({ ...options, width, height }),
        () => onTiling.generate({ ...options, tiling }),
      ]) {
        let outcome;
        try {
          outcome = `noGuess ${call().noGuess}`;
        } catch (error) {
          outcome = error.message;
        }
        expect(outcome).toMatch(/^noGuess true$| exists: /);
      }
    }
  },
);
