// The options that lay a maze out: ends on the border, the length of its solution, and rooms.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import {
  algorithms,
  generate,
  Mask,
  Pattern42,
  solve,
  traceGenerate,
} from '../../src/maze/index.js';
import { sweep } from '../sweep.js';
import { grounds } from './arbitraries.js';
import * as oracle from './oracle.js';

const { key } = oracle;
const runs = { numRuns: sweep(12, 500) };
const anyEnds = fc.constantFrom('corners', 'farthest', 'border');
const lengthOf = (maze) => oracle.distancesFrom(maze, [maze.entry]).get(key(maze.exit));
const ring = new Mask(19, 19, ({ x, y }) => Math.abs(Math.hypot(x - 9, y - 9) - 6) > 3.5);

function cellsOf(room) {
  return oracle.positions(room).map(({ x, y }) => ({ x: room.x + x, y: room.y + y }));
}

function expectSoundRooms({ puzzle, rooms }, { count, min, max }, isBraided) {
  expect(rooms).toHaveLength(count);
  const cells = rooms.flatMap(cellsOf);
  expect(new Set(cells.map(key)).size).toBe(cells.length);
  const { pattern } = puzzle;
  expect(cells.filter((cell) => !puzzle.has(cell) || pattern.has(cell))).toEqual([]);
  let roomLoops = 0;
  for (const room of rooms) {
    const { width, height } = room;
    expect(Math.min(width, height) >= min && Math.max(width, height) <= max).toBe(true);
    const keys = cellsOf(room).map(key);
    const ways = cellsOf(room).flatMap((cell) => oracle.neighbours(puzzle, cell));
    const innerWalls = (width - 1) * height + width * (height - 1);
    expect(ways.filter((next) => keys.includes(key(next)))).toHaveLength(2 * innerWalls);
    roomLoops += (width - 1) * (height - 1);
  }
  expect(oracle.wallFaults(puzzle)).toEqual([]);
  expect(oracle.countsOf(puzzle)).toMatchObject({
    unreachable: 0,
    ...(!isBraided && { loops: roomLoops }),
  });
}

describe.each(algorithms)('%s', (algorithm) => {
  it('puts both ends on the outer edge, far apart, and moves no wall', () => {
    fc.assert(
      fc.property(grounds, fc.nat(), fc.constantFrom(0, 0.5), (ground, seed, braid) => {
        const options = { ...ground, algorithm, seed, braid };
        const { puzzle } = generate({ ...options, ends: 'border' });
        const { entry, exit } = puzzle;
        const border = oracle.borderOf(puzzle);
        expect(border.map(key)).toEqual(expect.arrayContaining([key(entry), key(exit)]));
        const span = (axis) =>
          Math.max(...border.map((a) => a[axis])) - Math.min(...border.map((a) => a[axis]));
        const isAway = (a, b) =>
          2 * Math.hypot(a.x - b.x, a.y - b.y) >= Math.max(span('x'), span('y'));
        expect(isAway(entry, exit)).toBe(true);
        const reaches = [entry, exit].map((end) => {
          const moves = oracle.distancesFrom(puzzle, [end]);
          return Math.max(
            ...border.filter((cell) => isAway(end, cell)).map((cell) => moves.get(key(cell))),
          );
        });
        expect(reaches).toContain(lengthOf(puzzle));
        expect(puzzle.toJSON().rows).toEqual(generate(options).puzzle.toJSON().rows);
      }),
      runs,
    );
  });

  it('meets the length that another seed gives, with a perfect maze', () => {
    fc.assert(
      fc.property(grounds, fc.nat(), anyEnds, (ground, seed, ends) => {
        const options = { ...ground, algorithm, ends };
        const length = lengthOf(generate({ ...options, seed: seed + 1 }).puzzle);
        const pathLength = { min: length, max: length };
        const { puzzle, start, steps } = traceGenerate({ ...options, seed, pathLength });
        expect(lengthOf(puzzle)).toBe(length);
        expect(oracle.wallFaults(puzzle)).toEqual([]);
        expect(oracle.countsOf(puzzle)).toMatchObject({ loops: 0, unreachable: 0 });
        expect(start.withWalls(steps)).toEqual(puzzle);
        if (ends === 'farthest') expect(oracle.reachOf(puzzle, puzzle.entry)).toBe(length);
      }),
      runs,
    );
  });

  it('goes from easy to hard on one shape', () => {
    for (const [min, max] of [
      [0, 25],
      [70, 75],
      [170, 250],
    ]) {
      const { puzzle } = generate({
        pattern: ring,
        algorithm,
        ends: 'border',
        pathLength: { min, max },
        seed: 1,
      });
      const { length } = solve(puzzle).path;
      expect(length).toBeGreaterThanOrEqual(min);
      expect(length).toBeLessThanOrEqual(max);
      expect(oracle.borderOf(puzzle)).toEqual(expect.arrayContaining([puzzle.entry, puzzle.exit]));
    }
  });

  it('opens the rooms that are asked for, or says that they do not fit', () => {
    const orders = fc
      .tuple(fc.nat(4), fc.integer({ min: 1, max: 3 }), fc.nat(3))
      .map(([count, min, more]) => ({ count, min, max: min + more }));
    let made = 0;
    fc.assert(
      fc.property(
        grounds,
        fc.nat(),
        orders,
        fc.constantFrom(0, 1),
        (ground, seed, rooms, braid) => {
          let result;
          try {
            result = traceGenerate({ ...ground, algorithm, seed, rooms, braid });
          } catch (error) {
            expect(error).toBeInstanceOf(GenerationError);
            if (ground.pattern) return;
            const squares =
              Math.floor(ground.width / rooms.min) * Math.floor(ground.height / rooms.min);
            expect(rooms.count).toBeGreaterThan(squares);
            return;
          }
          expectSoundRooms(result, rooms, braid > 0);
          expect(result.start.withWalls(result.steps)).toEqual(result.puzzle);
          if (braid) expect(oracle.avoidableDeadEnds(result.puzzle)).toEqual([]);
          made++;
        },
      ),
      runs,
    );
    expect(made).toBeGreaterThan(0);
  });

  it('keeps rooms whole while it lengthens the solution', () => {
    const rooms = { count: 4, min: 2, max: 4 };
    const pattern = Pattern42.forSize(16, 14);
    const result = generate({
      pattern,
      algorithm,
      rooms,
      pathLength: { min: 110, max: 114 },
      seed: 1,
    });
    expectSoundRooms(result, rooms, false);
    expect([110, 112, 114]).toContain(lengthOf(result.puzzle));
  });
});

