// What needs git and a registry: installing from a git URL, and cutting a version. Both work on a
// repository made from a copy of the working tree.

import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { importPaths } from '../import-paths.js';

const folder = mkdtempSync(join(tmpdir(), 'puzzle-engines-release-'));
const repository = join(folder, 'repository');
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  run(repository, 'git', 'init', '--initial-branch', 'main');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Copy');
});

afterAll(() => rmSync(folder, { recursive: true }));

describe('installed from a git URL', () => {
  const app = join(folder, 'app');
  const runModule = (code) => run(app, process.execPath, '--input-type=module', '-e', code);

  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true }');
    const address = `git+${pathToFileURL(repository)}`;
    run(app, 'npm', 'install', '--prefer-offline', '--no-audit', address);
  });

  it('has built itself', () => {
    const installed = join(app, 'node_modules/puzzle-engines');
    expect(readdirSync(installed)).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(readdirSync(join(installed, 'dist/sudoku'))).toContain('index.d.ts');
    expect(run(app, 'npx', '--no', '--', 'puzzle-engines', '--help')).toContain('Usage');
  });

  it('runs the quick start of the README', () => {
    const [, quickStart] = /^```ts\n(.*?)^```$/ms.exec(readFileSync('README.md', 'utf8'));
    expect(runModule(`${quickStart}console.log(game.status);`)).toMatch(/are safe.*\nwon\n$/s);
  });

  it.each(importPaths)('loads %s by import and by require', (path) => {
    const imported = runModule(`console.log(Object.keys(await import('${path}')).join())`);
    expect(imported).toMatch(/\w/);
    expect(run(app, process.execPath, '-p', `Object.keys(require('${path}')).join()`)).toBe(
      imported,
    );
  });
});

it('turns the changesets into a new version and its changelog', () => {
  // There is then something to release just after a release too.
  writeFileSync(
    join(repository, '.changeset/trial.md'),
    `---\n'puzzle-engines': patch\n---\n\nA trial.\n`,
  );
  const read = (file) => readFileSync(join(repository, file), 'utf8');
  const changesets = () =>
    readdirSync(join(repository, '.changeset')).filter((name) => name.endsWith('.md'));
  const summaries = changesets().map(
    (name) => read(`.changeset/${name}`).split('---\n')[2].trim().split('\n')[0],
  );

  run(repository, process.execPath, resolve('node_modules/@changesets/cli/bin.js'), 'version');

  const { version } = JSON.parse(read('package.json'));
  expect(version).not.toBe(manifest.version);
  for (const text of [`## ${version}`, ...summaries]) expect(read('CHANGELOG.md')).toContain(text);
  expect(changesets()).toEqual([]);
});
