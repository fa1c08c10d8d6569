/** @module-tag long */

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GenerationError } from '../../../src/index.js';
import { generate, generateAsync, grade, solve } from '../../../src/sudoku/variants/index.js';
import { generatorLaws } from '../../laws/laws.js';
import { sweep } from '../../sweep.js';
import { holds, naiveSolutions } from './oracle.js';

const OTHER_KINDS = [
  ...['thermometer', 'arrow', 'whisper', 'renban', 'sandwich', 'white-dot', 'black-dot'],
  ...['x', 'v', 'greater', 'anti-knight', 'anti-king', 'disjoint-groups'],
];
const MORE_KINDS = ['palindrome', 'region-sum', 'odd', 'even', 'quadruple', 'little-killer'];
const KROPKI = ['white-dot', 'black-dot', 'all-white-dots', 'all-black-dots'];
const XV = ['x', 'v', 'all-xv'];
const IMAGES = {
  rotational: ({ x, y }) => ({ x: 8 - x, y: 8 - y }),
  mirror: ({ x, y }) => ({ x: 8 - x, y }),
  diagonal: ({ x, y }) => ({ x: y, y: x }),
};
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function expectPuzzle(options) {
  const { puzzle, solution } = generate(options);
  const digits = solution.grid.toRows().flat();
  expect(new Set(puzzle.constraints.map(({ kind }) => kind))).toEqual(new Set(options.kinds));
  expect(puzzle.constraints.every((it) => holds(it, puzzle, digits))).toBe(true);
  expect(solve(puzzle)).toEqual({ status: 'solved', solution });
  if (options.difficulty) expect(grade(puzzle).difficulty).toBe(options.difficulty);
  return puzzle;
}

function isConnected(cells) {
  const reached = new Set([cells[0]]);
  for (const { x, y } of reached) {
    for (const it of cells) if (Math.abs(it.x - x) + Math.abs(it.y - y) === 1) reached.add(it);
  }
  return reached.size === cells.length;
}

generatorLaws('variants.generate', {
  generate,
  generateAsync,
  options: fc.record({
    size: fc.constant(6),
    kinds: fc.subarray(['cage', 'arrow', 'v'], { minLength: 1 }),
  }),
  roomy: { size: 6 },
  numRuns: 12,
});

it.each(['easy', 'medium', 'hard'])('makes %s killers that look set by a person', (difficulty) => {
  for (const seed of seeds(sweep(3, 100))) {
    const { grid, constraints } = expectPuzzle({ kinds: ['cage'], difficulty, seed });
    const cages = constraints.map(({ cells }) => cells);
    expect(
      cages
        .flat()
        .map(({ x, y }) => 9 * y + x)
        .sort((a, b) => a - b),
    ).toEqual(seeds(81));
    expect(cages.every(isConnected)).toBe(true);
    expect(81 / cages.length).toBeGreaterThanOrEqual(difficulty === 'easy' ? 2 : 2.7);
    expect(cages.filter(({ length }) => length === 1).length).toBeLessThanOrEqual(1);
    expect(grid.clues).toBe('.'.repeat(81));
  }
});

it.each([...OTHER_KINDS, ...MORE_KINDS])('makes puzzles with %s', (kind) => {
  for (const seed of seeds(sweep(2, 20))) expectPuzzle({ kinds: [kind], seed });
  expectPuzzle({ kinds: [kind], difficulty: 'medium', seed: kind });
});

it.each(['cage', 'thermometer', 'arrow', 'v'])(
  'makes a 4×4 with %s that the naive solver finds unique',
  (kind) => {
    const { puzzle, solution } = generate({ kinds: [kind], size: 4, seed: 1 });
    expect(naiveSolutions(puzzle)).toEqual([solution.grid.digits]);
  },
);

it.each([...MORE_KINDS.map((kind) => [kind]), KROPKI, XV].map((kinds) => ({ kinds })))(
  'makes a 6×6 with $kinds that the naive solver finds unique',
  ({ kinds }) => {
    for (const difficulty of ['easy', 'medium']) {
      for (const seed of seeds(sweep(1, 10))) {
        const puzzle = expectPuzzle({ kinds, size: 6, difficulty, seed });
        expect(naiveSolutions(puzzle)).toHaveLength(1);
      }
    }
  },
);

it.each(
  [KROPKI, XV, [...KROPKI, ...XV], ['white-dot', 'all-white-dots', 'thermometer']].map((kinds) => ({
    kinds,
  })),
)('shows every sign of $kinds', ({ kinds }) => void expectPuzzle({ kinds, seed: 1 }));

it('does not tell by the order of its cells which side of a dot is larger', () => {
  const { constraints } = generate({ kinds: ['black-dot'], seed: 1 }).puzzle;
  for (const {
    cells: [one, other],
  } of constraints)
    expect(one.x + one.y).toBeLessThan(other.x + other.y);
});

it('fills a grid that is anti-knight and anti-king, with disjoint groups', () => {
  expectPuzzle({ kinds: ['anti-knight', 'anti-king', 'disjoint-groups'], seed: 1 });
});

it.each(Object.keys(IMAGES))('gives cages, lines and givens the symmetry %s', (symmetry) => {
  const keyOf = (kind, cells) =>
    `${kind} ${cells.map(({ x, y }) => 9 * y + x).sort((a, b) => a - b)}`;
  const mixtures = [['cage'], ['thermometer', 'odd'], ['arrow', 'little-killer', 'quadruple']];
  for (const kinds of mixtures) {
    for (const seed of seeds(sweep(1, 20))) {
      const { grid, constraints } = expectPuzzle({ kinds, symmetry, seed });
      const givens = seeds(81)
        .map((i) => ({ x: i % 9, y: Math.floor(i / 9) }))
        .filter((cell) => grid.isClue(cell));
      const shapes = [...constraints, { kind: 'givens', cells: givens }];
      const images = shapes.map(({ kind, cells }) => keyOf(kind, cells.map(IMAGES[symmetry])));
      expect(images.sort()).toEqual(shapes.map(({ kind, cells }) => keyOf(kind, cells)).sort());
      if (kinds[0] === 'cage')
        expect(constraints.every(({ cells }) => isConnected(cells))).toBe(true);
    }
  }
});

it('mixes kinds, in any order, with lines that share no cell', () => {
  const kinds = ['cage', ...OTHER_KINDS.slice(0, -2)];
  const puzzle = expectPuzzle({ kinds, seed: 1 });
  expect(generate({ kinds: [...kinds].reverse(), seed: 1 }).puzzle).toEqual(puzzle);
  const cells = puzzle.constraints
    .filter(({ kind }) => OTHER_KINDS.slice(0, 4).includes(kind))
    .flatMap(({ cells, circle = [] }) => [...circle, ...cells].map(({ x, y }) => 9 * y + x));
  expect(new Set(cells).size).toBe(cells.length);
});

it('finds a 4×4 of a level that few attempts reach', () => {
  for (const seed of seeds(3)) {
    expectPuzzle({ kinds: ['thermometer'], size: 4, difficulty: 'medium', seed });
  }
});

it("refuses what it can't make, by name", () => {
  expect(() => generate({ kinds: ['between'] })).toThrow(/kinds\[0\].*"between"/);
  expect(() => generate({ kinds: [] })).toThrow(RangeError);
  expect(() => generate({ kinds: ['anti-king'], size: 4 })).toThrow(
    new GenerationError('there is no 4×4 puzzle with anti-king'),
  );
});
