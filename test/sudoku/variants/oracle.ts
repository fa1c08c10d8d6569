// A naive checker and solver for variants, which share no code with the library.

import { rivalsOf } from '../oracle.js';

const total = (digits) => digits.reduce((a, b) => a + b, 0);
const differ = (digits) => new Set(digits).size === digits.length;
const eachStep = (digits, test) => digits.slice(1).every((digit, i) => test(digits[i], digit));
const areConsecutive = (a, b) => Math.abs(a - b) === 1;
const areDouble = (a, b) => a === 2 * b || b === 2 * a;
const once = (cells) => [...new Map(cells.map((cell) => [`${cell.x} ${cell.y}`, cell])).values()];

export const cellsOf = (size) =>
  Array.from({ length: size * size }, (_, i) => ({ x: i % size, y: Math.floor(i / size) }));

/** Whether the digits of a constraint's cells, in order, meet it. */
const LOCAL = {
  cage: (digits, { sum }) => differ(digits) && (sum === undefined || total(digits) === sum),
  house: differ,
  'little-killer': (digits, { sum }) => total(digits) === sum,
  sandwich(digits, { sum }) {
    const ends = [digits.indexOf(1), digits.indexOf(digits.length)].sort((a, b) => a - b);
    return ends[0] >= 0 && total(digits.slice(ends[0] + 1, ends[1])) === sum;
  },
  thermometer: (digits) => eachStep(digits, (a, b) => a < b),
  whisper: (digits, { difference }) => eachStep(digits, (a, b) => Math.abs(a - b) >= difference),
  renban: (digits) => differ(digits) && Math.max(...digits) - Math.min(...digits) < digits.length,
  palindrome: (digits) => digits.join() === digits.toReversed().join(),
  between: (digits) =>
    digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digit - digits.at(-1)) < 0),
  'white-dot': ([a, b]) => areConsecutive(a, b),
  'black-dot': ([a, b]) => areDouble(a, b),
  x: ([a, b]) => a + b === 10,
  v: ([a, b]) => a + b === 5,
  greater: ([a, b]) => a > b,
  odd: (digits) => digits.every((digit) => digit % 2 === 1),
  even: (digits) => digits.every((digit) => digit % 2 === 0),
  quadruple(digits, { digits: listed }) {
    const count = (list, digit) => list.filter((other) => other === digit).length;
    return listed.every((digit) => count(digits, digit) >= count(listed, digit));
  },
  'one-of': (digits, { digits: listed }) => digits.every((digit) => listed.includes(digit)),
  'slow-thermometer': (digits) => eachStep(digits, (a, b) => a <= b),
  zipper(digits) {
    const sums = digits.map((digit, i) =>
      2 * i + 1 === digits.length ? digit : digit + digits.at(-1 - i),
    );
    return new Set(sums).size === 1;
  },
  'x-sum': (digits, { sum }) => total(digits.slice(0, digits[0])) === sum,
  skyscraper: (digits, { count }) =>
    digits.filter((digit, i) => digit === Math.max(...digits.slice(0, i + 1))).length === count,
  // Random variants have one rule of their own, with its number at the end of its name.
  custom: (digits, { name }) =>
    total(digits.map((digit, i) => digit * (i + 1))) % 3 === Number(name.at(-1)),
};

/** By the size of the grid, the third of each digit. */
const THIRDS = { 4: 'LMMH', 5: 'LLMHH', 6: 'LLMMHH', 9: 'LLLMMMHHH' };

