import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import {
  audit,
  format,
  generate,
  Maze,
  parse,
  parseMask,
  Pattern42,
  toSvg,
  toTiled,
} from '../../src/maze/index.js';
import { cli } from './terminal.js';

const HEX = 'D53\nFD6\n\n0,0\n1,1\nEESW\n';

it('generates what the library does, in every form', async () => {
  const args =
    'maze generate --width 11 --height 9 --seed 7 --algorithm Prims --pattern 42 --perfect False --exit 0,8';
  const pattern = Pattern42.forSize(11, 9);
  const { puzzle } = generate({
    pattern,
    seed: 7,
    algorithm: 'prim',
    perfect: false,
    exit: { x: 0, y: 8 },
  });
  expect(await cli(args)).toMatchObject({ code: 0, stdout: format(puzzle), stderr: 'seed 7\n' });
  expect(Maze.fromJSON(JSON.parse((await cli(`${args} --json`)).stdout).puzzle)).toEqual(puzzle);
  expect((await cli(`${args} --tiled`)).stdout).toBe(`${toTiled(puzzle)}\n`);
  expect((await cli(`${args} --svg --shade --path`)).stdout).toMatch(/^<svg.*with a path.*rgb/);
  const { stdout } = await cli(`${args} --path`);
  expect(stdout).toContain('•');
  expect(parse(stdout)).toEqual(puzzle);
});

it('makes a maze to print, and a level', async () => {
  const args =
    'maze generate --pattern 42 --seed 7 --ends border --min-path 60 --max-path 70 --rooms 3 --min-room 2 --max-room 4';
  const { puzzle, rooms } = generate({
    pattern: Pattern42.forSize(20, 15),
    seed: 7,
    ends: 'border',
    pathLength: { min: 60, max: 70 },
    rooms: { count: 3, min: 2, max: 4 },
  });
  const picture = toSvg(puzzle, { outline: true, doors: true });
  const level = toTiled(puzzle, { corridor: 3, wall: 2, pillars: false, rooms });
  expect((await cli(`${args} --svg --outline --doors`)).stdout).toBe(picture);
  expect((await cli(`${args} --tiled --corridor 3 --wall 2 --no-pillars`)).stdout).toBe(
    `${level}\n`,
  );
  expect(JSON.parse((await cli(`${args} --json`)).stdout).rooms).toEqual(rooms);
  for (const flag of ['--doors', '--wall 2', '--max-room 4']) {
    expect(await cli(`maze generate ${flag}`)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/needs? --/),
    });
  }
});

it('makes a square from one side, with the 42 too', async () => {
  for (const flags of ['--width 12', '--height 12 --pattern 42']) {
    const { stdout } = await cli(`maze generate ${flags}`);
    expect(parse(stdout)).toMatchObject({ width: 12, height: 12 });
  }
});

it('takes a mask, a bias, braiding and far ends', async () => {
  const args =
    'maze generate --pattern - --width 6 --height 5 --algorithm growing-tree --bias 0.2 --braid 0.5 --ends farthest --seed 1';
  const pattern = parseMask('XX', { width: 6, height: 5 });
  const options = {
    pattern,
    algorithm: 'growing-tree',
    bias: 0.2,
    braid: 0.5,
    ends: 'farthest',
    seed: 1,
  };
  expect((await cli(args, 'XX')).stdout).toBe(format(generate(options).puzzle));
});

it.each([
  ['solve', HEX, 0, 'EESW\n'],
  ['solve --from 2,1 --to 1,0 --json', HEX, 0, '{"status":"solved","path":"NW"}\n'],
  ['solve --from 2,0 --style tiles', HEX, 0, '#######\n#S...*#\n#####*#\n###E**#\n#######\n'],
  ['solve', 'D7\nD7', 1, 'unsolvable: there is no way through\n'],
  ['solve --max-steps 1', HEX, 1, 'exhausted: the budget ran out\n'],
  ['convert --style ascii', 'D7', 0, '+---+---+\n| S   E |\n+---+---+\n'],
  ['convert', 'o---o---o\n| G   S |\no---o---o', 0, 'D7\n\n1,0\n0,0\nW\n'],
  ['audit', HEX, 0, '3×2, a perfect maze\nloops 0, dead ends 2, shortest path 4\nvalid\n'],
  [
    'audit',
    'D5\n\n0,0\n1,0\nE',
    1,
    '2×1, a perfect maze\nloops 0, dead ends 2, shortest path 1\n1 problem:\n- the border is open to the east of 1,0\n',
  ],
])('%s', async (args, input, code, stdout) => {
  expect(await cli(`maze ${args}`, input)).toMatchObject({ code, stdout, stderr: '' });
});

