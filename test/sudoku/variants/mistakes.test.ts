import { expect, it } from 'vitest';
import { ParseError } from '../../../src/index.js';
import { format, generate, parseEach } from '../../../src/sudoku/variants/index.js';

const killer = format(generate({ seed: 1, difficulty: 'medium' }).puzzle, { style: 'killer' });

it.each([
  ...['3x3:k:', '3×3::k:', 'x3::k:', ''].map((start) => killer.replace('3x3::k:', start)),
  '1'.padEnd(81, '.'),
])('names a line that it cannot read, and reads the others (%#)', (line) => {
  const items = [...parseEach([killer, line, killer].join('\n'))];
  expect(items.map((item) => [item.line, item instanceof ParseError])).toEqual([
    [1, false],
    [2, true],
    [3, false],
  ]);
});

it.each([
  [{ size: 7 }, 'size must be one of 4, 6, 8, 9'],
  [{ diagonals: true }, 'It belongs to generate in puzzle-engines/sudoku.'],
])('refuses %j', (options, reason) => {
  expect(() => generate(options)).toThrow(reason);
});
