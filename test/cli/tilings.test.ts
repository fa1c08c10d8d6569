import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import * as maze from '../../src/maze/tilings/index.js';
import * as minesweeper from '../../src/minesweeper/tilings/index.js';
import { hexTiling, polarTiling, triangleTiling } from '../../src/tilings/index.js';
import { cli } from './terminal.js';

const seed = 'a';
const printed = async (args) => (await cli(`${args} --seed ${seed}`)).stdout;

it('makes the maze that the library makes, as JSON, a picture or a path', async () => {
  const { puzzle } = maze.generate({ tiling: polarTiling({ rings: 5 }), weave: 1, seed });
  const { path } = maze.solve(puzzle);
  const order = 'maze generate --tiling Round --rings 5 --weave 1';
  expect(JSON.parse(await printed(order))).toEqual(puzzle.toJSON());
  expect(await printed(`${order} --svg --path`)).toBe(maze.toSvg(puzzle, { path }));
  expect(await printed(`${order} --solution`)).toBe(`${path.join(' ')}\n`);
});

it.each([
  ['hex --width 8 --wrap', hexTiling({ width: 8, height: 8, wrap: true })],
  ['triangle --width 14 --height 8', triangleTiling({ width: 14, height: 8 })],
])('makes the board that the library makes on %s', async (name, tiling) => {
  const { puzzle } = minesweeper.generate({ tiling, mines: 9, start: 3, seed });
  const order = `minesweeper generate --tiling ${name} --mines 9 --start 3`;
  expect(JSON.parse(await printed(order))).toEqual(puzzle.toJSON());
  expect(await printed(`${order} --svg`)).toBe(minesweeper.toSvg(puzzle, { start: 3 }));
  expect(JSON.parse(await printed(`${order} --opening`)).views[3]).toBe(0);
});

it('takes a graph from a file', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'tiling-')), 'graph.json');
  writeFileSync(file, '[[1], [0, 2], [1]]');
  expect((await cli(['maze', 'generate', '--tiling', file, '--solution'])).stdout).toBe('0 1 2\n');
});

it.each([
  ['maze generate --tiling penrose', 'must be square, hex'],
  ['maze generate --tiling hex --rooms 2', "--rooms can't be used with --tiling"],
  ['maze generate --tiling polar --width 4', 'whose size is --rings'],
  ['maze generate --tiling hex --svg --doors', "--doors can't be used"],
  ['maze generate --weave 1', '--tiling'],
  ['minesweeper generate --tiling hex --preset expert', "--preset can't be used"],
])('refuses %s', async (args, message) => {
  expect(await cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
