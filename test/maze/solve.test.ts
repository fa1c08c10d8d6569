import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  distances,
  generate,
  longestPath,
  Maze,
  metrics,
  parse,
  pathCells,
  Pattern42,
  solve,
  traceSolve,
} from '../../src/maze/index.js';
import { mazes } from './arbitraries.js';
import { countsOf, distancesFrom, endOf, key, positions, reachOf } from './oracle.js';

const errands = mazes.chain((maze) => {
  const cell = fc.constantFrom(...maze.cells());
  return fc.tuple(fc.constant(maze), cell, fc.array(cell, { minLength: 1, maxLength: 3 }));
});

it('finds a shortest path to the nearest goal, or says that there is none', () => {
  fc.assert(
    fc.property(errands, ([maze, from, to]) => {
      const moves = distancesFrom(maze, [from]);
      const nearest = Math.min(...to.map((goal) => moves.get(key(goal)) ?? Infinity));
      const result = solve(maze, { from, to });
      if (nearest === Infinity) return void expect(result).toEqual({ status: 'unsolvable' });
      expect(result.path).toHaveLength(nearest);
      expect(to.map(key)).toContain(key(endOf(maze, from, result.path)));
      const ends = Array.from({ length: nearest + 1 }, (_, i) =>
        endOf(maze, from, result.path.slice(0, i)),
      );
      expect(pathCells(maze, result.path, from).map(key)).toEqual(ends.map(key));
    }),
  );
});

it('goes from the entry to the goals by default', () => {
  fc.assert(
    fc.property(mazes, (maze) => {
      expect(solve(maze)).toEqual(solve(maze, { from: maze.entry, to: maze.goals }));
    }),
  );
  expect(solve(new Maze(1, 1))).toEqual({ status: 'solved', path: '' });
});

it('can be followed cell by cell, nearest first', () => {
  fc.assert(
    fc.property(errands, ([maze, from, to]) => {
      const { steps, stepCount, ...result } = traceSolve(maze, { from, to });
      expect(result).toEqual(solve(maze, { from, to }));
      const moves = distancesFrom(maze, [from]);
      const nearestFirst = [...moves.values()].sort((a, b) => a - b).slice(0, stepCount);
      expect([...steps].map(({ distance }) => distance)).toEqual(nearestFirst);
      expect([...steps].map(({ cell }) => moves.get(key(cell)))).toEqual(nearestFirst);
      expect(nearestFirst.at(-1)).toBe(result.path?.length ?? Math.max(...moves.values()));
    }),
  );
});

it('measures the distance of every cell from the nearest source', () => {
  fc.assert(
    fc.property(errands, ([maze, , sources]) => {
      const moves = distancesFrom(maze, sources);
      const { rows, max, farthest } = distances(maze, sources);
      expect(rows.flat()).toEqual(positions(maze).map((cell) => moves.get(key(cell)) ?? null));
      expect([max, moves.get(key(farthest))]).toEqual(Array(2).fill(Math.max(...moves.values())));
    }),
  );
});

it('counts dead ends, junctions, loops and unreachable cells', () => {
  fc.assert(fc.property(mazes, (maze) => void expect(metrics(maze)).toEqual(countsOf(maze))));
});

it('finds the longest of the shortest paths', () => {
  fc.assert(
    fc.property(mazes, (maze) => {
      const reached = distancesFrom(maze, [maze.entry]);
      const cells = positions(maze).filter((cell) => reached.has(key(cell)));
      const { from, to, path } = longestPath(maze);
      expect(path).toHaveLength(Math.max(...cells.map((cell) => reachOf(maze, cell))));
      expect(key(endOf(maze, from, path))).toBe(key(to));
      expect(distancesFrom(maze, [from]).get(key(to))).toBe(path.length);
    }),
  );
  expect(longestPath(generate().puzzle, { maxSteps: 100 })).toEqual({ status: 'exhausted' });
});

it('solves over many slices of work', () => {
  const { puzzle } = generate({ width: 150, height: 150, algorithm: 'binary-tree', seed: 1 });
  // In a binary tree, every way to the top right corner is straight.
  expect(solve(puzzle, { from: { x: 149, y: 0 }, to: { x: 0, y: 149 } }).path).toHaveLength(298);
});

const logo = new Maze(9, 7, Pattern42.forSize(9, 7));
it.each([
  [() => solve(logo, { to: { x: 1, y: 1 } }), /to 1,1 is inside the pattern/],
  [() => solve(logo, { from: { x: 0, y: 7 } }), /from 0,7 is outside the 9×7 grid/],
  [() => solve(logo, { to: [] }), /to must hold a cell/],
  [() => solve('D7'), /maze must be a Maze/],
  [() => pathCells(parse('D7'), 'EE'), /move 2 of the path goes through the east wall of 1,0/],
  [() => pathCells(parse('D5'), 'EE'), /move 2 of the path leaves the grid/],
  [() => pathCells(parse('D7'), 'R'), /move 1 of the path is "R"/],
])('refuses a wrong argument (%#)', (call, message) => {
  expect(call).toThrow(message);
});
