import { expect, it } from 'vitest';
import { format, generate, parse, parseAll, Tectonic } from '../../src/tectonic/index.js';
import { cli } from './terminal.js';

const PUZZLE = '2\n001\n001\n13*\n**1\n';
const MISTAKEN = '2\n001\n001\n131\n**1\n1|N\n3|N\n1|B\n24|R\n|N\n1|N\n';

it('generates what the library does, as text, JSON and SVG', async () => {
  const args = 'tectonic generate --width 7 --height 6 --max-zone 6 --difficulty Hard --seed 4';
  const { puzzle } = generate({ width: 7, height: 6, maxZone: 6, difficulty: 'hard', seed: 4 });
  expect(await cli(args)).toMatchObject({
    code: 0,
    stdout: `${format(puzzle)}\n`,
    stderr: 'seed 4\n',
  });
  expect(Tectonic.fromJSON(JSON.parse((await cli(`${args} --json`)).stdout).puzzle)).toEqual(
    puzzle,
  );
  expect((await cli(`${args} --svg --tint-zones`)).stdout).toMatch(/^<svg/);
});

it('generates several, each from a seed of its own', async () => {
  const { stdout } = await cli('tectonic generate --width 5 --seed a --count 3');
  const expected = ['a', 'a-2', 'a-3'].map((seed) => generate({ width: 5, seed }).puzzle);
  expect(parseAll(stdout)).toEqual(expected);
});

it('reports a bad row of a bulk file, and answers the others', async () => {
  const rows = ['a\t3\t2\t13c1\tAABAAB', 'b\t3\t2\t13c\tAABAAB', 'c\t3\t2\tf\tAABAAB'];
  expect(await cli('tectonic grade', rows.join('\n'))).toMatchObject({
    code: 2,
    stdout: 'easy 1.2 hidden-single\nmultiple\n',
    stderr: expect.stringMatching(/^puzzle-engines: line 2.*for 5 cells, but the grid has 6\n$/),
  });
});

it('sets clues for a layout', async () => {
  const { stdout } = await cli('tectonic generate --layout - --seed 1', PUZZLE);
  expect(parse(stdout)).toEqual(generate({ layout: parse(PUZZLE), seed: 1 }).puzzle);
});

it.each([
  ['solve --style krazydad', MISTAKEN, 0, '132241;AABAAB\n'],
  [
    'solve --style krazydad --width 3',
    'f;AABAAB\n13c1;AABAAB',
    1,
    expect.stringMatching(/^multiple \d{6};AABAAB \d{6};AABAAB\n132241;AABAAB\n$/),
  ],
  [
    'solve --no-check-unique --style krazydad',
    'f;AABAAB',
    0,
    expect.stringMatching(/^\d{6};AABAAB\n$/),
  ],
  ['solve --svg', PUZZLE, 0, expect.stringContaining('3×2, 3 clues')],
  ['count', `f;AABAAB\n${MISTAKEN}`, 0, '8\n1\n'],
  ['count --limit 5', 'f;AABAAB', 0, '5+\n'],
  ['count --json', '1\nAB', 1, '{"line":1,"count":0,"exact":true}\n'],
  ['check', PUZZLE + MISTAKEN, 1, expect.stringMatching(/^no conflict.*\nconflict: 1/)],
  ['hint', '132241;AABAAB', 0, 'solved: there is nothing left to find\n'],
  ['check', PUZZLE, 0, 'no conflict, and one solution\n'],
  ['check', '132241;AABAAB', 0, 'solved: the grid is full and right\n'],
  ['check', MISTAKEN, 1, 'conflict: 1 is repeated in a zone at R1C3, R2C3\n'],
  ['hint', MISTAKEN, 0, 'Mistake: the 1 in R1C3 is wrong. Erase it.\n'],
  ['hint --locale FR', PUZZLE, 0, expect.stringMatching(/^Dernière case/)],
  ['hint --svg', PUZZLE, 0, expect.stringContaining('<circle')],
  ['explain', PUZZLE, 0, expect.stringMatching(/^1\. Full zone.*\n2\. .*\n3\. .*\nsolved\n$/)],
  ['grade', PUZZLE, 0, 'easy 1.2 hidden-single\n'],
  ['grade --json --max-steps 0', PUZZLE, 1, '{"line":1,"status":"exhausted"}\n'],
  ['convert --style puzzlink', PUZZLE, 0, 'https://puzz.link/p?suguru/3/2/a013i1\n'],
  ['convert', MISTAKEN, 0, expect.stringContaining('1|B\n24|R\n')],
])('%s', async (args, input, code, stdout) => {
  expect(await cli(`tectonic ${args}`, input)).toMatchObject({ code, stdout, stderr: '' });
});

it.each([
  ['generate --width 2 --difficulty hard', '', 1, /no hard 2×2/],
  ['generate --layout -', '1\nAB', 1, /can't be filled/],
  ['solve', '2\n001\n00', 2, /line 3.*ragged/],
  ['solve', '# nothing', 2, /no puzzle/],
  ['generate --count 0', '', 2, /--count must be/],
  ['solve --svg', PUZZLE + PUZZLE, 2, /draws one puzzle/],
])('%s fails in one line', async (args, input, code, message) => {
  const result = await cli(`tectonic ${args}`, input);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trim()).not.toContain('\n');
});
