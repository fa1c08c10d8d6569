import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, consumer, runModule, spawn } from './consumer.js';

/** What an expression gives, or the error that it throws, in a small heap. */
const outcome = (expression) =>
  runModule(
    `import * as engine from 'puzzle-engines/maze';
    const HEX = 'D53\\nFD6\\n\\n0,0\\n1,1\\n';
    try { console.log(${expression}); } catch (error) { console.log(String(error)); }`,
    ['--max-old-space-size=256'],
  );

it.each([
  `new engine.Maze(1e5, 1e5)`,
  `new engine.Mask(1e5, 1e5, () => true)`,
  `engine.Maze.fromJSON({ format: 'maze', version: 1, rows: new Array(1e6).fill('F') })`,
  `engine.generate({ height: 1e5 })`,
  `engine.parse('5'.repeat(3e7))`,
  `engine.parse('A\\n'.repeat(2e7))`,
  `engine.audit('5 '.repeat(2e7))`,
  `engine.parseMask('X,'.repeat(2e7))`,
  `engine.parseMask('X\\n'.repeat(2e7))`,
])('refuses %s by its limit', (expression) => {
  expect(outcome(expression)).toMatch(/^RangeError: .*10000/);
});

it.each([
  [`engine.parse('\\n'.repeat(${sweep(2e5, 2e6)}) + '# a note\\n'.repeat(2e5) + HEX).width`, '3'],
  [`engine.audit(HEX + 'N '.repeat(1e7)).problems[0].kind`, 'invalid-path'],
  [`engine.parse(HEX + '# other goals: ' + '1,0 '.repeat(1e6)).goals.length`, '2'],
])('gives %s', (expression, expected) => {
  expect(outcome(expression)).toBe(expected);
});

describe.skipIf(process.platform === 'win32')('a write that is cut off', () => {
  function expectOldFileAfter(write) {
    const folder = mkdtempSync(join(consumer, 'output-'));
    const file = join(folder, 'maze.txt');
    writeFileSync(file, 'old');
    write(file);
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['maze.txt'], 'old']);
  }

  it('by a lack of room leaves the old file alone', () => {
    expectOldFileAfter((file) => {
      const config = `WIDTH=99\nHEIGHT=99\nENTRY=0,0\nEXIT=1,0\nPERFECT=True\nOUTPUT_FILE=${file}`;
      expect(spawn('sh', ['-c', 'ulimit -f 1; exec "$0" maze run', command], config)).toMatchObject(
        {
          status: 2,
          stderr: expect.stringMatching(/can't write .*file too large\n$/),
        },
      );
    });
  });
});
