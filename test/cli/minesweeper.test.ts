import { expect, it } from 'vitest';
import {
  Board,
  explain,
  format,
  generate,
  parse,
  parseMbf,
  Position,
  toSvg,
} from '../../src/minesweeper/index.js';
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
  const { bytes } = await cli(`${args} --style MBF`);
  expect(parseMbf(bytes)).toEqual(puzzle);
  expect((await cli('minesweeper solve --mbf --start 1,2', bytes)).code).toBe(0);
  expect((await cli(`${args} --svg`)).stdout).toMatch(/^<svg/);
});

it('converts between text, MBF and JSON, and draws', async () => {
  const board = parse('...*\n....\n....');
  const { bytes } = await cli('minesweeper convert --style mbf', format(board));
  expect([...bytes]).toEqual([4, 3, 0, 1, 3, 0]);
  const { stdout: json } = await cli('minesweeper convert --mbf --json', bytes);
  expect(Board.fromJSON(JSON.parse(json))).toEqual(board);
  expect((await cli('minesweeper convert --svg', json)).stdout).toBe(toSvg(board));

  const { stdout: generated } = await cli('minesweeper generate --seed 1 --json');
  expect(parse((await cli('minesweeper convert', generated)).stdout)).toEqual(
    generate({ seed: 1 }).puzzle,
  );
  const { stdout: position } = await cli('minesweeper convert --mines 1 --json', '0..');
  expect((await cli('minesweeper hint', position)).stdout).toMatch(/^safe 1,0/);
});

it('explains as JSON, and draws how far logic got', async () => {
  const start = { x: 0, y: 0 };
  const args = 'minesweeper explain --start 0,0';
  expect(JSON.parse((await cli(`${args} --json`, '..*\n...')).stdout)).toEqual({
    ...explain(parse('..*\n...'), start),
    sentences: ['The 0 at R1C1 touches no mine, so R1C2, R2C1 and R2C2 are safe.'],
  });
  expect((await cli(`${args} --svg`, '..*\n...')).stdout).toBe(
    toSvg(new Position(['01.', '01.'], 1), { start }),
  );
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
  [
    'explain --start 0,0',
    '..*.',
    0,
    '1. The 0 at R1C1 touches no mine, so R1C2 is safe.\n' +
      '2. The 1 at R1C2 has just enough covered neighbours for its mine, so R1C3 is a mine. ' +
      'The total of mines, less the 1 found, leaves no choice here, so R1C4 is safe.\n' +
      'solved from 0,0, hardest rule count\n',
  ],
  [
    'explain --start 0,0 --max-rule pair --locale fr',
    '..*.',
    1,
    '1. Le 0 en L1C1 ne touche aucune mine, donc L1C2 est sûre.\nstuck from 0,0, safe cells left 1\n',
  ],
  ['convert', 'Mine\r\n0;1;X\r\n', 0, '..*\n'],
  ['convert --style numbers', '..*', 0, '01*\n'],
  ['convert --mines 1', '0 1 h', 0, '3x1x1\n01.\n'],
  ['convert --position', '3x1x1\n01f', 0, '3x1x1\n01F\n'],
  ['probabilities --mines 1', '.1..', 0, ' 50.0%      1  50.0%     0%\nsafest 3,0, 0%\n'],
  ['probabilities --mines 1 --json', '2.', 1, '{"status":"unsolvable"}\n'],
])('%s', async (args, input, code, stdout) => {
  expect(await cli(`minesweeper ${args}`, input)).toMatchObject({ code, stdout, stderr: '' });
});

it.each([
  ['generate --max-steps 0', '', 1, /maxSteps \(0\)/],
  ['generate --preset beginner --mines 80', '', 2, /at most 72/],
  ['solve', '...\n..', 2, /line 2.*ragged/],
  ['convert --style dots', '.*', 2, /one of plain, numbers, mbf/],
  ['convert --style mbf --json', '.*', 2, /choose one/],
  ['convert --style mbf --mines 1', '.1.', 2, /MBF holds a board/],
  ['convert', '{\n"format":\n}', 2, /JSON/],
  ['convert', '{"format":"maze"}', 2, /minesweeper-board/],
  ['solve', JSON.stringify(new Position(['1.'], 1)), 2, /the input is a position/],
  ['hint', JSON.stringify(parse('.*')), 2, /the input is a board/],
  ['hint --mines 2', JSON.stringify(new Position(['1.'], 1)), 2, /--mines says 2/],
  ['hint', '.1.', 2, /total of mines is missing/],
])('%s fails in one line', async (args, input, code, message) => {
  const result = await cli(`minesweeper ${args}`, input);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trim()).not.toContain('\n');
});

it('generates a classic board', async () => {
  const options = {
    preset: 'beginner',
    mines: 80,
    method: 'ordinary',
    firstClick: 'safe',
    seed: 1,
  };
  const flags = '--preset beginner --mines 80 --method ordinary --first-click safe --seed 1';
  expect(await cli(`minesweeper generate ${flags}`)).toMatchObject({
    stdout: `${format(generate(options).puzzle)}\n`,
    stderr: expect.stringMatching(/may need a guess/),
  });
});

it('gives the best guess, or says that only mines are left', async () => {
  expect(await cli('minesweeper best-guess --mines 1', '...')).toMatchObject({
    code: 0,
    stdout:
      'open 0,0, chance of a mine 33.3%, chance of winning 66.7%\nNo cell is safer than R1C1, whose chance of a mine is 33%.\n',
  });
  expect((await cli('minesweeper best-guess --mines 1 --svg', '...')).stdout).toContain('cx="12"');
  expect(await cli('minesweeper best-guess --mines 1', '1.')).toMatchObject({
    code: 1,
    stdout: 'stuck: only mines are left\n',
  });
});

it.each([
  ['--difficulty Hard', { difficulty: 'hard' }],
  ['--rating 30', { rating: { min: 30, max: 30 } }],
  ['--rating 50- --bbbv 20..25', { rating: { min: 50 }, bbbv: { min: 20, max: 25 } }],
  ['--bbbv=-8', { bbbv: { max: 8 } }],
])('generates with %s', async (flags, options) => {
  const { stdout } = await cli(`minesweeper generate --seed 1 ${flags}`);
  expect(parse(stdout)).toEqual(generate({ seed: 1, ...options }).puzzle);
});

it('refuses a range that is no range', async () => {
  expect((await cli('minesweeper generate --rating high')).stderr).toMatch(/such as 30-40/);
});

it('grades a board, on squares or on a tiling', async () => {
  expect(await cli('minesweeper grade --start 0,0', '...\n...\n*.*')).toMatchObject({
    code: 0,
    stdout: 'expert 50, stops: pair 1, triple 0, count 0, frontier 0\n',
  });
  expect(await cli('minesweeper grade --start 0,0', '..*\n...')).toMatchObject({
    code: 1,
    stdout: 'stuck from 0,0\n',
  });
  const made = await cli('minesweeper generate --tiling hex --difficulty hard --seed 1 --json');
  expect(JSON.parse((await cli('minesweeper grade --json', made.stdout)).stdout)).toMatchObject({
    difficulty: 'hard',
  });
});
