import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import {
  algorithms,
  generate,
  Mask,
  metrics,
  parseMask,
  Pattern42,
  streamRows,
  traceGenerate,
} from '../../src/maze/index.js';
import { unevenness } from '../statistics.js';
import { grounds, masks, recipes } from './arbitraries.js';
import * as oracle from './oracle.js';

const at = (x, y) => ({ x, y });
const shares = fc.nat(10).map((tenths) => tenths / 10);

describe.each(algorithms)('%s', (algorithm) => {
  it('makes a perfect maze on any size and around any mask', () => {
    fc.assert(
      fc.property(grounds, fc.nat(), shares, (ground, seed, share) => {
        const bias = algorithm === 'growing-tree' ? share : undefined;
        const { puzzle } = generate({ ...ground, algorithm, seed, bias });
        expect(oracle.wallFaults(puzzle)).toEqual([]);
        expect(oracle.countsOf(puzzle)).toMatchObject({ loops: 0, unreachable: 0 });
        expect(puzzle.pattern.cells).toEqual(ground.pattern?.cells ?? []);
        const cells = [...puzzle.cells()];
        expect([puzzle.entry, puzzle.exit]).toEqual([cells[0], cells.at(-1)]);
      }),
    );
  });

  it('does so over many slices of work, on a line and around a comb', () => {
    const comb = new Mask(101, 90, ({ x, y }) => x % 4 === 1 && (x % 8 === 1 ? y < 80 : y > 9));
    for (const ground of [
      { pattern: comb },
      { width: 1, height: 300 },
      { width: 300, height: 1 },
    ]) {
      const { puzzle } = generate({ ...ground, algorithm, seed: 1 });
      expect(metrics(puzzle)).toMatchObject({ loops: 0, unreachable: 0 });
    }
  });
});

describe('texture', () => {
  const deadEndPercent = (options) =>
    metrics(generate({ width: 100, height: 100, ...options }).puzzle).deadEnds / 100;

  it.each([
    ['backtracker', 10],
    ['binary-tree', 25],
    ['sidewinder', 27],
    ['wilson', 29],
    ['aldous-broder', 29],
    ['kruskal', 30],
  ])('%s has about %i dead ends in 100 cells', (algorithm, known) => {
    for (const seed of [1, 2, 3]) {
      expect(Math.abs(deadEndPercent({ algorithm, seed }) - known)).toBeLessThanOrEqual(2);
    }
  });

  it('gives a growing tree fewer dead ends as its bias grows', () => {
    const [low, middle, high] = [0, 0.5, 1].map((bias) =>
      deadEndPercent({ algorithm: 'growing-tree', bias, seed: 1 }),
    );
    expect(low).toBeGreaterThan(middle + 3);
    expect(middle).toBeGreaterThan(high + 3);
    expect(high).toBeCloseTo(10, 0);
  });

  const tally = (algorithm, count) => {
    const seen = new Map();
    for (let seed = 0; seed < count; seed++) {
      const rows = generate({ width: 3, height: 3, algorithm, seed }).puzzle.toJSON().rows.join();
      seen.set(rows, (seen.get(rows) ?? 0) + 1);
    }
    return [...seen.values()];
  };

  it.each(['wilson', 'aldous-broder'])(
    '%s is uniform over the 192 mazes of 3×3',
    { tags: 'long' },
    (algorithm) => {
      const counts = tally(algorithm, 192 * 100);
      expect(counts).toHaveLength(192);
      expect(Math.abs(unevenness(counts))).toBeLessThan(3.3);
    },
  );

  it('tells Prim, which is not, from them', () => {
    expect(unevenness(tally('prim', 192 * 30))).toBeGreaterThan(3.3);
  });

  it("gives Kruskal's law: on 3×2, the middle wall is open in 9 mazes of 14", () => {
    // It stays closed if the three other walls of the left or the right square come first: 1/4 + 1/4 - 1/7.
    let open = 0;
    for (let seed = 0; seed < 10_000; seed++) {
      const { puzzle } = generate({ width: 3, height: 2, algorithm: 'kruskal', seed });
      if (puzzle.isOpen(at(1, 0), 'S')) open++;
    }
    expect(Math.abs(open / 10_000 - 9 / 14)).toBeLessThan(0.015);
  });
});

