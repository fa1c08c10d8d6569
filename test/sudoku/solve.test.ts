import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as engine from '../../src/sudoku/index.js';
import { eachSolution } from '../../src/digits/solving/solve.js';
import { onGeneralSearch } from '../../src/sudoku/solving/enumerate.js';
import { nearPuzzles, PUZZLE, REGIONS_9, smallShapes, SOLUTION } from './arbitraries.js';
import { naiveSolutions, solves } from './oracle.js';

const { countSolutions, generate, parse, solutions, solve, Sudoku } = engine;

/** A second copy of the library, whose kernel was loaded where WebAssembly is refused. */
async function withoutWebAssembly() {
  vi.resetModules();
  const copy = await import('../../src/sudoku/index.ts');
  const refusal = vi.spyOn(WebAssembly, 'Module').mockImplementation(function () {
    throw new WebAssembly.CompileError('refused');
  });
  copy.solve(copy.parse(PUZZLE));
  expect(refusal).toHaveBeenCalledOnce();
  const { loadKernel } = await import('../../src/sudoku/kernel/load.ts');
  expect(loadKernel().advance.toString()).not.toMatch(/native code/);
  refusal.mockRestore();
  // Or the next file to import the library would get this copy.
  vi.resetModules();
  return copy;
}

const digitsOf = (grids) => Array.from(grids, ({ digits }) => digits);
const MOST = 300;

function expectAgreement(grid, expected) {
  expect(digitsOf(solutions(grid)).sort()).toEqual(expected);
  expect(countSolutions(grid)).toEqual({ count: expected.length, exact: true });
  const result = solve(grid);
  expect(result.status).toBe(['unsolvable', 'solved', 'multiple'][Math.min(expected.length, 2)]);
  const shown = digitsOf(result.solutions ?? (result.solution ? [result.solution] : []));
  expect(new Set(shown).size).toBe(Math.min(expected.length, 2));
  expect(expected).toEqual(expect.arrayContaining(shown));
}

it('agrees with the naive solver in WebAssembly, in JavaScript and by general search', async () => {
  const inJavaScript = await withoutWebAssembly();
  const property = fc.property(nearPuzzles(fc.constant({})), (grid) => {
    fc.pre(countSolutions(grid, { limit: MOST }).exact);
    const expected = naiveSolutions(grid);
    expectAgreement(grid, expected);
    expect(digitsOf(eachSolution(onGeneralSearch(grid), {})).sort()).toEqual(expected);
    // The two forms take the same path, so they agree on the order and on where a budget ends.
    const twin = inJavaScript.Sudoku.fromJSON(grid.toJSON());
    expect(digitsOf(inJavaScript.solutions(twin))).toEqual(digitsOf(solutions(grid)));
    const budget = { maxSteps: 100 };
    expect(inJavaScript.countSolutions(twin, budget)).toEqual(countSolutions(grid, budget));
  });
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 4 });
});

it('agrees with the naive solver on other shapes', () => {
  const shapes = fc.oneof(
    smallShapes,
    smallShapes,
    smallShapes,
    fc.constant({ regions: REGIONS_9 }),
  );
  const property = fc.property(nearPuzzles(shapes), (grid) => {
    fc.pre(countSolutions(grid, { limit: MOST }).exact);
    expectAgreement(grid, naiveSolutions(grid));
  });
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 4 });
});

it('finds a clash between any two peers', () => {
  for (const other of [1, 3, 8, 9, 10, 20, 27, 72]) {
    const clues = Array.from({ length: 81 }, (_, cell) => (cell === 0 || cell === other ? 7 : '.'));
    expect(solve(new Sudoku(clues.join('')), { maxSteps: 100 }).status).toBe('unsolvable');
  }
});

it('gives the published counts', () => {
  expect(countSolutions(Sudoku.empty(4))).toEqual({ count: 288, exact: true });
  expect(countSolutions(Sudoku.empty(4, { diagonals: true })).count).toBe(48);
  // There are 28,200,960 6×6 grids, and 6! ways to label the first row.
  expect(countSolutions(new Sudoku('123456'.padEnd(36, '.'))).count).toBe(28_200_960 / 720);
});

it('stops at the first solution, or at the limit, when asked', () => {
  for (const size of [4, 9, 25]) {
    const empty = Sudoku.empty(size);
    expect(solves(solve(empty, { checkUnique: false }).solution, empty)).toBe(true);
    expect(countSolutions(empty, { limit: 5 })).toEqual({ count: 5, exact: false });
  }
  expect(countSolutions(parse(PUZZLE), { limit: 1 })).toEqual({ count: 1, exact: true });
  expect(solve(parse(PUZZLE))).toStrictEqual({ status: 'solved', solution: parse(SOLUTION) });
});

it('lets lazy and async searches take turns', async () => {
  const grids = [Sudoku.empty(9), parse(PUZZLE.replace('6', '.').replace('8', '.'))];
  const take = (iterator) => Array.from({ length: 5 }, () => iterator.next().value.digits);
  const alone = grids.map((grid) => take(solutions(grid)));
  const iterators = grids.map((grid) => solutions(grid));
  for (let i = 0; i < 5; i++) {
    expect(iterators.map((iterator) => iterator.next().value.digits)).toEqual(
      alone.map((list) => list[i]),
    );
    generate({ seed: i });
    solve(parse(PUZZLE));
  }
  const budget = { maxSteps: 2_000_000 };
  const counts = await Promise.all(grids.map((grid) => engine.countSolutionsAsync(grid, budget)));
  expect(counts).toEqual(grids.map((grid) => countSolutions(grid, budget)));
});

