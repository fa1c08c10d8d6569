import { expect, it } from 'vitest';
import { Random } from '../../src/core/random.js';
import { unevenness } from '../statistics.js';

const take = (seed) => {
  const random = new Random(seed);
  return [
    random.next(),
    random.next(),
    random.below(1000),
    random.shuffle([1, 2, 3, 4, 5]).join(''),
  ].join(' ');
};

function tally(size, draws, draw) {
  const counts = new Array(size).fill(0);
  for (let i = 0; i < draws; i++) counts[draw(i)]++;
  return Math.abs(unevenness(counts));
}

it('is pinned for good', () => {
  expect([0, -1, 'daily', '', 'é🎲'].map(take)).toMatchInlineSnapshot(`
    [
      "1803761269 1862689213 673 41235",
      "183184642 2099604047 256 42351",
      "-1480886584 -1699622414 746 42513",
      "609994695 -1292286329 751 51342",
      "431811225 2046099164 677 15324",
    ]
  `);
});

it('treats a number and its text as one seed', () => {
  expect(take(42)).toBe(take('42'));
});

it('is even, also for a bound that does not divide 2³¹', () => {
  const random = new Random(1);
  expect(tally(7, 70_000, () => random.below(7))).toBeLessThan(3.3);
  expect(tally(3, 30_000, () => random.below(3 * 2 ** 29) >> 29)).toBeLessThan(3.3);
});

it('gives unrelated numbers for nearby seeds', () => {
  const pair = (i) => 8 * new Random(2 * i).below(8) + new Random(2 * i + 1).below(8);
  expect(tally(64, 32_000, pair)).toBeLessThan(3.3);
});

it('shuffles evenly', () => {
  const random = new Random(2);
  const orders = ['012', '021', '102', '120', '201', '210'];
  expect(tally(6, 30_000, () => orders.indexOf(random.shuffle([0, 1, 2]).join('')))).toBeLessThan(
    3.3,
  );
});
