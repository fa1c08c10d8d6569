// Outlines, doors, and tiles of any width.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  fromTiles,
  generate,
  Maze,
  parse,
  tilesOf,
  toSvg,
  toTiled,
  toTiles,
} from '../../src/maze/index.js';
import { sweep } from '../sweep.js';
import { mazes, recipes } from './arbitraries.js';
import * as oracle from './oracle.js';

const { key, positions, SIDES } = oracle;
const runs = { numRuns: sweep(40, 1000) };

/** A wall is named by its middle. */
const wallAt = ({ x, y }, { dx, dy }) => key({ x: x + dx / 2, y: y + dy / 2 });

function drawnWalls(svg) {
  const [, data] = svg.match(/d="([^"]*)"[^>]*stroke-linecap="square"/);
  const walls = [...data.matchAll(/M(\d+) (\d+)([hv])(\d+)/g)].flatMap(([, x, y, axis, length]) =>
    Array.from({ length: Number(length) }, (_, i) =>
      axis === 'h'
        ? wallAt({ x: Number(x) + i, y: Number(y) }, SIDES[0])
        : wallAt({ x: Number(x), y: Number(y) + i }, SIDES[3]),
    ),
  );
  return new Set(walls);
}

describe('a picture', () => {
  it('in outline has the walls of the cells, and nothing else', () => {
    fc.assert(
      fc.property(mazes, (maze) => {
        const svg = toSvg(maze, { outline: true });
        const walls = [...maze.cells()].flatMap((cell) =>
          SIDES.filter(({ wall }) => maze.walls(cell) & wall).map((side) => wallAt(cell, side)),
        );
        expect(drawnWalls(svg)).toEqual(new Set(walls));
        expect(svg).not.toMatch(/<path[^>]*fill="#/);
      }),
      runs,
    );
  });

  it.each([true, false])('with outline: %s has a door and an arrow outside each end', (outline) => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const { puzzle } = generate({ ...recipe, ends: 'border' });
        const svg = toSvg(puzzle, { outline, doors: true });
        const drawn = drawnWalls(svg);
        const gaps = [...drawnWalls(toSvg(puzzle, { outline: true }))].filter(
          (wall) => !drawn.has(wall),
        );
        const arrows = [...svg.matchAll(/translate\((\S+) (\S+)\) rotate\((\d+)/g)];
        expect(arrows).toHaveLength(2);
        const doors = arrows.map(([, x, y, angle], i) => {
          const [end, sign] = i === 0 ? [puzzle.entry, -1] : [puzzle.exit, 1];
          const { dx, dy } = SIDES[angle / 90];
          const outside = { x: end.x + sign * dx, y: end.y + sign * dy };
          expect(key({ x: x - 0.5, y: y - 0.5 })).toBe(key(outside));
          expect(oracle.exteriorOf(puzzle)).toContain(key(outside));
          return wallAt(end, { dx: sign * dx, dy: sign * dy });
        });
        expect(gaps.sort()).toEqual(doors.sort());
        expect(svg).not.toContain('<text');
      }),
      runs,
    );
  });

  it('keeps the letter of an end that is not on the edge', () => {
    const svg = toSvg(new Maze(3, 3).withEnds({ entry: { x: 1, y: 1 } }), { doors: true });
    expect(svg.match(/>\w<\/text>/g)).toEqual(['>S</text>']);
  });

  it('uses a door that the maze has, and leads the path through it', () => {
    const maze = parse('D7').openWall({ x: 0, y: 0 }, 'W');
    expect(toSvg(maze, { doors: true, path: 'E' })).toContain('d="M0 0.5h1.5v0.5"');
  });
});

describe('tiles', () => {
  const width = fc.integer({ min: 1, max: 3 });
  const widths = fc.record({ corridor: width, wall: width, pillars: fc.boolean() });
  const withRooms = recipes.map(
    (recipe) => generate({ ...recipe, rooms: { count: 1, min: 1 } }).puzzle,
  );

  it('are floor in the cells and the passages, and where a pillar is left out', () => {
    fc.assert(
      fc.property(fc.oneof(mazes, withRooms), widths, (maze, options) => {
        const { corridor, wall, pillars } = options;
        const pitch = corridor + wall;
        const expected = Array.from({ length: maze.height * pitch + wall }, () =>
          new Array(maze.width * pitch + wall).fill(1),
        );
        const paint = (left, top, width, height, tile) => {
          for (const { x, y } of positions({ width, height })) expected[top + y][left + x] = tile;
        };
        for (const cell of maze.cells()) {
          const [x, y] = [cell.x * pitch + wall, cell.y * pitch + wall];
          expect(tilesOf(cell, options)).toEqual({ x, y, width: corridor, height: corridor });
          paint(x, y, corridor, corridor, 0);
          for (const { direction, dx, dy } of SIDES) {
            if (!maze.isOpen(cell, direction)) continue;
            paint(
              x - (dx < 0 ? wall : 0),
              y - (dy < 0 ? wall : 0),
              dx ? pitch : corridor,
              dy ? pitch : corridor,
              0,
            );
          }
        }
        for (const corner of positions({ width: maze.width + 1, height: maze.height + 1 })) {
          const [x, y] = [corner.x * pitch, corner.y * pitch];
          const around = [
            expected[y - 1]?.[x],
            expected[y + wall]?.[x],
            expected[y][x - 1],
            expected[y][x + wall],
          ];
          if (!pillars && !around.includes(1)) paint(x, y, wall, wall, 0);
        }
        expect(toTiles(maze, options).join('\n')).toBe(expected.join('\n'));
        const { data } = JSON.parse(toTiled(maze, options)).layers[0];
        expect(data.map((id) => id - 1).join()).toBe(expected.join());
      }),
      runs,
    );
  });

  it('of a room are all floor, and are an object of the Tiled map', () => {
    const { puzzle, rooms } = generate({ rooms: { count: 3 }, seed: 1 });
    const options = { corridor: 3, wall: 2, pillars: false };
    const rows = toTiles(puzzle, options);
    const map = JSON.parse(toTiled(puzzle, { ...options, rooms, tileSize: 1 }));
    const areas = rooms.map((room) => tilesOf(room, options));
    for (const area of areas) {
      expect(positions(area).filter(({ x, y }) => rows[area.y + y][area.x + x] !== 0)).toEqual([]);
    }
    expect(map.layers[1].objects[0]).toMatchObject({ name: 'entry', x: 3.5, y: 3.5 });
    expect(map.layers[2]).toMatchObject({ id: 3, name: 'rooms', objects: areas });
    expect(map).toMatchObject({ nextlayerid: 4, nextobjectid: 6 });
    expect(fromTiles(toTiles(puzzle, { pillars: false }))).toEqual(puzzle);
  });

  it.each([
    [{ corridor: 0 }, /corridor must be/],
    [{ wall: 1.5 }, /wall must be/],
    [{ pillars: 'no' }, /pillars must be/],
    [{ corridor: 1000 }, /at most 50000000 tiles/],
  ])('refuse %j', (options, message) => {
    expect(() => toTiles(new Maze(10, 10), options)).toThrow(message);
  });
});
