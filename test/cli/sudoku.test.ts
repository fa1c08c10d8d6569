import { Readable, Writable } from 'node:stream';
import { expect, it, vi } from 'vitest';
import { run } from '../../src/cli/run.js';
import { format, generate, parse, parseAll, Sudoku } from '../../src/sudoku/index.js';
import { PUZZLE, SOLUTION } from '../sudoku/arbitraries.js';
import { cli } from './terminal.js';

const BROKEN = '11'.padEnd(81, '.');

it('solves a file in order, with the exit code of its worst puzzle', async () => {
  expect(await cli('sudoku solve', `puzzle\n${PUZZLE}\n`)).toMatchObject({
    code: 0,
    stdout: `${SOLUTION}\n`,
    stderr: '',
  });
  const { code, stdout } = await cli('sudoku solve', [BROKEN, PUZZLE, '.'.repeat(81)].join('\n'));
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`^unsolvable\n${SOLUTION}\nmultiple \\d{81} \\d{81}\n$`));
  expect((await cli('sudoku solve --no-check-unique', '.'.repeat(16))).stdout).toMatch(
    /^\d{16}\n$/,
  );
  expect(await cli('sudoku solve --max-steps 0', PUZZLE)).toMatchObject({
    code: 1,
    stdout: 'exhausted\n',
  });
});

it('reports a bad line with its number, and goes on', async () => {
  expect(await cli('sudoku solve', [PUZZLE, PUZZLE.slice(1), PUZZLE].join('\r\n'))).toMatchObject({
    code: 2,
    stdout: `${SOLUTION}\n${SOLUTION}\n`,
    stderr: expect.stringMatching(
      /^puzzle-engines: line 2, column 81: this line has 80 cells.*\n$/,
    ),
  });
});

it('answers in the symbols of the puzzle, or as JSON or a picture', async () => {
  const { puzzle, solution } = generate({ size: 16, seed: 1 });
  const hex = { symbols: '0-F' };
  expect((await cli('sudoku solve', format(puzzle, hex))).stdout).toBe(
    `${format(solution, hex)}\n`,
  );
  const json = JSON.parse((await cli('sudoku solve --json', `# one\n${PUZZLE}`)).stdout);
  expect([json.line, Sudoku.fromJSON(json.solution).digits]).toEqual([2, SOLUTION]);
  expect((await cli('sudoku solve --svg', PUZZLE)).stdout.match(/<text/g)).toHaveLength(81);
});

it.each([
  [PUZZLE, 0, 'no conflict, and one solution'],
  [SOLUTION, 0, 'solved: the grid is full and right'],
  ['.'.repeat(16), 1, 'multiple: the puzzle has several solutions'],
  ['123....4........', 1, 'unsolvable: the puzzle has no solution'],
  ['1..1............', 1, 'conflict: 1 is repeated in row 1 at R1C1, R1C4'],
  ['1....1..........', 1, 'conflict: 1 is repeated in box 1 at R1C1, R2C2'],
])('checks %s', async (input, code, line) => {
  expect(await cli('sudoku check', input)).toMatchObject({ code, stdout: `${line}\n`, stderr: '' });
});

it('checks as JSON', async () => {
  expect(JSON.parse((await cli('sudoku check --json', BROKEN)).stdout)).toMatchObject({
    line: 1,
    status: 'unsolvable',
    isSolved: false,
    conflicts: [{ house: { kind: 'row' } }, { house: { kind: 'region' } }],
  });
});

it.each(['solve', 'check', 'count', 'hint', 'explain', 'grade', 'convert'])(
  'gives one line for what %s cannot read',
  async (verb) => {
    for (const [file, input, cause] of [
      ['no-such-file', '', 'no-such-file'],
      ['.', '', '(directory|folder)'],
      ['-', '', 'holds no puzzle'],
      ['-', Buffer.from('\x00\x01\n12\n\xff'.repeat(99), 'latin1'), 'not UTF-8 text'],
      ['-', Buffer.from(`\ufeff${PUZZLE}`, 'utf16le'), 'not UTF-8 text'],
    ]) {
      expect(await cli(['sudoku', verb, file], input)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringMatching(`^puzzle-engines: .*${cause}.*\n$`),
      });
    }
  },
);

it('counts', async () => {
  const empty = '.'.repeat(16);
  expect(await cli('sudoku count', empty)).toMatchObject({ code: 0, stdout: '288\n' });
  expect((await cli('sudoku count --diagonals', empty)).stdout).toBe('48\n');
  expect(await cli('sudoku count --limit 9', `${empty}\n${BROKEN}`)).toMatchObject({
    code: 1,
    stdout: '9+\n0\n',
  });
});

it('converts', async () => {
  const { stdout } = await cli('sudoku convert --style SS', `${PUZZLE}\n${SOLUTION}`);
  expect(stdout).toContain('---+---+---');
  expect(parseAll(stdout)).toEqual([parse(PUZZLE), parse(SOLUTION)]);
  const pencilled = await cli('sudoku convert --style sdx --candidates', PUZZLE);
  expect(parse(pencilled.stdout)).toEqual(parse(PUZZLE).withCandidates());
  expect((await cli('sudoku convert --to-symbols a-p', '1.....2..3.....4')).stdout).toBe(
    'A.....B..C.....D symbols=A-P\n',
  );
});

it('converts a game to a form that keeps its digits and marks', async () => {
  const game = parse('1.....2..3.....4').place({ x: 1, y: 0 }, 2).withMarks({ x: 2, y: 0 }, [3, 4]);
  expect(parse((await cli('sudoku convert', JSON.stringify(game))).stdout)).toEqual(game);
});

it('generates what the library does', async () => {
  const options = { size: 6, symmetry: 'mirror', diagonals: true };
  const { stdout, stderr } = await cli(
    'sudoku generate --size 6 --symmetry mirror --diagonals --seed 7 --count 2 --style boxed',
  );
  expect(parseAll(stdout)).toEqual([7, '7-2'].map((seed) => generate({ ...options, seed }).puzzle));
  expect(stderr).toMatch(/^seed 7/);
});

it.each([
  ['sudoku solve', '', /holds no puzzle/],
  ['sudoku solve --jobs 0', PUZZLE, /--jobs must be/],
  ['sudoku solve --svg', `${PUZZLE}\n${BROKEN}`, /line 2, .*second puzzle .* --svg/],
  ['sudoku solve', `${'.'.repeat(26)}\n`.repeat(26), /^[^\n]*at most 25×25\n$/],
  ['sudoku convert --style fancy', PUZZLE, /style must be one of/],
])('refuses %s', async (args, input, message) => {
  expect(await cli(args, input)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('shows its progress on a terminal, and wipes it', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const shown = [];
  const sink = (chunks) =>
    new Writable({ write: (chunk, _, done) => done(void chunks.push(String(chunk))) });
  await run(['sudoku', 'convert'], {
    stdin: Readable.from([Buffer.from(`${PUZZLE}\n`.repeat(3))]),
    stdout: sink([]),
    stderr: Object.assign(sink(shown), { isTTY: true }),
  });
  clock.mockRestore();
  expect(shown).toEqual([expect.stringContaining('3 puzzles'), '\r\x1b[K']);
});

it.each([
  ['30', 30],
  ['30-34', { min: 30, max: 34 }],
  ['40-', { min: 40 }],
])('generates with --clues %s', async (flag, clues) => {
  const { stdout } = await cli(`sudoku generate --seed 1 --clues ${flag}`);
  expect(stdout.trimEnd()).toBe(format(generate({ seed: 1, clues }).puzzle));
});