describe('loops', () => {
  it('removes the share of dead ends that braid asks for, and opens no 3×3 area', () => {
    fc.assert(
      fc.property(recipes, shares, (recipe, braid) => {
        const before = oracle.avoidableDeadEnds(generate(recipe).puzzle).length;
        const { puzzle } = generate({ ...recipe, braid });
        const removed = before - oracle.avoidableDeadEnds(puzzle).length;
        // The last wall may have a dead end on both sides.
        expect([0, 1]).toContain(removed - Math.round(braid * before));
        expect([...oracle.wallFaults(puzzle), ...oracle.openAreas(puzzle)]).toEqual([]);
        expect(oracle.countsOf(puzzle).unreachable).toBe(0);
      }),
    );
  });

  it('makes a Pac-Man board of every grid from 2×3', () => {
    const side = fc.integer({ min: 2, max: 16 });
    fc.assert(
      fc.property(
        side,
        side,
        fc.constantFrom(...algorithms),
        fc.nat(),
        (width, height, algorithm, seed) => {
          fc.pre(width * height > 4);
          const pattern = Pattern42.forSize(width, height);
          const { puzzle } = generate({ pattern, algorithm, seed, perfect: false });
          const { loops, unreachable, deadEnds } = oracle.countsOf(puzzle);
          expect(loops).toBeGreaterThanOrEqual(2);
          expect([unreachable, deadEnds]).toEqual([0, pattern.count > 0 ? 2 : 0]);
          expect([...oracle.wallFaults(puzzle), ...oracle.openAreas(puzzle)]).toEqual([]);
        },
      ),
    );
  });

  it('moves a wall where removing a dead end would open a 3×3 area', () => {
    // In a pinwheel, each corner is a dead end with one wall to open.
    let closings = 0;
    for (let seed = 0; seed < 500; seed++) {
      const { puzzle, steps } = traceGenerate({
        width: 3,
        height: 3,
        algorithm: 'prim',
        braid: 1,
        seed,
      });
      closings += [...steps].filter(({ open }) => !open).length;
      expect(oracle.openAreas(puzzle)).toEqual([]);
      expect(oracle.countsOf(puzzle)).toMatchObject({ deadEnds: 0, unreachable: 0 });
    }
    expect(closings).toBeGreaterThan(0);
  });
});

describe('ends', () => {
  it('are as far apart as can be, with or without loops, in the same walls', () => {
    fc.assert(
      fc.property(recipes, fc.constantFrom(0, 0.3, 1), (recipe, braid) => {
        const { puzzle } = generate({ ...recipe, braid, ends: 'farthest' });
        const apart = oracle.distancesFrom(puzzle, [puzzle.entry]).get(`${puzzle.exit}`);
        expect(apart).toBe(
          Math.max(...[...puzzle.cells()].map((cell) => oracle.reachOf(puzzle, cell))),
        );
        expect(puzzle.toJSON().rows).toEqual(generate({ ...recipe, braid }).puzzle.toJSON().rows);
      }),
      { numRuns: 40 },
    );
  });

  it.each(['entry', 'exit'])('keep a given %s, and put the other far from it', (name) => {
    const { puzzle } = generate({ seed: 1, braid: 0.5, [name]: at(7, 7), ends: 'farthest' });
    expect(`${puzzle[name]}`).toBe('7,7');
    const apart = oracle.distancesFrom(puzzle, [puzzle.entry]).get(`${puzzle.exit}`);
    expect(apart).toBe(oracle.reachOf(puzzle, at(7, 7)));
  });

  it('give way to one that is given', () => {
    expect(`${generate({ entry: at(19, 14) }).puzzle.exit}`).toBe('0,0');
    expect(`${generate({ exit: at(0, 0) }).puzzle.entry}`).toBe('19,14');
  });
});