it('tells when the lazy iterator ran out of budget', () => {
  expect(solutions(parse(PUZZLE), { maxSteps: 0 }).next()).toEqual({
    done: true,
    value: { count: 0, exact: false },
  });
});

it('has no heavy tail on a sparse grid with no solution', () => {
  // The digits 1, 2 and 3 have two places between them in the bottom middle box.
  const rows = [
    '....1....',
    '....2....',
    '....3....',
    '.........',
    '.........',
    '.........',
    '123......',
    '...4.....',
    '...5.....',
  ];
  const order = fc.shuffledSubarray([...'123456789'], { minLength: 9 });
  const property = fc.property(
    order,
    fc.boolean(),
    fc.boolean(),
    (labels, isFlipped, isTransposed) => {
      const at = (x, y) => rows[isFlipped ? 8 - y : y][x];
      const clues = Array.from({ length: 81 }, (_, i) =>
        isTransposed ? at(Math.floor(i / 9), i % 9) : at(i % 9, Math.floor(i / 9)),
      );
      const grid = new Sudoku(clues.map((clue) => labels[clue - 1] ?? '.').join(''));
      expect(solve(grid, { maxSteps: 500_000 }).status).toBe('unsolvable');
    },
  );
  fc.assert(property, { numRuns: 30 });
});

it('refuses wrong arguments', () => {
  expect(() => solve(PUZZLE)).toThrow(/grid must be a Sudoku/);
  expect(() => solve(parse(PUZZLE), { checkUnique: 'no' })).toThrow(TypeError);
  expect(() => countSolutions(parse(PUZZLE), { limit: -1 })).toThrow(RangeError);
  expect(() => solutions(parse(PUZZLE), { maxSteps: -1 })).toThrow(RangeError);
});

describe('solveByHypothesis', () => {
  /** Plays the trace on paper, and checks each event against the rules alone. */
  function replay(start, trace) {
    const { size } = start;
    const cells = Array.from({ length: size * size }, (_, i) => ({
      x: i % size,
      y: Math.floor(i / size),
    }));
    const isIn = ({ kind, index }, { x, y }) =>
      ({ row: y, column: x, region: start.regionAt({ x, y }) })[kind] === index ||
      (kind === 'diagonal' && x === (index === 0 ? y : size - 1 - y));
    let state = { grid: start, struck: [] };
    const saved = [];
    const mayHold = (cell, digit) =>
      state.grid.candidatesAt(cell).has(digit) &&
      !state.struck.includes(`${cell.x} ${cell.y} ${digit}`);
    const optionsAt = (cell) =>
      [...state.grid.candidatesAt(cell)].filter((digit) => mayHold(cell, digit));
    const placesIn = (house, digit) =>
      cells.filter((cell) => isIn(house, cell) && mayHold(cell, digit));

    trace.forEach(({ kind, depth, cell, digit, house }, i) => {
      if (kind === 'contradiction') {
        const holders = house && placesIn(house, digit);
        const isTwice = holders?.filter((holder) => state.grid.digitAt(holder)).length > 1;
        if (!isTwice) expect(holders ?? optionsAt(cell)).toEqual([]);
      } else if (kind === 'restore') {
        expect(trace[i - 1].kind).toBe('contradiction');
        const { before, tried } = saved.pop();
        expect(tried).toEqual({ cell, digit });
        state = { ...before, struck: [...before.struck, `${cell.x} ${cell.y} ${digit}`] };
      } else {
        if (kind === 'suppose') saved.push({ before: state, tried: { cell, digit } });
        else if (house) expect(placesIn(house, digit)).toEqual([{ ...cell }]);
        else expect(optionsAt(cell)).toEqual([digit]);
        state = { ...state, grid: state.grid.place(cell, digit) };
      }
      expect(depth).toBe(saved.length);
    });
    return state.grid;
  }

  it('leaves a trace that can be checked move by move', () => {
    const seen = new Set();
    const property = fc.property(nearPuzzles(fc.oneof(fc.constant({}), smallShapes)), (grid) => {
      const { status, solution, trace } = engine.solveByHypothesis(grid);
      expect(JSON.parse(JSON.stringify(trace))).toStrictEqual(trace);
      const end = replay(grid, trace);
      expect(status).toBe(solve(grid, { checkUnique: false }).status);
      if (solution) expect([solves(solution, grid), solution.digits]).toEqual([true, end.digits]);
      else expect(trace.at(-1)).toMatchObject({ kind: 'contradiction', depth: 0 });
      for (const { kind, depth } of trace) seen.add(depth > 1 ? 'nested' : kind);
    });
    fc.assert(property, { numRuns: 60 });
    expect([...seen].sort()).toEqual(['contradiction', 'deduce', 'nested', 'restore', 'suppose']);
  });
});
