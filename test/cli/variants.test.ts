import { expect, it } from 'vitest';
import { Sudoku } from '../../src/sudoku/index.js';
import {
  describe,
  format,
  generate,
  hint,
  toSvg,
  Variant,
} from '../../src/sudoku/variants/index.js';
import { cli } from './terminal.js';

const { puzzle, solution } = generate({ kinds: ['arrow', 'v'], size: 6, seed: '4' });
const GENERATE = 'variants generate --kinds v,arrow --size 6 --seed 4';
const outputOf = async (args, input) => (await cli(args, input)).stdout.trimEnd();

it('generates what the library does, as a link, a picture and an answer', async () => {
  expect(await outputOf(GENERATE)).toBe(format(puzzle));
  expect(await outputOf(`${GENERATE} --svg`)).toBe(toSvg(puzzle).trimEnd());
  expect(await outputOf(`${GENERATE} --solution`)).toBe(solution.grid.digits);
});

it.each(['', ' --json', ' --style sudokupad'])('reads what generate%s writes', async (flags) => {
  const written = await outputOf(GENERATE + flags);
  expect(await outputOf('variants solve', written)).toBe(solution.grid.digits);
  expect(await outputOf('variants count', written)).toBe('1');
  expect(await outputOf('variants convert', written)).toBe(format(puzzle));
});

it('writes a share code for a sign that no link can hold', async () => {
  const options = { kinds: ['greater'], size: 6, symmetry: 'mirror', seed: 1 };
  const code = format(generate(options).puzzle, { style: 'code' });
  expect(
    await outputOf('variants generate --kinds greater --size 6 --symmetry mirror --seed 1'),
  ).toBe(code);
});

it('hints, explains and grades', async () => {
  const link = format(puzzle);
  expect(await outputOf('variants hint --locale fr', link)).toBe(
    describe(hint(puzzle).step, { locale: 'fr' }),
  );
  expect(await outputOf('variants explain', link)).toMatch(/\nsolved$/);
  expect(await outputOf('variants grade', link)).toMatch(/^(easy|medium) /);
});

it('names a broken constraint', async () => {
  const broken = new Variant(Sudoku.empty(4).place({ x: 0, y: 0 }, 1), [
    { kind: 'even', cells: [{ x: 0, y: 0 }] },
  ]);
  expect(await cli('variants check', JSON.stringify(broken))).toMatchObject({
    code: 1,
    stdout: 'conflict: constraint 1 (even) is broken at R1C1\n',
  });
});

it.each(['solve', 'count', 'check', 'grade'])(
  '%s shows the rules in words of a puzzle with several solutions',
  async (verb) => {
    const about = { rules: 'Grey lines\nare \u001b[31mprime' };
    const { stderr } = await cli(
      `variants ${verb}`,
      format(new Variant(Sudoku.empty(4), [], about)),
    );
    expect(stderr).toMatch(/line 1: the likely cause.*\n {2}Grey lines\n {2}are {2}\[31mprime\n$/);
    const sound = new Variant(puzzle.grid, puzzle.constraints, about);
    expect((await cli(`variants ${verb}`, format(sound))).stderr).toBe('');
  },
);

it('says why a puzzle has no solution', async () => {
  const cells = [1, 2].map((x) => ({ x, y: 0 }));
  const cage = { kind: 'cage', cells, sum: 7 };
  const draft = new Variant(new Sudoku('4..............1'), [
    { kind: 'even', cells: [cells[0]] },
    cage,
  ]);
  for (const verb of ['solve', 'check', 'hint', 'explain', 'grade']) {
    const { code, stderr } = await cli(`variants ${verb}`, JSON.stringify(draft));
    expect([code, stderr.trimEnd().split('\n')]).toEqual([
      1,
      [
        'puzzle-engines: line 1: these have no solution together:',
        '  the clue 4 in R1C1',
        '  constraint 2 (cage of 7) at R1C2, R1C3',
      ],
    ]);
  }
  const json = JSON.parse(await outputOf('variants solve --json', JSON.stringify(draft)));
  expect(json.contradiction).toEqual({
    status: 'solved',
    clues: [{ x: 0, y: 0 }],
    constraints: [1],
  });

  const played = new Variant(Sudoku.empty(4).place(cells[0], 1), [cage]);
  expect((await cli('variants solve', JSON.stringify(played))).stderr).toContain(
    "a player's digit",
  );
});
