import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import {
  algorithms,
  distances,
  generate,
  metrics,
  solve,
  TilingMaze,
  toSvg,
} from '../../src/maze/tilings/index.js';
import {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  triangleTiling,
} from '../../src/tilings/index.js';
import { attribute } from '../laws/pictures.js';
import { unevenness } from '../statistics.js';
import { sweep } from '../sweep.js';
import { cellsOf, connectedTilings, mazeOrders } from '../tilings/arbitraries.js';

const seeds = fc.nat();
const mazes = fc
  .tuple(mazeOrders, seeds)
  .map(([order, seed]) => generate({ ...order, seed }).puzzle);

/** The fewest moves to each cell, by relaxing every passage until nothing changes. */
function movesFrom(maze, source) {
  const moves = cellsOf(maze.tiling).map((cell) => (cell === source ? 0 : Infinity));
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const cell of cellsOf(maze.tiling)) {
      const fewest = Math.min(...maze.passagesOf(cell).map((other) => moves[other] + 1));
      if (fewest < moves[cell]) [moves[cell], hasChanged] = [fewest, true];
    }
  }
  return moves;
}

const passageCount = (maze) =>
  cellsOf(maze.tiling).flatMap((cell) => maze.passagesOf(cell)).length / 2;
const deadEndsOf = (maze) =>
  cellsOf(maze.tiling).filter((cell) => maze.passagesOf(cell).length === 1);

describe('generate', () => {
  it('makes a spanning tree unless it braids, woven or not', () => {
    const property = fc.property(mazeOrders, seeds, (order, seed) => {
      const { puzzle } = generate({ ...order, braid: 0, seed });
      expect(movesFrom(puzzle, 0)).not.toContain(Infinity);
      expect(passageCount(puzzle)).toBe(order.tiling.cellCount - 1);
    });
    fc.assert(property, { numRuns: sweep(150, 3000) });
  });

  it('joins only neighbours, or the two ends of a tunnel, and both ways', () => {
    const property = fc.property(mazes, (maze) => {
      const { tiling, crossings } = maze;
      for (const cell of cellsOf(tiling)) {
        for (const other of maze.passagesOf(cell).filter((other) => other > cell)) {
          const isTunnel = crossings.some(({ from, to }) => from === cell && to === other);
          expect(tiling.neighborsOf(cell).includes(other)).toBe(!isTunnel);
          expect(maze.passagesOf(other)).toContain(cell);
        }
      }
      for (const { cell, from, to } of crossings) {
        expect(tiling.neighborsOf(cell)).toEqual(expect.arrayContaining([from, to]));
        expect(maze.passagesOf(cell).filter((end) => end !== from && end !== to)).toHaveLength(2);
      }
    });
    fc.assert(property, { numRuns: sweep(60, 1000) });
  });

  it.each([
    squareTiling({ width: 12, height: 12 }),
    hexTiling({ width: 12, height: 12 }),
    polarTiling({ rings: 8 }),
  ])('weaves and braids a $kind tiling', (tiling) => {
    const plain = generate({ tiling, seed: 1 }).puzzle;
    expect(generate({ tiling, weave: true, seed: 1 }).puzzle.crossings.length).toBeGreaterThan(5);
    expect(deadEndsOf(generate({ tiling, braid: 1, seed: 1 }).puzzle)).toEqual([]);
    const half = deadEndsOf(generate({ tiling, braid: 0.5, seed: 1 }).puzzle).length;
    expect(Math.abs(half - deadEndsOf(plain).length / 2)).toBeLessThanOrEqual(1.5);
  });

  it("puts 'farthest' ends as far apart as any two cells", () => {
    const property = fc.property(mazeOrders, seeds, (order, seed) => {
      const { puzzle } = generate({ ...order, ends: 'farthest', seed });
      const widest = Math.max(...cellsOf(order.tiling).flatMap((cell) => movesFrom(puzzle, cell)));
      expect(movesFrom(puzzle, puzzle.entry)[puzzle.exit]).toBe(widest);
    });
    fc.assert(property, { numRuns: sweep(15, 300) });
  });

  it.each([2, 3, 4])("puts 'farthest' ends as far apart as any around a band of %i", (height) => {
    const tiling = squareTiling({ width: 120, height, wrap: true });
    for (let seed = 0; seed < sweep(3, 100); seed++) {
      const { puzzle } = generate({ tiling, braid: 1, ends: 'farthest', seed });
      const widest = Math.max(...cellsOf(tiling).map((cell) => distances(puzzle, cell).max));
      expect(movesFrom(puzzle, puzzle.entry)[puzzle.exit]).toBe(widest);
    }
  });

  it.each([5000, 10_000])("finds 'farthest' ends on a ring of %i in few steps a cell", (width) => {
    const tiling = squareTiling({ width, height: 1, wrap: true });
    const { puzzle } = generate({ tiling, braid: 1, ends: 'farthest', maxSteps: 100 * width });
    expect(puzzle.exit - puzzle.entry).toBe(width / 2);
  });

  it('puts the ends halfway around a tiling that wraps, in the walls of its seed', () => {
    const tiling = squareTiling({ width: 10, height: 6, wrap: true });
    const made = (options) => generate({ tiling, seed: 1, ...options }).puzzle.toJSON();
    expect(made({})).toEqual({ ...made({ ends: 'corners' }), entry: 0, exit: 35 });
    expect(made({ ends: 'corners' }).exit).toBe(59);
    expect([made({ entry: 1 }).exit, made({ exit: 1 }).entry]).toEqual([36, 36]);
  });

  it("puts 'border' ends on the rim of a round maze", () => {
    const tiling = polarTiling({ rings: 6 });
    const { entry, exit } = generate({ tiling, ends: 'border', seed: 1 }).puzzle;
    expect(Math.min(entry, exit)).toBeGreaterThanOrEqual(polarTiling({ rings: 5 }).cellCount);
  });

  // Cayley's formula gives 16 spanning trees for four cells that all touch.
  it.each(['wilson', 'aldous-broder'])(
    'makes each spanning tree equally often with %s',
    (algorithm) => {
      const tiling = graphTiling(
        [0, 1, 2, 3].map((cell) => [0, 1, 2, 3].filter((other) => other !== cell)),
      );
      const counts = new Map();
      for (let seed = 0; seed < 4000; seed++) {
        const tree = generate({ tiling, algorithm, seed }).puzzle.toJSON().passages;
        counts.set(tree, (counts.get(tree) ?? 0) + 1);
      }
      expect(counts.size).toBe(16);
      expect(Math.abs(unevenness([...counts.values()]))).toBeLessThan(3.3);
    },
  );

  it.each(algorithms)('carves a cell with hundreds of neighbours with %s', (algorithm) => {
    const rim = Array.from({ length: 300 }, (_, i) => [
      0,
      ((i + 1) % 300) + 1,
      ((i + 299) % 300) + 1,
    ]);
    const tiling = graphTiling([rim.map((_, i) => i + 1), ...rim]);
    const { puzzle } = generate({ tiling, algorithm, seed: 1 });
    expect(metrics(puzzle)).toMatchObject({ reachable: 301, loops: 0 });
    expect(TilingMaze.fromJSON(puzzle.toJSON())).toEqual(puzzle);
  });

  const hexagons = hexTiling({ width: 3, height: 3 });
  it.each([
    [{ tiling: graphTiling([[1], [0], []]) }, GenerationError, /one piece.*cell 2/],
    [{ tiling: hexagons.keep((cell) => cell < 3 || cell > 5) }, GenerationError, /one piece/],
    [{ tiling: graphTiling([[1], [0]]), ends: 'border' }, GenerationError, /outer edge/],
    [{ tiling: triangleTiling({ width: 3, height: 3 }), weave: 1 }, RangeError, /opposite sides/],
    [{ tiling: hexagons, algorithm: 'eller' }, RangeError, /rows or columns/],
    [{ tiling: hexagons, rooms: { count: 1 } }, TypeError, /"rooms" is not an option here/],
    [{ tiling: hexagons, entry: 9 }, RangeError, /entry/],
    [{ tiling: hexagons, entry: 2, exit: 2 }, RangeError, /differ/],
    [{}, TypeError, /tiling/],
  ])('refuses wrong options, case %#', (options, kind, message) => {
    expect(() => generate(options)).toThrow(kind);
    expect(() => generate(options)).toThrow(message);
  });
});

