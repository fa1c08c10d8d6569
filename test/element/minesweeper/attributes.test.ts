import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSetup } from '../../../src/element/minesweeper/attributes.js';
import { newGame } from '../../../src/minesweeper/index.js';
import * as tilings from '../../../src/minesweeper/tilings/index.js';
import { hexTiling } from '../../../src/tilings/index.js';

const read = (attributes) => readSetup({ getAttribute: (name) => attributes[name] ?? null });

it('forgives letter case, spaces and empty values', () => {
  const attributes = { level: ' Expert ', width: ' 40', mines: '', seed: '', method: 'Ordinary' };
  expect(read(attributes).options).toEqual({
    width: 40,
    height: 16,
    mines: 99,
    method: 'ordinary',
  });
});

it('keeps a seed as it is, since a space makes another one', () => {
  expect(read({ seed: ' 007' }).options.seed).toBe(' 007');
});

it.each([
  ['4,2', { x: 4, y: 2 }],
  [' 4, 2 ', { x: 4, y: 2 }],
  ['4 2', { x: 4, y: 2 }],
  ['Center', { x: 15, y: 8 }],
  ['centre', { x: 15, y: 8 }],
])('reads the start "%s"', (start, cell) => {
  expect(read({ level: 'expert', start }).start).toEqual(cell);
});

it.each([
  [{ level: 'constructor' }, /^level must be one of beginner, .*"constructor"/],
  [{ level: 'expert', width: '101' }, /^width must be a whole number from 1 to 100/],
  [{ level: 'expert', height: '1e1' }, /^height .*"1e1"/],
  [{ level: 'expert', mines: '-1' }, /^mines .*"-1"/],
  [{ width: '5', height: '5', mines: '17' }, /^mines must be at most 16/],
  [{ width: '5', height: '5' }, /^mines is missing/],
  [{ height: '5', mines: '5' }, /^width is missing/],
  [{ start: '9,0' }, /^start must be .* from 0,0 to 8,8/],
  [{ start: '4' }, /^start must be/],
  [{ 'first-click': 'any' }, /^first-click must be one of opening, safe/],
  [{ hints: 'none' }, /^hints must be one of on, off/],
])('names the fault in %o', (attributes, message) => {
  expect(() => read(attributes)).toThrow(message);
});

it('takes exactly the counts of mines that the engine takes', () => {
  const side = fc.integer({ min: 1, max: 5 });
  const succeeds = (action) => {
    try {
      return Boolean(action());
    } catch {
      return false;
    }
  };
  const firstClicks = fc.constantFrom('opening', 'safe');
  fc.assert(
    fc.property(side, side, fc.nat(25), firstClicks, (width, height, mines, firstClick) => {
      const texts = { width: `${width}`, height: `${height}`, mines: `${mines}` };
      expect(succeeds(() => read({ ...texts, 'first-click': firstClick }))).toBe(
        succeeds(() => newGame({ width, height, mines, firstClick })),
      );
      const tiling = hexTiling({ width, height });
      expect(succeeds(() => read({ ...texts, 'first-click': firstClick, tiling: 'hex' }))).toBe(
        succeeds(() => tilings.newGame({ tiling, mines, firstClick })),
      );
    }),
  );
});
