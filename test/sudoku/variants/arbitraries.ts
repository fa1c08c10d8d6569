// Random variants around a full grid. Most constraints hold on that grid, so most have solutions.

import fc from 'fast-check';
import { Random } from '../../../src/core/random.js';
import { generate, Sudoku } from '../../../src/sudoku/index.js';
import { customConstraint, Variant } from '../../../src/sudoku/variants/index.js';
import { cellsOf, holds } from './oracle.js';

const between = (random, least, most) => least + random.below(most - least + 1);
const group = (random, size, count) => random.shuffle(cellsOf(size)).slice(0, count);

/** A king's walk, which may pass a cell twice. */
function walk(random, size, length = between(random, 1, 6)) {
  const cells = group(random, size, 1);
  const step = (from) => Math.min(size - 1, Math.max(0, from + between(random, -1, 1)));
  while (cells.length < length) cells.push({ x: step(cells.at(-1).x), y: step(cells.at(-1).y) });
  return cells;
}

const area = (random, size) => [
  ...new Map(
    walk(random, size, between(random, 1, 8)).map((it) => [`${it.x} ${it.y}`, it]),
  ).values(),
];

function ray(random, size, isDiagonal) {
  const [start] = group(random, size, 1);
  const isOn = isDiagonal
    ? [({ x, y }) => x - y === start.x - start.y, ({ x, y }) => x + y === start.x + start.y]
    : [({ x }) => x === start.x, ({ y }) => y === start.y];
  const cells = cellsOf(size).filter(isOn[random.below(2)]);
  return random.below(2) ? cells : cells.reverse();
}

const line = (random, size) => ({ cells: walk(random, size) });
const nothing = () => ({});
const sumOf = (random, size, cells) => ({ cells, sum: between(random, 0, cells.length * size) });

function pair(random, size) {
  const [first] = group(random, size, 1);
  const reach = random.below(4) === 0 ? 2 * size : 1;
  const near = cellsOf(size).filter(({ x, y }) => {
    const distance = Math.abs(x - first.x) + Math.abs(y - first.y);
    return distance > 0 && distance <= reach;
  });
  return { cells: [first, near[random.below(near.length)]] };
}

const FIELDS = {
  cage: (random, size) =>
    random.below(30) === 0
      ? { cells: area(random, size) }
      : sumOf(random, size, area(random, size)),
  house: (random, size) => ({ cells: group(random, size, size) }),
  'little-killer': (random, size) => sumOf(random, size, ray(random, size, true)),
  arrow(random, size) {
    const circle = group(random, size, between(random, 1, 2));
    return { circle, cells: walk(random, size, between(random, 1, 4 * circle.length ** 2)) };
  },
  'region-sum': line,
  sandwich: (random, size) => ({ cells: ray(random, size, false), sum: random.below(size * 3) }),
  thermometer: line,
  whisper: (random, size) => ({ ...line(random, size), difference: random.below(size) }),
  renban: line,
  palindrome: line,
  between: line,
  'white-dot': pair,
  'black-dot': pair,
  x: pair,
  v: pair,
  greater: pair,
  odd: line,
  even: line,
  quadruple: (random, size) => ({
    cells: group(random, size, 4),
    digits: Array.from({ length: between(random, 1, 4) }, () => between(random, 1, size)),
  }),
  'one-of': (random, size) => ({
    cells: area(random, size).slice(0, 3),
    digits: Array.from({ length: between(random, 1, size) }, () => between(random, 1, size)),
  }),
  clone(random, size) {
    const cells = walk(random, size, between(random, 1, 3));
    return { cells, copies: walk(random, size, cells.length) };
  },
  'slow-thermometer': line,
  entropic: line,
  zipper: line,
  'x-sum': (random, size) => sumOf(random, size, ray(random, size, false)),
  skyscraper: (random, size) => ({
    cells: ray(random, size, false),
    count: random.below(size + 2),
  }),
  'column-index': (random, size) => ({ cells: walk(random, size, between(random, 1, 2)) }),
  custom(random, size) {
    const remainder = random.below(3);
    return customConstraint({
      name: `Digits times their places, in threes, leave ${remainder}`,
      size,
      cells: walk(random, size),
      start: 0,
      next: (sum, digit, index) => sum + digit * (index + 1),
      accepts: (sum) => sum % 3 === remainder,
    });
  },
  'anti-knight': nothing,
  'anti-king': nothing,
  'disjoint-groups': nothing,
  'non-consecutive': nothing,
  'all-white-dots': nothing,
  'all-black-dots': nothing,
  'all-xv': nothing,
};

export const KINDS = Object.keys(FIELDS);

/** The signs that a rule for the whole grid expects wherever they fit. */
const SIGNS_OF = {
  'all-white-dots': ['white-dot'],
  'all-black-dots': ['black-dot'],
  'all-xv': ['x', 'v'],
};

/** Each shape has few enough blanks for the naive solver. */
const SHAPES = [
  [{ size: 4 }, 16],
  [{ size: 4, diagonals: true }, 16],
  [{ regions: 'AAABBAABBBCCCDDCCEDDEEEED' }, 20],
  [{ size: 6 }, 26],
  [{ size: 6, boxWidth: 2 }, 26],
  [{ size: 9 }, 48],
];

function variantOf(kinds, seed) {
  const random = new Random(seed);
  const [shape, mostBlanks] = SHAPES[random.below(SHAPES.length)];
  const { solution } = generate({ ...shape, seed });
  const { size } = solution;
  const digits = solution.toRows().flat();
  const fits = (constraint) => holds(constraint, { grid: solution, constraints: [] }, digits);
  const constraints = kinds.flatMap((kind) => {
    const count = FIELDS[kind] === nothing ? 1 : between(random, 1, kind === 'cage' ? 12 : 4);
    return Array.from({ length: count }, () => {
      let constraint = { kind, ...FIELDS[kind](random, size) };
      let tries = constraint.cells && random.below(12) > 0 ? 200 : 0;
      while (tries-- > 0 && !fits(constraint)) constraint = { kind, ...FIELDS[kind](random, size) };
      return constraint;
    });
  });
  for (const kind of kinds.flatMap((it) => SIGNS_OF[it] ?? [])) {
    for (const cell of cellsOf(size)) {
      const sides = [
        { ...cell, x: cell.x + 1 },
        { ...cell, y: cell.y + 1 },
      ];
      const signs = sides
        .filter(({ x, y }) => x < size && y < size)
        .map((other) => ({ kind, cells: [cell, other] }));
      constraints.push(...signs.filter(fits));
    }
  }

  let grid = solution;
  const blanks = group(random, size, mostBlanks - random.below(4));
  for (const cell of blanks) grid = grid.withClue(cell);
  if (random.below(4) === 0) grid = grid.withMarks(blanks[0], [1, solution.digitAt(blanks[0])]);
  // Few grids meet a rule for the whole grid, so on the smallest the clues are left out.
  if (size < 6 && !constraints.every(fits) && !shape.regions) grid = Sudoku.empty(size, shape);
  return { variant: new Variant(grid, constraints), full: solution };
}

/** A variant with some of the kinds, and the full grid that it was made around. */
export const variantsOf = (kinds) => fc.nat().map((seed) => variantOf(kinds, seed));

export const mixtures = fc
  .tuple(
    fc.subarray(
      KINDS.filter((kind) => FIELDS[kind] !== nothing),
      { minLength: 2, maxLength: 5 },
    ),
    fc.nat(),
  )
  .map(([kinds, seed]) => variantOf(kinds, seed));
