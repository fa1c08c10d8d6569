// A user's tests, which Jest runs against the installed package in `node` and in `jsdom`.

const { readFileSync, writeFileSync } = require('node:fs');
const { ParseError } = require('puzzle-engines');
const minesweeper = require('puzzle-engines/minesweeper');
const sudoku = require('puzzle-engines/sudoku');
const variants = require('puzzle-engines/sudoku/variants');
const { hexTiling } = require('puzzle-engines/tilings');

const tiling = hexTiling({ width: 6, height: 6 });

afterEach(() => jest.useRealTimers());

test.each(JSON.parse(process.env.IMPORT_PATHS))('requires %s', (path) => {
  expect(Object.keys(require(path))).not.toEqual([]);
});

test.each([
  ['sudoku', {}],
  ['sudoku/variants', { size: 6 }],
  ['tectonic', {}],
  ['minesweeper', {}],
  ['minesweeper/tilings', { tiling, mines: 5 }],
  ['maze', {}],
  ['maze/tilings', { tiling }],
  ['sliding', { width: 3 }],
])('generates, solves, draws and stores in %s', async (path, options) => {
  const engine = require(`puzzle-engines/${path}`);
  const { puzzle, start } = await engine.generateAsync({ ...options, seed: 1 });
  expect(engine.solve(puzzle, start).status).toBe('solved');
  expect(engine.toSvg(puzzle)).toMatch(/^<svg/);
  expect(puzzle.constructor.fromJSON(puzzle.toJSON()).equals(puzzle)).toBe(true);
  if (engine.parse) expect(engine.parse(engine.format(puzzle)).equals(puzzle)).toBe(true);
});

test('shares its classes between import paths', () => {
  expect(() => sudoku.parse('?')).toThrow(ParseError);
  expect(variants.generate({ size: 4 }).puzzle.grid).toBeInstanceOf(sudoku.Sudoku);
});

test('reads the bytes of a file, which are of another realm', () => {
  const { puzzle } = minesweeper.generate({ seed: 1 });
  const file = `board-${process.env.HOST}.mbf`;
  writeFileSync(file, minesweeper.formatMbf(puzzle));
  expect(minesweeper.parseMbf(readFileSync(file)).equals(puzzle)).toBe(true);
});

test('ends an async call under fake timers, with the line that the manual gives', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const onProgress = jest.fn();
  await require('puzzle-engines/maze').generateAsync({ width: 500, height: 500, onProgress });
  expect(onProgress.mock.calls.length).toBeGreaterThan(1);
}, 60_000);
