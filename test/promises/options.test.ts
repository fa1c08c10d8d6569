// Whatever takes options refuses a near miss of each. The calls come from the public types, so
// a new function or a new option is tried without being listed here.

/** @module-tag long */

import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { hexTiling } from '../../src/tilings/index.js';
import { importPaths, sourceOfPath } from '../import-paths.js';
import { publicTypes } from './declarations.js';

let types;
beforeAll(() => void (types = publicTypes()));

const tiling = hexTiling({ width: 5, height: 5 });

/** The options of a small puzzle, for each import path that has a generator. */
const SMALL = {
  'puzzle-engines/maze': { width: 4, height: 4 },
  'puzzle-engines/maze/tilings': { tiling },
  'puzzle-engines/minesweeper': {},
  'puzzle-engines/minesweeper/tilings': { tiling, mines: 4 },
  'puzzle-engines/sliding': { width: 3 },
  'puzzle-engines/sudoku': { size: 4 },
  'puzzle-engines/sudoku/variants': { size: 4 },
  'puzzle-engines/tectonic': { width: 4 },
};

const load = (path) =>
  import(pathToFileURL(sourceOfPath(path).replace(/^src(.*)ts$/, 'compiled$1js')).href);

const labelOf = ({ name, member }) => (member ? `${name}.${member}` : name);

/** A valid argument for each name that a parameter has. */
function samplesOf(engine, path) {
  if (!engine.generate) return {};
  const { puzzle, start } = engine.generate({ ...SMALL[path], seed: 1 });
  const game = start === undefined ? undefined : engine.newGame({ board: puzzle });
  const position = game && engine.reveal(game, start).position;
  return {
    board: puzzle,
    grid: puzzle,
    maze: puzzle,
    value: puzzle,
    variant: puzzle,
    game,
    position,
    start,
    cell: start,
    place: { x: 0, y: 0 },
    size: 4,
    clues: puzzle.clues,
    constraints: [],
    moves: '',
    text: engine.format?.(puzzle),
    step: engine.hint?.(position ?? puzzle).step,
  };
}

/** The taker as a function of its options alone. */
function callOf(engine, samples, { name, member, before }) {
  const given = name === 'Variant' ? { ...samples, grid: samples.grid.grid } : samples;
  const args = before.map((parameter) => given[parameter]);
  if (member === 'constructor') return async (options) => new engine[name](...args, options);
  if (!member) return async (options) => engine[name](...args, options);
  const owner = engine[name][member] ? engine[name] : samples.value;
  return async (options) => owner[member](...args, options);
}

/** A letter too many, a letter too few, two letters swapped, and the wrong case. */
function nearMissesOf(name) {
  const swapped = name.replace(/(?<=.)(.)(.)$/, '$2$1');
  const misses = [`${name}s`, name.slice(0, -1), swapped, name.toLowerCase(), name.toUpperCase()];
  return misses.filter((miss) => miss !== name);
}

it('finds functions, constructors and methods that take options', () => {
  const found = importPaths.flatMap(types.takersOfOptionsOf).map(labelOf);
  const some = ['hexTiling', 'solveAsync', 'Sudoku.empty', 'Variant.constructor', 'Maze.withEnds'];
  expect(found).toEqual(expect.arrayContaining(some));
});

it.each(importPaths)('%s refuses a near miss of every option', async (path) => {
  const engine = await load(path);
  const samples = samplesOf(engine, path);
  const ignored = [];
  for (const taker of types.takersOfOptionsOf(path)) {
    const call = callOf(engine, samples, taker);
    // A generator may check what it can't do without before it checks its budget.
    const others = taker.name.startsWith('generate') ? SMALL[path] : {};
    for (const option of taker.options) {
      for (const miss of nearMissesOf(option)) {
        const error = await call({ ...others, [option]: undefined, [miss]: 1 }).catch((it) => it);
        const isRefused = error instanceof TypeError && error.message.includes(`"${miss}"`);
        if (!isRefused) ignored.push(`${labelOf(taker)}: ${miss}`);
      }
    }
  }
  expect(ignored).toEqual([]);
});
