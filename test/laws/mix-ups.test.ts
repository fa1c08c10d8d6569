// A mistyped option throws, and a value of another engine gets its import path, in every import path.

import { describe, expect, it } from 'vitest';
import * as maze from '../../src/maze/index.js';
import * as mazeTilings from '../../src/maze/tilings/index.js';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as minesweeperTilings from '../../src/minesweeper/tilings/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { hexTiling } from '../../src/tilings/index.js';

const tiling = hexTiling({ width: 5, height: 5 });

/** Each import path, with the options of a small puzzle. */
const PATHS = {
  maze: [maze, { width: 4, height: 4 }],
  'maze/tilings': [mazeTilings, { tiling }],
  minesweeper: [minesweeper, {}],
  'minesweeper/tilings': [minesweeperTilings, { tiling, mines: 4 }],
  sliding: [sliding, { width: 3 }],
  sudoku: [sudoku, { size: 4 }],
  'sudoku/variants': [variants, { size: 4 }],
  tectonic: [tectonic, { width: 4 }],
};
const paths = Object.keys(PATHS);
const engineOf = (path) => PATHS[path][0];
const generated = (path, more) => engineOf(path).generate({ ...PATHS[path][1], seed: 1, ...more });

describe('an option with a mistaken name', () => {
  it.each([
    ['sudoku', 'generate', 'dificulty', '"difficulty"'],
    ['sudoku', 'generate', 'width', '"size"'],
    ['sudoku', 'generate', 'box_width', '"boxWidth"'],
    ['sudoku', 'generate', 'diagonal', '"diagonals"'],
    ['sudoku', 'generate', 'timeout', '"timeoutMs"'],
    ['sudoku', 'generate', 'kinds', 'puzzle-engines/sudoku/variants'],
    ['sudoku', 'generate', 'mines', 'The options here are seed, size'],
    ['sudoku/variants', 'generate', 'kind', '"kinds"'],
    ['tectonic', 'generate', 'size', '"width" or "height"'],
    ['tectonic', 'generate', 'preset', '"difficulty"'],
    ['minesweeper', 'generate', 'level', '"preset"'],
    ['minesweeper', 'generate', 'Mines', '"mines"'],
    ['minesweeper', 'generate', 'tiling', 'puzzle-engines/minesweeper/tilings'],
    ['minesweeper', 'newGame', 'level', '"preset"'],
    ['minesweeper', 'newGame', 'start', 'reveal\\(game, start\\)'],
    ['minesweeper', 'newGame', 'timeoutMs', 'first reveal'],
    ['maze', 'generate', 'heigth', '"height"'],
    ['maze', 'generate', 'method', '"algorithm"'],
    ['maze', 'generate', 'tiling', 'puzzle-engines/maze/tilings'],
    ['maze', 'traceGenerate', 'start', '"entry"'],
    ['maze', 'streamRows', 'braid', 'generate in puzzle-engines/maze\\.'],
    ['maze/tilings', 'generate', 'rooms', 'generate in puzzle-engines/maze\\.'],
    ['sliding', 'generate', 'difficulty', '"distance"'],
    ['sliding', 'generate', 'widht', '"width"'],
  ])('%s %s refuses %s, and says what to use', (path, verb, key, advice) => {
    const call = () => engineOf(path)[verb]({ seed: 1, [key]: 6 });
    expect(call).toThrow(TypeError);
    expect(call).toThrow(new RegExp(`^"${key}" is not an option here.*${advice}`));
  });

  it.each(paths)("is not seen by %s in a program's own keys", async (path) => {
    const own = { playerName: 'Ada', id: 1, speed: 2, weight: 3, lines: 4, stars: 5, '': 6 };
    const signal = new AbortController().signal;
    const options = { ...PATHS[path][1], ...own, toString() {}, seed: 1, signal, onProgress() {} };
    expect(await engineOf(path).generateAsync(options)).toEqual(generated(path));
  });

  it.each([
    ['minesweeper', { preset: 'intermediate' }, { level: 12 }],
    ['sudoku', { difficulty: 'easy' }, { level: 12, width: 400, height: 400 }],
    ['maze', { algorithm: 'prim' }, { method: 'GET' }],
    ['maze', {}, { tiling: undefined, heigth: undefined }],
  ])('passes in %s beside %j, or with no value: %j', (path, options, own) => {
    expect(generated(path, { ...options, ...own })).toEqual(generated(path, options));
  });
});

