import { expect, it } from 'vitest';
import { explain, format, generate, grade, parse } from '../../src/sudoku/index.js';
import { cli } from './terminal.js';

const PUZZLE = '1.....2..3.....4';
const BLANK = '.'.repeat(16);

it('generates to a difficulty, and grades it so', async () => {
  const { puzzle } = generate({ seed: 7, difficulty: 'expert' });
  const { stdout } = await cli('sudoku generate --difficulty Expert --seed 7');
  expect(stdout).toBe(`${format(puzzle)}\n`);
  const graded = await cli('sudoku grade --json', stdout);
  expect(JSON.parse(graded.stdout)).toEqual({ line: 1, ...grade(puzzle), difficulty: 'expert' });
});

it.each([
  ['hint', PUZZLE, 0, /^Hidden single: in box 1, .*\.\n$/],
  ['hint --locale fr', PUZZLE, 0, /^Singleton caché/],
  ['hint --svg', PUZZLE, 0, /^<svg.*<title>Hidden single/],
  ['hint', '1243342143122134', 0, /^solved: /],
  ['hint', BLANK, 1, /^multiple: /],
  ['explain', PUZZLE, 0, /^1\. Hidden single.*\n12\. Full house[^\n]*\nsolved\n$/s],
  ['explain --max-steps 0', PUZZLE, 1, /^exhausted: /],
  ['grade', `${PUZZLE}\n${BLANK}`, 1, /^easy 1\.2 hidden-single\nmultiple\n$/],
])('%s', async (args, input, code, stdout) => {
  const result = await cli(`sudoku ${args}`, input);
  expect(result).toMatchObject({ code, stdout: expect.stringMatching(stdout), stderr: '' });
});

it('writes the steps as JSON, with their sentences', async () => {
  const { sentences, ...result } = JSON.parse((await cli('sudoku explain --json', PUZZLE)).stdout);
  expect(result).toEqual(explain(parse(PUZZLE)));
  expect(sentences).toHaveLength(12);
});

it('grades the rest of a file after a bad line', async () => {
  const line = format(generate({ seed: 1, difficulty: 'easy' }).puzzle);
  expect(await cli('sudoku grade', [line, line.slice(1), line].join('\n'))).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/^(easy .*\n){2}$/),
    stderr: expect.stringMatching(/line 2/),
  });
});

it.each([
  ['generate --size 4 --difficulty extreme', '', 1, /no extreme 4×4/],
  ['generate --difficulty evil', '', 2, /difficulty must be one of/],
  ['hint', `${PUZZLE}\n${BLANK}`, 2, /line 2, .*second puzzle starts here/],
  ['explain', '', 2, /no puzzle/],
])('%s fails in one line', async (args, input, code, message) => {
  const result = await cli(`sudoku ${args}`, input);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
});
