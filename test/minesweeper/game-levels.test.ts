import { afterEach, describe, expect, it, vi } from 'vitest';
import { GenerationError } from '../../src/index.js';
import { hexTiling } from '../../src/tilings/index.js';
import { squareSurface, tilingSurface } from './surfaces.js';

afterEach(() => vi.restoreAllMocks());

describe.each([
  ['squares', squareSurface(9, 9)],
  ['hexagons', tilingSurface(hexTiling({ width: 9, height: 9 }))],
])('a game with a level, on %s', (_, { engine, size, place, boardOf }) => {
  const { formatGame, generate, grade, newGame, parseGame, reveal, revealAsync } = engine;
  const options = { ...size, mines: 14 };
  const start = place(20);

  it.each([
    { difficulty: 'hard' },
    { rating: { min: 10, max: Infinity } },
    { bbbv: { min: 20, max: 22 }, method: 'ordinary' },
  ])('keeps %j in its save, and lays the board that generate gives', async (target) => {
    const fresh = parseGame(formatGame(newGame({ ...options, ...target, seed: 1 })));
    const game = reveal(fresh, start);
    expect(game.board).toEqual(generate({ ...options, ...target, seed: 1, start }).puzzle);
    expect(await revealAsync(fresh, start)).toEqual(game);
    expect(parseGame(formatGame(game)).equals(game)).toBe(true);
  });

  it('has no deadline, even with no seed', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    const { board } = reveal(newGame({ ...options, difficulty: 'hard' }), start);
    expect(grade(board, start).difficulty).toBe('hard');
  });

  it('falls back only with both timeoutMs and fallback', () => {
    const game = newGame({ ...options, difficulty: 'extreme', seed: 1 });
    for (const bound of [
      { timeoutMs: 0 },
      { maxSteps: 0 },
      { maxSteps: 0, fallback: 'ordinary' },
    ]) {
      expect(() => reveal(game, start, bound)).toThrow(GenerationError);
    }
    expect(reveal(game, start, { timeoutMs: 0, fallback: 'ordinary' }).noGuess).toBe(false);
  });

  it('is like any game whose fallback is none', () => {
    const bound = { maxSteps: 0, fallback: 'none' };
    expect(() => reveal(newGame(options), start, bound)).toThrow(GenerationError);
    expect(() => reveal(newGame(options), start, { fallback: 'easy' })).toThrow(RangeError);
  });

  it('is refused at once if it is plainly impossible, or its board is given', () => {
    expect(() => newGame({ ...options, bbbv: { min: 80 } })).toThrow(/3BV of 80 or more exists/);
    expect(() => newGame({ board: boardOf([0]), difficulty: 'hard' })).toThrow(/given board/);
  });
});