it('solves and measures as a naive search does', () => {
  const property = fc.property(mazes, (maze) => {
    const moves = movesFrom(maze, maze.entry);
    const { path } = solve(maze);
    expect([path[0], path.at(-1), path.length - 1]).toEqual([
      maze.entry,
      maze.exit,
      moves[maze.exit],
    ]);
    expect(path.slice(1).every((cell, i) => maze.passagesOf(path[i]).includes(cell))).toBe(true);
    expect(distances(maze)).toMatchObject({ cells: moves, max: Math.max(...moves) });
    expect(metrics(maze)).toMatchObject({
      reachable: moves.length,
      deadEnds: deadEndsOf(maze).length,
      loops: passageCount(maze) - moves.length + 1,
    });
  });
  fc.assert(property, { numRuns: sweep(60, 1000) });
});

describe('toSvg', () => {
  const wallsOf = (maze) => attribute(toSvg(maze), 'd')[0];

  it('draws any maze with its path and distances', () => {
    const property = fc.property(mazes, (maze) => {
      const svg = toSvg(maze, { path: solve(maze).path, distances: distances(maze) });
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    });
    fc.assert(property, { numRuns: sweep(40, 500) });
  });

  it('draws each closed side of a hexagonal maze once, and leaves two doors', () => {
    const tiling = hexTiling({ width: 5, height: 4 });
    const inner = cellsOf(tiling).flatMap((cell) => tiling.neighborsOf(cell)).length / 2;
    const sides = 6 * tiling.cellCount - inner;
    const { puzzle } = generate({ tiling, seed: 1 });
    expect(wallsOf(puzzle).match(/L/g)).toHaveLength(sides - (tiling.cellCount - 1) - 2);
  });

  it('draws a round maze with true arcs, and a letter for an end that has no door', () => {
    const { puzzle } = generate({ tiling: polarTiling({ rings: 4 }), seed: 1 });
    expect(wallsOf(puzzle)).toMatch(/A74 74 /);
    expect(toSvg(puzzle).match(/>[SE]</g)).toEqual(['>S<']);
  });

  it('refuses a path through a wall, and the distances of another maze', () => {
    const property = fc.property(connectedTilings, (tiling) => {
      const { puzzle } = generate({ tiling, seed: 1 });
      expect(() => toSvg(puzzle, { path: [0, 0] })).toThrow('from cell 0 to cell 0');
      expect(() => toSvg(puzzle, { distances: { cells: [], max: 0 } })).toThrow(RangeError);
    });
    fc.assert(property, { numRuns: 5 });
  });
});
