// A series loses nothing to a closed pipe, a full disk or a signal. These run the command as a process.

/** @module-tag long */

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { cli } from './terminal.js';

const MAIN = resolve('compiled/cli/main.js');
const SUDOKUS = 'sudoku generate --size 4';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'bulk-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const names = () => readdirSync(folder).sort();
const read = (name) => readFileSync(join(folder, name), 'utf8');
const snapshot = () => Object.fromEntries(names().map((name) => [name, read(name)]));
const into = (command) => cli([...command.split(' '), '--out', folder]);

function shell(script) {
  const define = `puzzles() { "${process.execPath}" "${MAIN}" "$@"; }`;
  return spawnSync('sh', ['-c', `${define}; ${script}`], { cwd: folder, encoding: 'utf8' });
}

/** Sends `signal` once the command has printed something. */
async function interrupt(command, signal) {
  const child = spawn(process.execPath, [MAIN, ...command.split(' ')], { cwd: folder });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await once(child.stdout, 'data');
  child.kill(signal);
  const [, endedBy] = await once(child, 'close');
  return { endedBy, stderr };
}

async function expectRightAnswers() {
  for (const name of names().filter((it) => it.endsWith('-answer.txt'))) {
    expect((await cli('sudoku solve', read(name.replace('-answer', '')))).stdout).toBe(read(name));
  }
}

it.each(['', '2>&1'])('writes every file when the reader of the list stops (%s)', (redirection) => {
  const { stderr } = shell(
    `(puzzles ${SUDOKUS} --count 300 --out . ${redirection}; echo $? >&2) | head -1`,
  );
  expect([stderr, names().length]).toEqual(['0\n', 300]);
});

describe('on a full disk', () => {
  const LARGE = 'minesweeper generate --width 99 --height 99 --mines 99';
  const failure = { status: 2, stderr: expect.stringMatching(/can't write .*file too large/) };

  it('leaves no cut file', () => {
    expect(shell(`ulimit -f 1; puzzles ${LARGE} --out .`)).toMatchObject(failure);
    expect(names()).toEqual([]);
  });

  it('keeps the old pair if the new answer does not fit', async () => {
    await into('maze generate --answers');
    const before = snapshot();
    const result = shell('ulimit -f 2; puzzles maze generate --answers --out . --force');
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('-answer.txt') });
    expect(snapshot()).toEqual(before);
  });

  it('fails if standard output is a file that was cut', () => {
    expect(shell(`ulimit -f 1; puzzles ${LARGE} > board.txt`)).toMatchObject(failure);
  });
});

describe('stopped by a signal', () => {
  const SERIES = `${SUDOKUS} --count 5000 --answers --out .`;

  it.each(['SIGINT', 'SIGTERM'])(
    'ends at %s, with whole pairs and no temporary file',
    async (signal) => {
      for (let run = 0; run < sweep(2, 50); run++) {
        expect((await interrupt(`${SERIES} --force`, signal)).endedBy).toBe(signal);
        expect(names().filter((name) => !/^sudoku-\d+(-answer)?\.txt$/.test(name))).toEqual([]);
        expect(names().length % 2).toBe(0);
        await expectRightAnswers();
      }
    },
  );

  it('leaves only whole files when it is killed', async () => {
    await interrupt(SERIES, 'SIGKILL');
    for (const name of names().filter((it) => !it.startsWith('.'))) {
      expect(read(name)).toMatch(/^[\d.]{16}\n$/);
    }
    await expectRightAnswers();
  });

  it('leaves the old file alone in the middle of a write', () => {
    writeFileSync(join(folder, 'maze.txt'), 'old');
    const code = `import { writeWhole } from '${pathToFileURL('compiled/cli/write-whole.js')}';
      const writing = writeWhole([{ path: 'maze.txt', contents: 'new'.repeat(1e7) }]);
      process.kill(process.pid, 'SIGINT');
      await writing;`;
    const args = ['--input-type=module', '-e', code];
    expect(spawnSync(process.execPath, args, { cwd: folder }).signal).toBe('SIGINT');
    expect(snapshot()).toEqual({ 'maze.txt': 'old' });
  });

  it('has shown its seed', async () => {
    const { stderr } = await interrupt(`${SUDOKUS} --count 1000000`, 'SIGINT');
    expect(stderr).toMatch(/^seed \d+\n$/);
  });
});

describe('old answers', () => {
  it('go with the puzzles that are replaced', async () => {
    await into(`${SUDOKUS} --count 2 --seed 1 --answers`);
    writeFileSync(join(folder, 'sudoku-001-answer.pdf'), 'mine');
    await into(`${SUDOKUS} --seed 2 --force`);
    expect(names().filter((name) => name.includes('answer'))).toEqual([
      'sudoku-001-answer.pdf',
      'sudoku-002-answer.txt',
    ]);
  });

  it('go though their format is not that of their puzzle', async () => {
    await into('sliding generate --width 3 --svg --seed 1 --answers');
    await into('sliding generate --width 3 --svg --seed 2 --force');
    expect(names()).toEqual(['sliding-001.svg']);
  });

  it('stay beside the same puzzle, and beside one in another format', async () => {
    await into(`${SUDOKUS} --seed 1 --answers`);
    const before = snapshot();
    await into(`${SUDOKUS} --seed 1 --force`);
    await into(`${SUDOKUS} --seed 1 --svg --answers --force`);
    expect(names()).toHaveLength(4);
    expect(snapshot()).toMatchObject(before);
  });

  it('are in the way of a run that is not forced', async () => {
    writeFileSync(join(folder, 'sudoku-002-answer.txt'), 'old');
    expect((await into(`${SUDOKUS} --count 2`)).stderr).toMatch(/002-answer.txt" exists/);
    expect(names()).toHaveLength(1);
  });

  it('are not taken from a puzzle in another format', async () => {
    await into('sliding generate --width 3 --seed 1 --answers');
    const pictures = 'sliding generate --width 3 --svg --answers --force';
    expect((await into(`${pictures} --seed 2`)).stderr).toMatch(/is the answer to .*001.txt/);
    expect((await into(`${pictures} --seed 1`)).code).toBe(0);
  });
});