it('keeps an end that is given, and puts the other on the border', () => {
  const entry = { x: 9, y: 5 };
  const { puzzle } = generate({ pattern: ring, ends: 'border', entry, seed: 1 });
  expect(puzzle.entry).toEqual(entry);
  expect(oracle.borderOf(puzzle)).toContainEqual(puzzle.exit);
});

it('leaves a maze alone if its length is in the range', () => {
  expect(generate({ seed: 1, pathLength: { min: 1 } })).toStrictEqual(generate({ seed: 1 }));
});

it('meets a length with a braided maze, which keeps no dead end', () => {
  const { puzzle } = generate({ width: 12, braid: 1, pathLength: { min: 40 }, seed: 1 });
  expect(lengthOf(puzzle)).toBeGreaterThanOrEqual(40);
  expect(oracle.avoidableDeadEnds(puzzle)).toEqual([]);
});

it('fills a maze with one room, on a Pac-Man board too', () => {
  const { rooms } = generate({ width: 5, rooms: { count: 1, min: 5 }, perfect: false });
  expect(rooms).toEqual([{ x: 0, y: 0, width: 5, height: 5 }]);
});

it.each([
  [{ pathLength: { min: 100 } }, /only 100 cells/],
  [{ pathLength: { max: 17 } }, /at least 18 moves apart/],
  [{ pathLength: { min: 41, max: 41 } }, /an even length/],
  [{ pathLength: { max: 3 }, ends: 'border' }, /at most 3 moves; the closest had 5/],
  [{ rooms: { count: 10 } }, /10 were asked for, and 9 of 3×3/],
  [{ rooms: { count: 1, min: 11 } }, /rooms don't fit/],
])("can't make %j", (options, message) => {
  const make = () => generate({ width: 10, seed: 1, ...options });
  expect(make).toThrow(
    expect.objectContaining({ name: 'GenerationError', message: expect.stringMatching(message) }),
  );
});

it.each([
  [{ pathLength: 40 }, TypeError],
  [{ pathLength: { minimum: 40 } }, TypeError],
  [{ pathLength: { min: -1 } }, RangeError],
  [{ pathLength: { min: 50, max: 40 } }, RangeError],
  [{ rooms: {} }, TypeError],
  [{ rooms: { count: 1e6 } }, RangeError],
  [{ rooms: { count: 1, min: 0 } }, RangeError],
  [{ rooms: { count: 1, min: 4, max: 3 } }, RangeError],
])('refuses %j', (options, kind) => {
  expect(() => generate(options)).toThrow(kind);
});

it.each([
  [{ min: 500, max: 10 }, 'pathLength.max must be at least pathLength.min (500), received 10'],
  [{ min: -1 }, 'pathLength.min must be an integer, 0 or more, received -1'],
  [
    { max: 2 ** 53 },
    `pathLength.max must be an integer from 0 to ${2 ** 53 - 1}, received ${2 ** 53}`,
  ],
])('says plainly what is wrong with the path length %j', (pathLength, message) => {
  expect(() => generate({ pathLength })).toThrow(new RangeError(message));
});
