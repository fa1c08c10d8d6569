import { expect, it } from 'vitest';
import { readOptions } from '../../../src/element/minesweeper/attributes.js';

const read = (attributes) => readOptions({ getAttribute: (name) => attributes[name] ?? null });

it('forgives letter case, spaces and empty values', () => {
  expect(read({ level: ' Expert ', width: ' 40', mines: '', seed: '' })).toEqual({
    preset: 'expert',
    width: 40,
  });
});

it('keeps a seed as it is, since a space makes another one', () => {
  expect(read({ seed: ' 007' }).seed).toBe(' 007');
});

it.each([
  [{ level: 'constructor' }, /^level must be one of beginner, .*"constructor"/],
  [{ level: 'expert', width: '101' }, /^width must be a whole number from 1 to 100/],
  [{ level: 'expert', height: '1e1' }, /^height .*"1e1"/],
  [{ level: 'expert', mines: '-1' }, /^mines .*"-1"/],
  [{ width: '5', height: '5', mines: '17' }, /^mines must be at most 16/],
  [{ width: '5', height: '5' }, /^mines/],
])('names the fault in %o', (attributes, message) => {
  expect(() => read(attributes)).toThrow(message);
});
