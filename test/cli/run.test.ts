import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { loadEngines } from '../../src/cli/engines.js';
import { cli } from './terminal.js';

it('has help for the program, each engine and each verb', async () => {
  for (const [name, { verbs }] of Object.entries(await loadEngines())) {
    expect((await cli('--help')).stdout).toContain(name);
    for (const [verb, { flags }] of Object.entries(verbs)) {
      expect((await cli(`${name} -h`)).stdout).toContain(verb);
      const { code, stdout } = await cli(`${name} ${verb} --help`);
      expect(code).toBe(0);
      for (const flag of Object.keys(flags)) expect(stdout).toContain(`--${flag}`);
    }
  }
});

it('prints its version', async () => {
  expect(await cli('--version')).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
});

it.each([
  [[], /^Usage/],
  ['minesweeper', /^Usage/],
  ['constructor solve', /engine must be one of/],
  ['minesweeper fly', /verb must be one of solve, hint, .*generate/],
  ['minesweeper generate --colour red', /Unknown option '--colour'/],
  ['minesweeper generate board.txt', /Unexpected argument/],
  ['minesweeper generate --width wide', /--width must be a number, received "wide"/],
  ['minesweeper generate --start middle', /--start must be a cell/],
  ['minesweeper generate --json --svg', /choose one/],
  ['minesweeper solve a b', /expected one file/],
  ['minesweeper solve no-such-file.txt', /no such file/],
])('exits 2 on %j', async (args, message) => {
  expect(await cli(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
