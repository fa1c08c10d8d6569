// One verb reads what another wrote.

import { expect, it } from 'vitest';
import { cli } from './terminal.js';

const piped = async (first, second) => cli(second, (await cli(first)).stdout);

it.each(['solve', 'explain'])("minesweeper %s starts where generate's JSON does", async (verb) => {
  const order = 'minesweeper generate --preset expert --seed 2 --start 0,0 --json';
  expect((await piped(order, `minesweeper ${verb}`)).stdout).toContain('solved from 0,0');
});

it('solves a Minesweeper board on a tiling', async () => {
  const order = 'minesweeper generate --tiling hex --seed 1 --start 3';
  expect((await piped(`${order} --json`, 'minesweeper solve')).stdout).toMatch(/^solved from 3,/);
  expect((await piped(order, 'minesweeper solve --start 3')).stdout).toMatch(/^solved from 3,/);
  expect((await piped(order, 'minesweeper solve')).stderr).toMatch(/give --start/);
});

it.each(['', ' --json'])('solves and draws a maze on a tiling%s', async (flag) => {
  const order = 'maze generate --tiling hex --width 5 --seed 1';
  expect((await piped(order + flag, 'maze solve')).stdout).toMatch(/^0( \d+)+ 24\n$/);
  expect((await piped(order + flag, 'maze convert --svg')).stdout).toBe(
    (await cli(`${order} --svg`)).stdout,
  );
});
