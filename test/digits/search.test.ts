import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runSync } from '../../src/core/driver.js';
import { Layout } from '../../src/digits/layout.js';
import { Propagator } from '../../src/digits/solving/propagator.js';
import { Search, searchFrom } from '../../src/digits/solving/search.js';
import { countJob, eachSolution } from '../../src/digits/solving/solve.js';

const CELLS = 9;

/** Houses of any sizes, and peers that share none. */
const puzzles = fc.record({
  labels: fc.array(fc.nat(2), { minLength: CELLS, maxLength: CELLS }),
  rivals: fc.array(fc.tuple(fc.nat(CELLS - 1), fc.nat(CELLS - 1)), { maxLength: 10 }),
  masks: fc.array(fc.oneof(fc.constant(-1), fc.constant(-1), fc.nat(63)), {
    minLength: CELLS,
    maxLength: CELLS,
  }),
});

function bruteForce({ labels, rivals, masks }, digits = []) {
  const cell = digits.length;
  if (cell === CELLS) return [digits.join('')];
  const clash = (other) =>
    labels[other] === labels[cell] ||
    rivals.some(([a, b]) => a !== b && a + b === cell + other && [a, b].includes(cell));
  return labels
    .filter((label) => label === labels[cell])
    .map((_, i) => i + 1)
    .filter((digit) => (masks[cell] >> (digit - 1)) & 1)
    .filter((digit) => digits.every((placed, other) => placed !== digit || !clash(other)))
    .flatMap((digit) => bruteForce({ labels, rivals, masks }, [...digits, digit]));
}

it('meets each solution once, whatever the houses and peers', () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const { labels, rivals, masks } = puzzle;
      const houses = [...new Set(labels)].map((label) =>
        labels.flatMap((own, cell) => (own === label ? [cell] : [])),
      );
      fc.pre(houses.every(({ length }) => length <= 6));
      const layout = new Layout(CELLS, houses, (cell) =>
        rivals.filter((pair) => pair.includes(cell)).flat(),
      );
      const found = [...eachSolution(new Search(layout).start(masks), {})];
      expect(found.map((digits) => digits.join('')).sort()).toEqual(bruteForce(puzzle));
    }),
  );
});

it('strikes a digit from a cell that sees all its places in a house', () => {
  // Cell 3 sees cells 0 and 1, the only places of the digit 1 in their house.
  const layout = new Layout(
    6,
    [
      [0, 1, 2],
      [3, 4, 5],
    ],
    (cell) => [[3], [3], [], [0, 1], [], []][cell],
  );
  const propagator = new Propagator(layout);
  propagator.load(layout.ranges);
  propagator.eliminate(2, 1);
  expect([...propagator.masks]).toEqual([7, 7, 6, 6, 7, 7]);
  propagator.undo(0);
  expect([...propagator.masks]).toEqual([7, 7, 7, 7, 7, 7]);
});

it('pauses while it sets up a large grid, and spends the same on a layout that is built', () => {
  const rows = Array.from({ length: 500 }, (_, y) => [0, 1, 2, 3, 4].map((x) => 5 * y + x));
  const layout = new Layout(2500, rows);
  const masks = rows.flatMap(() => [1, 3, 7, 15, 31]);
  const [fresh, built] = [0, 1].map(() => {
    const { task, budget } = countJob(searchFrom(layout, masks), {});
    return { pauses: [...task].length, steps: budget.steps };
  });
  expect(built.pauses).toBeGreaterThan(1);
  expect(fresh.pauses).toBeGreaterThan(built.pauses + 20);
  expect(fresh.steps).toBe(built.steps);
});

it('counts exactly through many restarts', () => {
  // Pandiagonal Latin squares fail often. There is none unless the order is prime to 6.
  for (const [size, count] of [
    [7, 4],
    [8, 0],
    [9, 0],
  ]) {
    const indexes = Array.from({ length: size }, (_, i) => i);
    const sloped = [0, 1, size - 1].flatMap((slope) =>
      indexes.map((x) => indexes.map((y) => y * size + ((x + slope * y) % size))),
    );
    const rows = indexes.map((y) => indexes.map((x) => y * size + x));
    const masks = rows.flat().map((cell) => (cell < size ? 1 << cell : -1));
    const search = new Search(new Layout(size * size, [...rows, ...sloped])).start(masks);
    expect(runSync(countJob(search, {}))).toEqual({ count, exact: true });
  }
});
