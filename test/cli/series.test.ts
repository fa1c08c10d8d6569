// What every engine's `generate` has in common, and what every verb that reads or draws has.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import { cli } from './terminal.js';

const GENERATORS = [
  'sudoku generate --size 4',
  'tectonic generate --width 4',
  'minesweeper generate',
  'maze generate --width 4',
  'sliding generate --width 3',
];

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'series-'))));
afterEach(() => rmSync(folder, { recursive: true }));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const into = (command, path = folder) => cli([...command.split(' '), '--out', path]);

describe.each(GENERATORS)('%s', (command) => {
  const [engine] = command.split(' ');

  it.each([
    ['', 'txt'],
    [' --svg', 'svg'],
    [' --json', 'json'],
  ])('%s writes numbered files, each of which its listed seed makes again', async (flag, type) => {
    const { code, stdout, stderr } = await into(`${command}${flag} --count 3`);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const names = ['001', '002', '003'].map((number) => `${engine}-${number}.${type}`);
    expect(readdirSync(folder).sort()).toEqual(names);
    const lines = stdout.trimEnd().split('\n');
    for (const [i, name] of names.entries()) {
      const [, path, seed] = /^(.*)\tseed ([^,]*)/.exec(lines[i]);
      expect(path).toBe(join(folder, name));
      // A drawn seed is a number in JSON, and a given one a string.
      const unquoted = (text) => text.replace(/"seed":"(\d+)"/, '"seed":$1');
      expect(unquoted((await cli(`${command}${flag} --seed ${seed}`)).stdout)).toBe(read(name));
    }
  });

  it('writes each answer beside its puzzle', async () => {
    await into(`${command} --count 2 --seed 7 --answers`);
    expect(readdirSync(folder)).toHaveLength(4);
    const answer = read(`${engine}-002-answer.txt`);
    expect(answer).toBe((await cli(`${command} --seed 7-2 --solution`)).stdout);
    const puzzle = read(`${engine}-002.txt`);
    if (engine === 'minesweeper') {
      expect(answer).toBe((await cli('minesweeper convert --style numbers', puzzle)).stdout);
    } else {
      const style = engine === 'maze' ? ' --style box' : '';
      expect((await cli(`${engine} solve${style}`, puzzle)).stdout).toContain(answer);
    }
  });

  it('takes the look of a picture', async () => {
    const print = await cli(`${command} --svg --theme Print --picture-width 80mm`);
    expect(print.stdout).toMatch(/^<svg[^>]* width="80mm".*"#000"/);
    const own = await cli(`${command} --svg --ink teal --paper none --font Georgia --line-width 2`);
    expect(own.stdout).toMatch(/font-family="Georgia".*"teal"/);
  });

  it('is refused by name in UTF-16, with or without a byte-order mark', async () => {
    const { stdout } = await cli(`${command} --seed 1`);
    for (const mark of ['', '\ufeff']) {
      expect(await cli(`${engine} solve`, Buffer.from(mark + stdout, 'utf16le'))).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining('not UTF-8 text'),
      });
    }
  });

  it('is read with an accent in a comment', async () => {
    const text = `# Sauvegardé\n${(await cli(`${command} --seed 1`)).stdout}`;
    expect((await cli(`${engine} convert`, text)).code).toBe(0);
    const fromWindows = await cli(`${engine} convert`, Buffer.from(text, 'latin1'));
    expect(fromWindows.stderr).toMatch(engine === 'tectonic' ? /^$/ : /not UTF-8 text/);
  });
});

it('changes nothing if any name is taken, unless it is forced', async () => {
  writeFileSync(join(folder, 'sudoku-002-answer.txt'), 'mine');
  const command = 'sudoku generate --size 4 --count 2 --answers';
  expect(await into(command)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/sudoku-002-answer\.txt" exists.*--force/),
  });
  expect(readdirSync(folder)).toHaveLength(1);
  expect(read('sudoku-002-answer.txt')).toBe('mine');
  expect((await into(`${command} --force`)).code).toBe(0);
  expect(read('sudoku-002-answer.txt')).toMatch(/^\d{16}\n$/);
});

it('makes the folder, but not for a wrong flag', async () => {
  const path = join(folder, 'book', 'easy');
  expect((await into('sudoku generate --size 4 --style fancy', path)).code).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
  await into('minesweeper generate --style mbf', path);
  await into('maze generate --tiled', path);
  expect(readdirSync(path).sort()).toEqual(['maze-001.tmj', 'minesweeper-001.mbf']);
});

it("draws the library's answer key", async () => {
  const { puzzle, solution } = sudoku.generate({ size: 4, seed: 1 });
  const { stdout } = await cli('sudoku generate --size 4 --seed 1 --svg --solution --theme print');
  expect(stdout).toBe(sudoku.toSvg(puzzle, { solution, theme: 'print' }));
});

it('hides the mines of an opening', async () => {
  const { stdout } = await cli('minesweeper generate --seed 1 --opening');
  expect(minesweeper.parsePosition(stdout).viewAt({ x: 4, y: 4 })).toBe(0);
  expect(stdout).not.toContain('*');
});

it('counts the puzzles on a terminal, and wipes the count', async () => {
  const { stderr } = await cli(['maze', 'generate', '--count', '2', '--out', folder], '', true);
  expect(stderr).toContain('0 of 2 puzzles');
  expect(stderr.endsWith('\r\x1b[K')).toBe(true);
});

it.each([
  ['sudoku generate --answers', /--answers needs --out/],
  ['maze generate --count 2 --svg', /--count must be 1 unless --out/],
  ['maze generate --count 1e9 --out unmade', /at most 1000000/],
  ['sliding generate --width 3 --solution --svg', /has no picture/],
  ['sudoku generate --theme print', /--theme needs --svg/],
  ['sudoku generate --svg --theme dark', /--theme must be print/],
  ['sudoku generate --svg --theme print --ink red', /choose either/],
  ['sudoku generate --svg --picture-width wide', /width must be .* CSS length/],
])('refuses %s', async (args, message) => {
  expect(await cli(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