it('lets one object hold the options of several functions', () => {
  const rules = { seed: 1, minRule: 'pair' };
  const { puzzle: board, start } = minesweeper.generate(rules);
  expect(minesweeper.solve(board, start, rules).status).toBe('solved');

  const art = { style: 'ascii', width: 3, height: 3 };
  expect(maze.parseMask('X', art)).toEqual(maze.parseMask('X', { width: 3, height: 3 }));

  const grid = sudoku.Sudoku.empty(6, { boxWidth: 2, diagonals: true });
  expect(sudoku.Sudoku.empty(6, grid.shape)).toEqual(grid);
  expect(sudoku.Sudoku.fromJSON({ ...grid.toJSON(), layout: 'portrait' })).toEqual(grid);
});

/** The arguments before the options, for a search that takes more than a puzzle. */
function argumentsOf(path, verb) {
  const { puzzle, start } = generated(path);
  if (verb === 'generate') return [];
  if (verb === 'solveEach') return [[puzzle]];
  if (!path.startsWith('minesweeper')) return [puzzle];
  if (['solve', 'explain', 'grade'].includes(verb)) return [puzzle, start];
  const { newGame, reveal } = engineOf(path);
  const game = newGame({ board: puzzle });
  if (verb === 'reveal') return [game, start];
  return [verb === 'review' ? reveal(game, start) : reveal(game, start).position];
}

describe.each(paths)('in %s', (path) => {
  const engine = engineOf(path);
  const searches = Object.keys(engine).filter((verb) => engine[`${verb}Async`]);

  it.each(searches)('%s refuses a near miss of its budget, as does its twin', async (verb) => {
    const own = verb === 'generate' ? PATHS[path][1] : {};
    const args = [...argumentsOf(path, verb), { ...own, timeout: 5 }];
    expect(() => engine[verb](...args)).toThrow('Did you mean "timeoutMs"?');
    await expect(engine[`${verb}Async`](...args)).rejects.toThrow('Did you mean "timeoutMs"?');
  });

  it.runIf(engine.describe)('describe refuses a near miss of its options', () => {
    const { step } = engine.hint(...argumentsOf(path, 'hint'));
    for (const key of ['local', 'lang']) {
      expect(() => engine.describe(step, { [key]: 'fr' })).toThrow('Did you mean "locale"?');
    }
  });

  it('toSvg takes a result or shared options, and still sees a near miss among them', () => {
    const { puzzle } = generated(path);
    const results = ['solve', 'explain', 'grade', 'hint', 'traceSolve']
      .filter((verb) => engine[verb])
      .map((verb) => engine[verb](...argumentsOf(path, verb)));
    const several = { status: 'multiple', solutions: [puzzle, puzzle] };
    const shared = { size: 4, columns: 2, rows: 3, seed: 1, layout: 'portrait', top: 0, stop() {} };
    for (const options of [generated(path), ...results, several, shared]) {
      expect(engine.toSvg(puzzle, options)).toMatch(/^<svg/);
      expect(() => engine.toSvg(puzzle, { ...options, cellsize: 9 })).toThrow('"cellSize"');
    }
  });

  it.each(paths.filter((other) => other !== path))('a value of %s gets its path', (other) => {
    const result = generated(other);
    const verbs = ['solve', 'toSvg', 'format', 'hint', 'grade', 'metrics'].filter(
      (it) => engine[it],
    );
    for (const verb of verbs) {
      for (const value of [result.puzzle, result]) {
        expect(() => engine[verb](value), verb).toThrow(TypeError);
        expect(() => engine[verb](value), verb).toThrow(
          new RegExp(`from puzzle-engines/${other}$`),
        );
      }
    }
  });
});

it('does not advise a game of Sudoku without the constraints of a variant', () => {
  const { puzzle } = generated('sudoku/variants');
  expect(() => sudoku.newGame(puzzle)).toThrow(/from puzzle-engines\/sudoku\/variants$/);
  const { puzzle: board } = generated('minesweeper/tilings');
  expect(() => mazeTilings.generate({ tiling: board })).toThrow('pass its .tiling');
});

it.each(['maze', 'maze/tilings'])('%s solve takes no start or goal for its ends', (path) => {
  const [engine, options] = PATHS[path];
  const { puzzle } = engine.generate(options);
  const { entry, exit } = puzzle;
  expect(() => engine.solve(puzzle, { start: exit })).toThrow('Did you mean "from"?');
  expect(() => engine.solve(puzzle, { goal: entry })).toThrow('Did you mean "to"?');
  expect(engine.solve(puzzle, { from: entry, start: 'own' })).toEqual(engine.solve(puzzle));
});
