import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runSync } from '../../src/core/driver.js';
import { GenerationError } from '../../src/index.js';
import { generateJob } from '../../src/minesweeper/generation/generate.js';
import { generate, generateAsync, solve } from '../../src/minesweeper/index.js';
import { unevenness } from '../statistics.js';
import { isSlowRun, sweep } from '../sweep.js';
import { bruteCellsLeft, cellsOf, key, layoutsOf, RULES, touch } from './oracle.js';

const boardRows = (blank, mines) =>
  blank.map((row, y) =>
    row.replace(/./g, (_, x) => (mines.some((it) => it.x === x && it.y === y) ? '*' : '.')),
  );

function expectAsAsked(options) {
  const result = generate(options);
  const { puzzle, start, hardestRule } = result;
  expect(puzzle).toMatchObject({
    width: options.width,
    height: options.height,
    mines: options.mines,
  });
  expect([puzzle.isMine(start), puzzle.numberAt(start)]).toEqual([false, 0]);
  expect(solve(puzzle, start, { maxRule: options.maxRule })).toMatchObject({
    status: 'solved',
    hardestRule,
  });
  return result;
}

it('gives small boards that brute force clears, by every method and rule', () => {
  const options = fc.record({
    width: fc.integer({ min: 4, max: 5 }),
    height: fc.constant(4),
    mines: fc.nat(4),
    start: fc.record({ x: fc.nat(3), y: fc.nat(3) }),
    seed: fc.nat(),
    method: fc.constantFrom('auto', 'uniform', 'repair'),
    maxRule: fc.constantFrom(...RULES),
  });
  fc.assert(
    fc.property(options, (given) => {
      expect(bruteCellsLeft(expectAsAsked(given).puzzle.rows, given.start, given.maxRule)).toBe(0);
    }),
  );
});

it("draws every no-guess board equally often with 'uniform'", { tags: 'long' }, () => {
  const start = { x: 0, y: 0 };
  const blank = new Array(4).fill('....');
  const room = cellsOf(blank).filter((cell) => key(cell) !== key(start) && !touch(cell, start));
  const all = layoutsOf(room, [])
    .filter((mines) => mines.length === 3)
    .map((mines) => boardRows(blank, mines));
  const counts = new Map(
    all.filter((rows) => bruteCellsLeft(rows, start) === 0).map((rows) => [rows.join(), 0]),
  );
  const noGuessBoards = counts.size;
  expect(all).toHaveLength(220);
  expect(noGuessBoards).toBeLessThan(220);

  for (let seed = 0; seed < 100 * noGuessBoards; seed++) {
    const drawn = generate({
      width: 4,
      height: 4,
      mines: 3,
      start,
      seed,
      method: 'uniform',
    }).puzzle.rows.join();
    counts.set(drawn, counts.get(drawn) + 1);
  }
  expect(counts.size).toBe(noGuessBoards);
  expect(Math.min(...counts.values())).toBeGreaterThan(0);
  expect(Math.abs(unevenness([...counts.values()]))).toBeLessThan(3.3);
});

describe('repair', () => {
  it('leaves no heaps and no empty strips at 30×16/170', () => {
    const seeds = 100;
    const columns = new Array(30).fill(0);
    let neighbours = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const { puzzle, method } = expectAsAsked({ width: 30, height: 16, mines: 170, seed });
      expect(method).toBe('repair');
      for (const mine of cellsOf(puzzle.rows).filter((cell) => puzzle.isMine(cell))) {
        neighbours += puzzle.numberAt(mine);
        columns[mine.x] += 1 / (16 * seeds);
      }
    }
    expect(neighbours / (170 * seeds)).toBeLessThan(2.95);
    expect(Math.min(...columns)).toBeGreaterThan(0.25);
    expect(Math.max(...columns)).toBeLessThan(0.45);
  });

  it.each([10, 25, 40, 55, 65, 71, 72])('fills 9×9 with %i mines', (mines) => {
    for (const maxRule of RULES)
      expectAsAsked({ width: 9, height: 9, mines, seed: 1, method: 'repair', maxRule });
  });

  it.each([
    [1, 1, 0],
    [1, 30, 4],
    [40, 2, 12],
    [100, 100, 2000],
    [300, 1, 60],
    [60, 60, 2200],
  ])('makes %i×%i with %i mines', (width, height, mines) => {
    expectAsAsked({ width, height, mines, seed: 1, method: 'repair' });
  });
});

it.each(RULES)('makes a board whose hardest rule is exactly %s', (rule) => {
  for (const method of ['uniform', 'repair']) {
    const options = {
      width: 16,
      height: 16,
      mines: 40,
      seed: 2,
      minRule: rule,
      maxRule: rule,
      method,
    };
    expect(expectAsAsked(options)).toMatchObject({ hardestRule: rule, method, noGuess: true });
  }
});