describe('refusals', () => {
  it('says of a mask that it cuts the grid in two exactly when it does', () => {
    fc.assert(
      fc.property(masks, fc.constantFrom(...algorithms), (pattern, algorithm) => {
        const free = oracle.positions(pattern).filter((cell) => !pattern.has(cell));
        const keys = new Set(free.map(oracle.key));
        const isWhole =
          oracle.patchOf(free[0], (cell) => keys.has(oracle.key(cell))).size === free.length;
        const call = expect(() => generate({ pattern, algorithm, seed: 1 }));
        (isWhole ? call.not : call).toThrow(/the pattern cuts the grid in two/);
      }),
    );
  });

  const pattern = Pattern42.forSize(15, 15);
  it.each([
    [{ pattern, exit: at(6, 7) }, RangeError, /exit 6,7 is inside the pattern/],
    [{ entry: at(20, 0) }, RangeError, /entry 20,0 is outside the 20×15 grid/],
    [{ entry: at(1, 1), exit: at(1, 1) }, RangeError, /must differ, but both are 1,1/],
    [{ entry: [0, 0] }, TypeError, /entry must be an object/],
    [{ width: 10_001 }, RangeError, /from 1 to 10000/],
    [{ pattern, width: 16 }, RangeError, /pattern must be for a 16×15 grid/],
    [{ algorithm: 'kruksal' }, RangeError, /backtracker, kruskal.*dfs, prims, received "kruksal"/],
    [{ braid: 1.5 }, RangeError, /braid must be a number from 0 to 1/],
    [{ bias: 0.5 }, RangeError, /bias is for the algorithm growing-tree/],
    [{ perfect: true, braid: 0.5 }, RangeError, /give only one/],
    [{ perfect: 'False' }, TypeError, /perfect must be true or false/],
    [{ width: 1, perfect: false }, GenerationError, /needs 2 loops.*room for 0/],
    [{ width: 2, height: 2, perfect: false }, GenerationError, /room for 1/],
    [{ pattern: parseMask('X...\n....\n....'), perfect: false }, GenerationError, /covers 0,0/],
    [{ pattern: parseMask('X\nX', { width: 5 }) }, GenerationError, /3,0 is not connected to 1,0/],
  ])('refuses wrong options (%#)', (options, kind, message) => {
    expect(() => generate(options)).toThrow(kind);
    expect(() => generate(options)).toThrow(message);
  });

  it.each([
    ['DFS', 'backtracker'],
    ['Recursive_Backtracker', 'backtracker'],
    ['PRIMS', 'prim'],
    ["Wilson's", 'wilson'],
    ['Hunt and Kill', 'hunt-and-kill'],
  ])('knows %s', (name, algorithm) => {
    expect(generate({ algorithm: name, seed: 1 })).toEqual(generate({ algorithm, seed: 1 }));
  });
});

describe('step by step', () => {
  it('leads to the same maze, by steps that each change a wall', () => {
    fc.assert(
      fc.property(recipes, shares, (recipe, braid) => {
        const { start, steps, stepCount, ...result } = traceGenerate({ ...recipe, braid });
        expect(result).toStrictEqual(generate({ ...recipe, braid }));
        let frame = start;
        for (const step of steps) {
          if (frame.isOpen(step.cell, step.direction) === step.open) expect.fail('nothing changed');
          frame = frame.withWalls([step]);
        }
        expect(frame).toStrictEqual(result.puzzle);
        expect([...steps]).toHaveLength(stepCount);
      }),
    );
  });

  it("streams the rows of Eller's maze", () => {
    const side = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(side, side, (width, height) => {
        const { rows, seed } = streamRows({ width, height });
        const { puzzle } = generate({ width, height, seed, algorithm: 'eller' });
        expect([...rows].flat()).toEqual(
          oracle.positions(puzzle).map((cell) => puzzle.walls(cell)),
        );
      }),
    );
  });

  it('streams without end, and two streams share nothing', () => {
    const { rows } = streamRows({ width: 5, seed: 1 });
    const [first, second] = [rows[Symbol.iterator](), rows[Symbol.iterator]()];
    const taken = Array.from({ length: 12_000 }, () => [first.next().value, second.next().value]);
    const finite = [...streamRows({ width: 5, height: 12_001, seed: 1 }).rows].slice(0, -1);
    expect(taken).toEqual(finite.map((row) => [row, row]));
  });
});

it.each([
  [{}, [20, 15]],
  [{ width: 30 }, [30, 30]],
  [{ height: 4 }, [4, 4]],
  [{ width: 9, pattern: Pattern42.forSize(9, 7) }, [9, 7]],
])('takes its size from %j', (options, size) => {
  const { width, height } = generate(options).puzzle;
  expect([width, height]).toEqual(size);
});
