import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Cell } from '../../src/index.js';
import { Mask, Maze, parseMask, Pattern42 } from '../../src/maze/index.js';
import { masks, mazes } from './arbitraries.js';
import storedMask from './fixtures/mask-v1.json' with { type: 'json' };
import storedMaze from './fixtures/maze-v1.json' with { type: 'json' };
import { key, positions, SIDES } from './oracle.js';

const at = (x, y) => ({ x, y });

describe('Maze', () => {
  const maze = new Maze(9, 7, Pattern42.forSize(9, 7));

  it('starts closed, and skips the pattern', () => {
    expect([...maze.cells()]).toHaveLength(45);
    expect([...maze.cells()].slice(0, 5).join(' ')).toBe('0,0 1,0 2,0 3,0 4,0');
    expect(maze.pattern.cells).toHaveLength(18);
    expect(positions(maze).map((cell) => maze.walls(cell))).toEqual(Array(63).fill(15));
    expect([maze.entry, maze.exit]).toEqual([new Cell(0, 0), new Cell(8, 6)]);
  });

  it('has every position of the grid, and nothing else', () => {
    for (const cell of [at(8, 6), at(1, 1), new Cell(0, 0)]) expect(maze.has(cell)).toBe(true);
    const others = [at(9, 0), at(0, 7), at(-1, 0), at(0.5, 0), at('0', '0'), at(NaN, 0), { x: 0 }];
    for (const value of [...others, [0, 0], null, undefined, 0, '0,0', Symbol('cell')]) {
      expect(maze.has(value)).toBe(false);
    }
  });

  it('yields its cells lazily', () => {
    const [first] = new Maze(3000, 3000).cells();
    expect(first).toEqual(new Cell(0, 0));
  });

  it('changes a wall on both sides, and nothing else', () => {
    fc.assert(
      fc.property(mazes, fc.nat(), fc.constantFrom(...SIDES), (before, pick, side) => {
        const cells = [...before.cells()];
        const cell = cells[pick % cells.length];
        const next = cell.step(side.direction);
        fc.pre(!before.pattern.has(next));
        const copy = JSON.stringify(before);
        const opened = before.openWall(cell, side.direction);
        const closed = before.closeWall(cell, side.direction);
        for (const place of positions(before)) {
          const wall = cell.equals(place) ? side.wall : next.equals(place) ? side.back : 0;
          expect(opened.walls(place)).toBe(before.walls(place) & ~wall);
          expect(closed.walls(place)).toBe(before.walls(place) | wall);
        }
        expect([opened, closed].map((each) => each.isOpen(cell, side.direction))).toEqual([
          true,
          false,
        ]);
        expect(JSON.stringify(before)).toBe(copy);
      }),
    );
  });

  it('makes many edits in order', () => {
    const edits = [
      { cell: at(0, 0), direction: 'E', open: true },
      { cell: at(0, 0), direction: 'S', open: true },
      { cell: at(1, 0), direction: 'W', open: false },
    ];
    expect(maze.withWalls(edits.values())).toStrictEqual(maze.openWall(at(0, 1), 'N'));
  });

  it('moves its ends', () => {
    const many = maze.withEnds({ goals: [at(8, 0), at(4, 0), at(8, 0)] });
    expect([`${many.exit}`, many.goals.join(' ')]).toEqual(['8,0', '4,0 8,0']);
    expect(many.withEnds({ entry: at(1, 0) }).goals).toEqual(many.goals);
    expect(many.withEnds({ exit: at(8, 6) })).toStrictEqual(maze);
  });

  it.each([
    [() => new Maze(0, 3), /width must be an integer from 1 to 10000/],
    [() => new Maze(3, 10_001), /height must be an integer from 1 to 10000/],
    [() => new Maze(10, 7, Pattern42.forSize(9, 7)), /10×7 grid, received one for 9×7/],
    [() => new Maze(1, 1, new Mask(1, 1, () => true)), /covers every cell/],
    [() => new Maze(9, 7, []), /pattern must be a Mask/],
    [() => maze.walls(at(9, 0)), /cell.x must be an integer from 0 to 8/],
    [() => maze.openWall(at(0, 1), 'E'), /east wall of 0,1 can't be opened: 1,1 is inside/],
    [() => maze.openWall(at(0, 0), 'up'), /direction must be one of N, E, S, W/],
    [() => maze.withWalls(3), /edits must be an iterable/],
    [() => maze.withEnds({ exit: at(1, 1) }), /exit 1,1 is inside the pattern/],
    [() => maze.withEnds({ entry: at(9, 0) }), /entry 9,0 is outside the 9×7 grid/],
    [() => maze.withEnds({ entry: at(8, 6) }), /entry and exit must differ, but both are 8,6/],
    [() => maze.withEnds({ exit: at(1, 0), goals: [at(0, 0)] }), /entry and goal must differ/],
    [() => Maze.fromJSON({ ...storedMaze, version: 2 }), /maze version 2 is newer/],
    [
      () => Maze.fromJSON({ ...storedMaze, rows: ['DF'] }),
      /walls disagree: 0,0 is open to the east/,
    ],
  ])('refuses a wrong argument (%#)', (call, message) => {
    expect(call).toThrow(message);
  });

  it('opens version 1', () => {
    const stored = Maze.fromJSON(storedMaze);
    expect(positions(stored).map((cell) => stored.walls(cell))).toEqual([13, 5, 3, 15, 15, 14]);
    expect(stored.pattern.cells.join()).toBe('0,1');
    expect([stored.entry, stored.exit, ...stored.goals].join(' ')).toBe('0,0 2,1 2,0 2,1');
  });
});

describe('Mask', () => {
  const picture = (mask) =>
    positions(mask)
      .map((cell) => (mask.has(cell) ? 'X' : '.') + (cell.x === mask.width - 1 ? '\n' : ''))
      .join('');

  it('puts the 42 in the middle, or nowhere on a small grid', () => {
    expect(picture(Pattern42.forSize(10, 8))).toBe(
      '..........\n.X...XXX..\n.X.....X..\n.XXX.XXX..\n...X.X....\n...X.XXX..\n..........\n..........\n',
    );
    expect(`${Pattern42.forSize(10_000, 10_000).cells[0]}`).toBe('4996,4997');
    expect([Pattern42.forSize(8, 7).cells, Pattern42.forSize(9, 6).cells]).toEqual([[], []]);
  });

  it('is the same from a predicate, from art and from a maze', () => {
    fc.assert(
      fc.property(masks, (mask) => {
        const masked = positions(mask).filter((cell) => mask.has(cell));
        expect(mask.cells.map(key)).toEqual(masked.map(key));
        expect(mask.count).toBe(masked.length);
        expect(parseMask(picture(mask))).toStrictEqual(mask);
        expect(new Maze(mask.width, mask.height, mask).pattern).toStrictEqual(mask);
      }),
    );
  });

  it.each(['x . x\n. . .\n. x .', '# #\n\n #', '# A face\n#.#\n...\n.#.\n'])('reads %j', (art) => {
    expect(picture(parseMask(art))).toBe('X.X\n...\n.X.\n');
  });

  it.each([
    ['X.\nX', {}, /line 2.*ragged/],
    ['X.o.\n....', {}, /line 1, column 3.*"o"/],
    ['X\tX', {}, /a tab or a bar has no known width/],
    ['', {}, /found none/],
    ['X..', { width: 2 }, /art is 3×1, and does not fit a 2×1 grid/],
  ])('refuses %j', (art, options, message) => {
    expect(() => parseMask(art, options)).toThrow(message);
  });

  it('opens version 1', () => {
    expect(picture(Mask.fromJSON(storedMask))).toBe('....\n..X.\n.XX.\n');
  });
});