it('throws when the budget runs out, or falls back to a board that the seed alone decides', () => {
  const hopeless = {
    width: 30,
    height: 16,
    mines: 200,
    seed: 1,
    method: 'uniform',
    maxSteps: 50_000,
  };
  expect(() => generate(hopeless)).toThrow(GenerationError);
  const result = generate({ ...hopeless, fallback: 'ordinary' });
  expect(result).toMatchObject({
    noGuess: false,
    hardestRule: null,
    method: 'ordinary',
    puzzle: { mines: 200 },
  });
  expect(result.puzzle.numberAt(result.start)).toBe(0);
  expect(generate({ ...hopeless, fallback: 'ordinary', timeoutMs: 0 }).puzzle).toEqual(
    result.puzzle,
  );
});

describe('a hopeless request', () => {
  const maxSteps = 1_000_000;

  it.each([
    [{ width: 2, height: 6, mines: 1 }, /odd number of mines/],
    [{ width: 1000, height: 2, mines: 301 }, /odd number of mines/],
    [{ width: 9, height: 9, mines: 0, minRule: 'pair' }, /with no mines/],
    [{ width: 50, height: 50, mines: 1, minRule: 'pair' }, /one mine/],
    [{ width: 900, height: 1, mines: 3, minRule: 'count' }, /so narrow/],
    [{ width: 9, height: 9, mines: 72, minRule: 'pair' }, /every layout was tried/],
    [{ width: 9, height: 9, mines: 71, minRule: 'frontier', maxRule: 'frontier' }, /every layout/],
  ])('%j is refused with the reason', (options, reason) => {
    expect(() => generate({ ...options, maxSteps })).toThrow(GenerationError);
    expect(() => generate({ ...options, maxSteps })).toThrow(reason);
    expect(generate({ ...options, maxSteps, fallback: 'ordinary' }).noGuess).toBe(false);
  });

  const shapes = sweep(['1x7', '5x2', '4x3'], ['1x9', '2x7', '6x2', '3x3', '4x3', '3x5', '4x4']);
  it.each(shapes)('on %s is exactly one that brute force finds no board for', (shape) => {
    const [width, height] = shape.split('x').map(Number);
    const blank = new Array(height).fill('.'.repeat(width));
    for (const start of [
      { x: 0, y: 0 },
      { x: width >> 1, y: height >> 1 },
    ]) {
      const room = cellsOf(blank).filter((cell) => key(cell) !== key(start) && !touch(cell, start));
      const possible = new Set(
        layoutsOf(room, []).map((mines) => {
          const rows = boardRows(blank, mines);
          return `${mines.length} ${RULES.find((rule) => bruteCellsLeft(rows, start, rule) === 0)}`;
        }),
      );
      for (let mines = 0; mines <= room.length; mines++) {
        for (const rule of RULES) {
          const call = () =>
            generate({ width, height, mines, start, minRule: rule, maxRule: rule, seed: 1 });
          if (possible.has(`${mines} ${rule}`)) expect(call().hardestRule).toBe(rule);
          else expect(call).toThrow(/ exists: /);
        }
      }
    }
  });
});

it('repairs a board whose one spare safe cell is in a coin flip', () => {
  for (let seed = 0; seed < 20; seed++) {
    expectAsAsked({ width: 9, height: 9, mines: 76, start: { x: 0, y: 0 }, seed, maxSteps: 1e6 });
  }
});

it('keeps interleaved calls apart', async () => {
  const options = [1, 2, 3].map((seed) => ({ width: 60, height: 60, mines: 1100, seed }));
  const interleaved = await Promise.all(options.map((it) => generateAsync(it)));
  expect(interleaved).toEqual(options.map((it) => generate(it)));
});

it.each([
  [{ width: 9, height: 9, mines: 73 }, RangeError, /at most 72 .* received 73/],
  [{ width: 9, height: 9, mines: 78, start: { x: 0, y: 0 } }, RangeError, /at most 77/],
  [{ start: { x: 9, y: 0 } }, RangeError, /start.x .* 0 to 8, received 9/],
  [{ start: [1, 1] }, TypeError, /start must be an object/],
  [{ width: 9.5, height: 9, mines: 1 }, RangeError, /width .* received 9.5/],
  [{ width: 9, height: NaN, mines: 1 }, RangeError, /height .* received NaN/],
  [{ width: 1001, height: 9, mines: 1 }, RangeError, /1 to 1000/],
  [{ width: 20, height: 20 }, TypeError, /mines .* received undefined/],
  [{ preset: 'hard' }, RangeError, /beginner, intermediate, expert, evil/],
  [{ minRule: 'count', maxRule: 'pair' }, RangeError, /minRule must be no harder/],
  [{ method: 'fast' }, RangeError, /method/],
  ['expert', TypeError, /options must be an object/],
])('refuses %j', (options, kind, message) => {
  expect(() => generate(options)).toThrow(kind);
  expect(() => generate(options)).toThrow(message);
});

it.runIf(isSlowRun)('bounds a seeded game by a count that no release may change', () => {
  const options = { width: 30, height: 16, mines: 220, seed: 1, method: 'uniform' };
  const result = runSync(generateJob({ ...options, fallback: 'ordinary' }, true));
  expect(result).toMatchObject({ noGuess: false, attempts: 183_868 });
});
