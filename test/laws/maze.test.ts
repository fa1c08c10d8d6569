import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import * as engine from '../../src/maze/index.js';
import { masks, mazes, recipes } from '../maze/arbitraries.js';
import { damagedText } from './damage.js';
import { generatorLaws, searchLaws, textLaws, valueLaws } from './laws.js';

const { format, generate, Mask, Maze, parse } = engine;

const useMaze = (maze) => [
  engine.metrics(maze),
  engine.longestPath(maze),
  engine.toSvg(maze, { distances: engine.distances(maze) }),
  engine.audit(format(maze)),
  parse(format(maze)),
];

/** The maze with one wall opened or closed. */
const withOneWallChanged = (maze) =>
  fc
    .tuple(fc.constantFrom(...maze.cells()), fc.constantFrom('N', 'E', 'S', 'W'))
    .map(([cell, direction]) =>
      maze.pattern.has(cell.step(direction))
        ? maze
        : maze.withWalls([{ cell, direction, open: !maze.isOpen(cell, direction) }]),
    );

valueLaws('Maze', { type: Maze, values: mazes, use: useMaze, edited: withOneWallChanged });
valueLaws('Mask', { type: Mask, values: masks, use: (mask) => mask.cells });

for (const style of ['hex', 'ascii', 'box', 'tiles']) {
  const write = (maze) => format(maze, { style });
  textLaws(`a maze in ${style}`, { values: mazes, parse, format: write, use: useMaze });
}
textLaws('a mask', {
  values: masks,
  parse: engine.parseMask,
  format: (mask) =>
    Array.from({ length: mask.height }, (_, y) =>
      Array.from({ length: mask.width }, (_, x) => (mask.has({ x, y }) ? 'X' : '.')).join(' '),
    ).join('\n'),
  use: (mask) => mask.cells,
});

const CONFIG = 'WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=a\nPERFECT=True\nSEED=1';
it.each([
  ['audit', engine.audit, mazes.chain((maze) => damagedText(format(maze)))],
  ['parseConfig', (text) => generate(engine.parseConfig(text)), damagedText(CONFIG)],
])('%s takes any text, or gives a ParseError', (_, read, texts) => {
  fc.assert(
    fc.property(texts, (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(ParseError);
      }
    }),
  );
});

generatorLaws('maze', {
  generate,
  generateAsync: engine.generateAsync,
  options: fc
    .tuple(recipes, fc.constantFrom(0, 0.5), fc.constantFrom('corners', 'farthest'))
    .map(([recipe, braid, ends]) => ({ ...recipe, braid, ends })),
  roomy: { width: 30, height: 30 },
});

searchLaws('solve', {
  search: engine.solve,
  searchAsync: engine.solveAsync,
  inputs: mazes,
  laborious: () => generate({ seed: 1 }).puzzle,
});

searchLaws('longestPath', {
  search: engine.longestPath,
  searchAsync: engine.longestPathAsync,
  inputs: mazes,
  laborious: () => generate({ seed: 1, braid: 0.5 }).puzzle,
});
