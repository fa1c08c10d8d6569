import { expect, it } from 'vitest';
import { format, generate, SlidingBoard } from '../../src/sliding/index.js';
import { cli } from './terminal.js';

const NEAR = '1 2 3\n0 5 6\n4 7 8\n';

it('generates what the library does, as text, JSON and SVG', async () => {
  const args = 'sliding generate --width 4 --height 3 --distance 20 --goal SNAIL --seed 42';
  const { puzzle } = generate({ width: 4, height: 3, distance: 20, goal: 'snail', seed: 42 });
  expect(await cli(args)).toMatchObject({
    code: 0,
    stdout: `${format(puzzle)}\n`,
    stderr: 'seed 42\n',
  });
  const { stdout } = await cli(`${args} --json`);
  expect(SlidingBoard.fromJSON(JSON.parse(stdout).puzzle)).toEqual(puzzle);
  expect((await cli(`${args} --svg`)).stdout).toMatch(/^<svg/);
});

it('compares strategies', async () => {
  expect(await cli('sliding solve --strategy queue,stack', '5 4 0/6 1 8/7 3 2')).toMatchObject({
    code: 0,
    stdout: [
      'strategy       moves     visited    expanded',
      'queue             22      110184       88334',
      'stack          46324      172561      139577\n',
    ].join('\n'),
  });
});

it('prints every board from the start to the goal', async () => {
  expect((await cli('sliding solve --steps --strategy queue', '0 2/1 3')).stdout).toBe(
    'start\n0 2\n1 3\n\nmove 1: D\n1 2\n0 3\n\nmove 2: R\n1 2\n3 0\n\n' +
      'DR\n2 moves, optimal, visited 6, expanded 4\n',
  );
});

it.each([
  ['solve --notation tiles', NEAR, 0, /^UL2\n3 moves, optimal, visited \d+, expanded \d+\n$/],
  ['solve --json', NEAR, 0, /^{"strategy":"auto","status":"solved","moves":"DRR","optimal":true/],
  ['solve --width 3 --goal 123405', '123450', 0, /^L\n1 move,/],
  ['solve', '2 1/3 0', 1, /^unsolvable/],
  ['solve --strategy queue --max-steps 5', NEAR, 1, /^exhausted/],
  ['solve --strategy auto,queue --max-steps 5', NEAR, 1, /auto +3 .*\nqueue +exhausted/],
  ['check', NEAR, 0, /^solvable\n$/],
  ['check --goal snail --json', NEAR, 1, /^{"solvable":false}\n$/],
  ['check --moves 4,7,8', NEAR, 0, /^solved in 3 moves\n$/],
  ['check --moves DR', NEAR, 1, /^not solved after 2 moves:\n1 2 3\n4 5 6\n7 0 8\n$/],
  ['hint --locale fr', NEAR, 0, /^move D, rule shortest\nFaites glisser le 4 en L3C1 vers le haut/],
  ['hint', '1230', 0, /^the board is the goal already/],
  ['convert', '1230\n0213', 0, /^1 2\n3 0\n\n0 2\n1 3\n$/],
  ['convert --style slashes --skip 1 --width 3', '7 1 2 3 4 5 0', 0, /^1 2 3\/4 5 0\n$/],
  ['convert --json', '1230', 0, /^{"format":"sliding-board","version":1,"rows":\[\[1,2\],\[3,0/],
  ['convert --svg', NEAR, 0, /^<svg/],
  ['solve', '0213\n2130\n1203', 1, /^DR\n2 moves.*\nunsolvable.*\nR\n1 move/],
  ['hint --svg', NEAR, 0, /<title>Slide the 4/],
])('%s', async (args, input, code, output) => {
  const stdout = expect.stringMatching(output);
  // Only an unsolvable board has a note.
  const stderr = code === 0 ? '' : expect.stringMatching(/^(.* can reach --goal .*\n)?$/);
  expect(await cli(`sliding ${args}`, input)).toMatchObject({ code, stdout, stderr });
});

it.each([
  ['generate --width 2 --distance 7', '', 1, /at most 6/],
  ['solve', '1 2\n2 0', 2, /line 2.*tile 2 is repeated/],
  ['solve --strategy queue,heap', NEAR, 2, /strategy must be one of .*"heap"/],
  ['solve --goal 12/30', NEAR, 2, /goal must be 3×3/],
  ['solve --goal 12/20', NEAR, 2, /--goal: tile 2 is repeated/],
  ['convert --svg', '1230\n0213', 2, /--svg draws one puzzle, but a second starts on line 2/],
  ['convert', '# nothing', 2, /holds no puzzle/],
  ['solve --steps --json', NEAR, 2, /choose one of/],
  ['check --moves DRRR', NEAR, 2, /move 4 is illegal/],
])('%s fails in one line', async (args, input, code, message) => {
  const result = await cli(`sliding ${args}`, input);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trim()).not.toContain('\n');
});

it.each(['solve', 'check', 'hint'])('%s names the goal that a board can reach', async (verb) => {
  const snail = '3\n1 2 3\n0 8 4\n7 6 5';
  expect(await cli(`sliding ${verb}`, snail)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/line 2: .* is blank-last; this board can reach --goal snail\n$/),
  });
  expect(await cli(`sliding ${verb} --goal snail`, snail)).toMatchObject({ code: 0, stderr: '' });
});

it('reports a bad board, and answers the others', async () => {
  expect(await cli('sliding convert', '1 2/2 0\n1 2/3 0\n0 2/1 3')).toMatchObject({
    code: 2,
    stdout: '1 2\n3 0\n\n0 2\n1 3\n',
    stderr: expect.stringMatching(/line 1.*tile 2 is repeated/),
  });
});