/** A constraint as a list of checks, each with the cells that it reads and a test of their digits. */
export function checksOf(constraint, { grid, constraints }) {
  const { kind, cells, circle } = constraint;
  if (kind === 'renban') return [{ cells: once(cells), test: LOCAL.renban }];
  if (LOCAL[kind]) return [{ cells, test: (digits) => LOCAL[kind](digits, constraint) }];
  if (kind === 'arrow') {
    const test = (digits) =>
      digits.slice(0, circle.length).reduce((number, digit) => 10 * number + digit) ===
      total(digits.slice(circle.length));
    return [{ cells: [...circle, ...cells], test }];
  }
  if (kind === 'clone') {
    return cells.map((cell, i) => ({
      cells: [cell, constraint.copies[i]],
      test: ([a, b]) => a === b,
    }));
  }
  if (kind === 'entropic') {
    const test = (digits) => differ(digits.map((digit) => THIRDS[grid.size][digit - 1]));
    return cells.map((_, i) => ({ cells: cells.slice(i, i + 3), test }));
  }
  if (kind === 'column-index') {
    return cells.map(({ x, y }) => ({
      cells: cellsOf(grid.size).filter((cell) => cell.y === y),
      test: (row) => row[row[x] - 1] === x + 1,
    }));
  }
  if (kind === 'region-sum') {
    function test(digits) {
      const sums = [];
      cells.forEach((cell, i) => {
        if (i === 0 || grid.regionAt(cell) !== grid.regionAt(cells[i - 1])) sums.push(0);
        sums[sums.length - 1] += digits[i];
      });
      return new Set(sums).size === 1;
    }
    return [{ cells, test }];
  }

  const all = cellsOf(grid.size);
  const gap = (a, b) => [Math.abs(a.x - b.x), Math.abs(a.y - b.y)].sort().join();
  const place = (cell) =>
    all.filter((it) => grid.regionAt(it) === grid.regionAt(cell)).indexOf(cell);
  const has = (list, cell) => list.some(({ x, y }) => x === cell.x && y === cell.y);
  const sidesWithout = (kinds) => (a, b) =>
    gap(a, b) === '0,1' &&
    !constraints.some((it) => kinds.includes(it.kind) && has(it.cells, a) && has(it.cells, b));
  const equal = (a, b) => a === b;
  const [applies, isForbidden] = {
    'anti-knight': [(a, b) => gap(a, b) === '1,2', equal],
    'anti-king': [(a, b) => ['0,1', '1,1'].includes(gap(a, b)), equal],
    'disjoint-groups': [(a, b) => place(a) === place(b), equal],
    'non-consecutive': [sidesWithout([]), areConsecutive],
    'all-white-dots': [sidesWithout(['white-dot', 'black-dot']), areConsecutive],
    'all-black-dots': [sidesWithout(['white-dot', 'black-dot']), areDouble],
    'all-xv': [sidesWithout(['x', 'v']), (a, b) => a + b === 5 || a + b === 10],
  }[kind];
  return all.flatMap((a, i) =>
    all
      .slice(0, i)
      .filter((b) => applies(a, b))
      .map((b) => ({ cells: [a, b], test: (digits) => !isForbidden(...digits) })),
  );
}

/** Whether a full grid's digits, in reading order, meet one of a variant's constraints. */
export function holds(constraint, variant, digits) {
  const { size } = variant.grid;
  return checksOf(constraint, variant).every(({ cells, test }) =>
    test(cells.map(({ x, y }) => digits[y * size + x])),
  );
}

/** Every solution, sorted, each written as a grid's `digits`. It fills the cells in reading order. */
export function naiveSolutions(variant) {
  const { grid, constraints } = variant;
  const { size } = grid;
  const rivals = rivalsOf(grid.shape);
  const checks = cellsOf(size).map(() => []);
  for (const { cells, test } of constraints.flatMap((it) => checksOf(it, variant))) {
    const read = cells.map(({ x, y }) => y * size + x);
    checks[Math.max(...read)].push(() => test(read.map((cell) => digits[cell])));
  }
  const digits = grid.toRows().flat();
  const allowed = cellsOf(size).map((cell, i) => {
    if (digits[i] > 0) return [digits[i]];
    const marks = grid.marksAt(cell);
    return marks.length > 0 ? marks : Array.from({ length: size }, (_, less) => less + 1);
  });

  const found = [];
  (function fill(cell) {
    if (cell === digits.length)
      return void found.push(digits.map((it) => it.toString(36)).join(''));
    const given = digits[cell];
    for (const digit of allowed[cell]) {
      if (rivals[cell].some((other) => digits[other] === digit)) continue;
      digits[cell] = digit;
      if (checks[cell].every((check) => check())) fill(cell + 1);
    }
    digits[cell] = given;
  })(0);
  return found.map((text) => text.toUpperCase()).sort();
}
