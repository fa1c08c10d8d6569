import { expect, it } from 'vitest';
import { Board, format, generate, parseMbf } from '../../src/minesweeper/index.js';
import { cli } from './terminal.js';

it('generates what the library does, as text, JSON, MBF and SVG', async () => {
  const args = 'minesweeper generate --width 8 --height 6 --mines 7 --seed 42 --start 1,2';
  const { puzzle } = generate({ width: 8, height: 6, mines: 7, seed: 42, start: { x: 1, y: 2 } });
  expect(await cli(args)).toMatchObject({
    code: 0,
    stdout: `${format(puzzle)}\n`,
    stderr: expect.stringMatching(/^seed 42, start 1,2, hardest rule/),
  });
  expect(Board.fromJSON(JSON.parse((await cli(`${args} --json`)).stdout).puzzle)).toEqual(puzzle);
  const { bytes } = await cli(`${args} --mbf`);
  expect(parseMbf(bytes)).toEqual(puzzle);
  expect((await cli('minesweeper solve --mbf --start 1,2', bytes)).code).toBe(0);
  expect((await cli(`${args} --svg`)).stdout).toMatch(/^<svg/);
});

it.each([
  ['solve - --start 0,0', '..*.', 0, 'solved from 0,0, hardest rule count\n'],
  ['solve --start 0,0', '..*\n...', 1, 'stuck from 0,0, safe cells left 1\n'],
  [
    'hint --mines 1',
    '0F.',
    0,
    'safe 1,0, rule single\nThe 0 at R1C1 touches no mine, so R1C2 is safe.\nwrong flags 1,0\n',
  ],
  [
    'hint --locale FR',
    '3x1x1\n0..',
    0,
    'safe 1,0, rule single\nLe 0 en L1C1 ne touche aucune mine, donc L1C2 est sûre.\n',
  ],
  ['hint --mines 1', '.1.', 1, 'stuck: no cell is certainly safe\n'],
  ['probabilities --mines 1', '.1..', 0, ' 50.0%      1  50.0%     0%\nsafest 3,0, 0%\n'],
  ['probabilities --mines 1 --json', '2.', 1, '{"status":"unsolvable"}\n'],
])('%s', async (args, input, code, stdout) => {
  expect(await cli(`minesweeper ${args}`, input)).toMatchObject({ code, stdout, stderr: '' });
});

it.each([
  ['generate --max-steps 0', '', 1, /maxSteps \(0\)/],
  ['generate --preset beginner --mines 80', '', 2, /at most 72/],
  ['solve', '...\n..', 2, /line 2.*ragged/],
  ['hint', '.1.', 2, /total of mines is missing/],
])('%s fails in one line', async (args, input, code, message) => {
  const result = await cli(`minesweeper ${args}`, input);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trim()).not.toContain('\n');
});
