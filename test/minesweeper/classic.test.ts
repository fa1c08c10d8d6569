import { describe, expect, it } from 'vitest';
import { Game, generate, newGame, reveal, solve } from '../../src/minesweeper/index.js';
import { unevenness } from '../statistics.js';
import savedClassic from './fixtures/game-classic-v2.json' with { type: 'json' };
import { bruteCellsLeft } from './oracle.js';

const corner = { x: 0, y: 0 };

describe('an ordinary board', () => {
  // Three mines among the 8 or the 11 cells that the first click leaves.
  it.each([
    ['opening', 56, /^\.\..{3}\.\./],
    ['safe', 165, /^\./],
  ])('is any layout that keeps the first click %s, equally often', (firstClick, layouts, free) => {
    const options = {
      width: 4,
      height: 3,
      mines: 3,
      start: corner,
      method: 'ordinary',
      firstClick,
    };
    const counts = new Map();
    for (let seed = 0; seed < 50 * layouts; seed++) {
      const drawn = generate({ ...options, seed }).puzzle.rows.join();
      counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
    }
    expect(counts.size).toBe(layouts);
    for (const drawn of counts.keys()) expect(drawn).toMatch(free);
    expect(Math.abs(unevenness([...counts.values()]))).toBeLessThan(3.3);
  });

  it('promises nothing, and needs no budget', () => {
    expect(generate({ preset: 'expert', method: 'ordinary', maxSteps: 0 })).toMatchObject({
      puzzle: { mines: 99 },
      noGuess: false,
      hardestRule: null,
      method: 'ordinary',
      attempts: 1,
    });
  });

  it("can fill every cell but a 'safe' first click", () => {
    const options = { width: 3, height: 3, mines: 8, method: 'ordinary', firstClick: 'safe' };
    expect(reveal(newGame(options), corner).status).toBe('won');
    expect(() => newGame({ ...options, mines: 9 })).toThrow(/at most 8 .* first click, received/);
  });

  it('refuses a difficulty', () => {
    expect(() => generate({ method: 'ordinary', maxRule: 'pair' })).toThrow(
      /no minRule or maxRule/,
    );
    expect(() => newGame({ firstClick: 'zero' })).toThrow(/firstClick must be one of/);
  });
});

describe("a no-guess board with a 'safe' first click", () => {
  it.each(['auto', 'uniform', 'repair'])('is cleared by brute force, with %s', (method) => {
    for (let seed = 0; seed < 20; seed++) {
      const options = { width: 4, height: 3, mines: 3, start: corner, firstClick: 'safe' };
      const { puzzle } = generate({ ...options, method, seed });
      expect(bruteCellsLeft(puzzle.rows, corner)).toBe(0);
    }
  });

  it('may have a mine beside the first click', () => {
    const { puzzle } = generate({
      width: 2,
      height: 1,
      mines: 1,
      start: corner,
      firstClick: 'safe',
    });
    expect(solve(puzzle, corner).status).toBe('solved');
  });
});

describe('a classic game', () => {
  const options = { preset: 'expert', method: 'ordinary', firstClick: 'safe', seed: 3 };

  it('lays the board that generate gives', () => {
    const game = reveal(newGame(options), corner);
    expect(game.board).toEqual(generate({ ...options, start: corner }).puzzle);
    expect(game).toMatchObject({ noGuess: false, settings: { firstClick: 'safe' } });
  });

  it('opens from a save whose first click shows a number', () => {
    const game = Game.fromJSON(savedClassic);
    expect(game.toJSON()).toMatchObject({ ...savedClassic, version: 3 });
    expect(game.viewAt(corner)).toBeGreaterThan(0);
  });
});