it.each([
  ['generate --entry 20,0', '', /entry 20,0 is outside/],
  ['generate --perfect maybe', '', /--perfect must be true or false/],
  ['generate --tiled --svg', '', /choose one of --tiled and --svg/],
  ['convert --shade', HEX, /--shade needs --svg/],
  ['solve', 'D53\nFD', /line 2, column 1: ragged/],
  ['run', 'WIDTH=3', /missing keys: HEIGHT/],
])('refuses %s', async (args, input, message) => {
  expect(await cli(`maze ${args}`, input)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

describe('run', () => {
  let folder;
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'maze-'))));
  afterEach(() => rmSync(folder, { recursive: true }));
  const inFolder = (name) => join(folder, name);
  const run = (lines, ...flags) => {
    const config = `WIDTH=12\nHEIGHT=9\nENTRY=0,0\nEXIT=4,0\nPERFECT=False\nOUTPUT_FILE=${inFolder('maze.txt')}\n`;
    writeFileSync(inFolder('config.txt'), config + lines);
    return cli(['maze', 'run', inFolder('config.txt'), ...flags]);
  };

  it('draws the maze with its 42, and writes it', async () => {
    const { code, stdout, stderr } = await run('SEED=duck');
    const written = readFileSync(inFolder('maze.txt'), 'utf8');
    expect([code, stderr]).toEqual([0, `seed duck, written to ${inFolder('maze.txt')}\n`]);
    expect(audit(written)).toMatchObject({ valid: true, kind: 'pac-man', pattern: 'standard' });
    expect(stdout.match(/███/g)).toHaveLength(18);
    expect(parse(stdout)).toEqual(parse(written));
    expect(readdirSync(folder)).toEqual(['config.txt', 'maze.txt']);
  });

  it('says when the grid is too small for the pattern', async () => {
    expect(await run('WIDTH=8')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('8×9 grid is too small for the 42'),
    });
  });

  it('writes through a link', async () => {
    writeFileSync(inFolder('real.txt'), 'old');
    symlinkSync(inFolder('real.txt'), inFolder('maze.txt'));
    await run('');
    expect(lstatSync(inFolder('maze.txt')).isSymbolicLink()).toBe(true);
    expect(audit(readFileSync(inFolder('real.txt'), 'utf8')).valid).toBe(true);
  });

  it('leaves everything as it was when it fails', async () => {
    writeFileSync(inFolder('maze.txt'), 'old');
    mkdirSync(inFolder('sub'));
    for (const [lines, flags, code, message] of [
      ['EXIT=2,2', [], 2, /inside the 42 pattern/],
      ['HEIGHT=1', [], 1, /needs 2 loops/],
      ['', ['--style', 'fancy'], 2, /style must be one of/],
      [`OUTPUT_FILE=${inFolder('sub')}`, [], 2, /it is not a file/],
      [
        `OUTPUT_FILE=${inFolder('no/maze.txt')}`,
        [],
        2,
        /can't write .*no such file or directory\n/,
      ],
      [`OUTPUT_FILE=${inFolder('config.txt')}`, [], 2, /the configuration itself/],
    ]) {
      expect(await run(lines, ...flags)).toMatchObject({
        code,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
      expect(readFileSync(inFolder('maze.txt'), 'utf8')).toBe('old');
      expect(readdirSync(folder, { recursive: true })).toEqual(['config.txt', 'maze.txt', 'sub']);
    }
  });
});

it('reads tiles as free blocks on request', async () => {
  const tiles = '#####\n#S.E#\n#####';
  const pathOf = async (flags) =>
    JSON.parse((await cli(`maze solve --json${flags}`, tiles)).stdout).path;
  expect([await pathOf(''), await pathOf(' --blocks')]).toEqual(['E', 'EE']);
});
