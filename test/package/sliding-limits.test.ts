import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { runModule } from './consumer.js';

/** What an expression gives, or the error that it throws, in a small heap. */
const outcome = (expression) =>
  runModule(
    `import * as engine from 'puzzle-engines/sliding';
    try { console.log(${expression}); } catch (error) { console.log(String(error)); }`,
    ['--max-old-space-size=256'],
  );

it.each([
  `new engine.SlidingBoard(new Array(1e6).fill([1, 0]))`,
  `engine.SlidingBoard.solved(1e5)`,
  `engine.SlidingBoard.fromJSON({ format: 'sliding-board', version: 1, rows: [new Array(1e6), []] })`,
  `engine.generate({ height: 1e9 })`,
  `engine.parse('1 '.repeat(2e7))`,
  `engine.parse('1 2\\n'.repeat(1e7))`,
  `engine.parseAll('1,'.repeat(2e7))`,
  `engine.parseAll(Array.from({ length: 1e6 }, (_, y) => [2 * y, 2 * y + 1]).join('\\n'))`,
])('refuses %s by its limit', (expression) => {
  expect(outcome(expression)).toMatch(/^RangeError: .*100/);
});

it.each([
  [
    `engine.parse('\\n'.repeat(${sweep(2e5, 2e6)}) + '# a note\\n'.repeat(2e5) + '12/30').width`,
    '2',
  ],
  [`engine.parse('#'.repeat(3e7) + '\\n12/30').width`, '2'],
  [`engine.parseAll('7 22 5 4 0 6 1 8 7 3 2\\n'.repeat(2e4)).length`, '20000'],
  [
    `engine.formatMoves(engine.parse('12/30'), 'LR'.repeat(2e6), { notation: 'numbers' }).length`,
    '7999999',
  ],
  [`engine.parseMoves(engine.parse('12/30'), 'l,r,'.repeat(1e6)).length`, '2000000'],
])('gives %s', (expression, expected) => {
  expect(outcome(expression)).toBe(expected);
});
