import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { bundle, command, consumer, runModule, spawn } from './consumer.js';

const importPaths = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => join(manifest.name, path));

it('holds only what users need, and brings no dependency', () => {
  const modules = join(consumer, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['puzzle-engines']);
  expect(readdirSync(join(modules, 'puzzle-engines'))).toEqual([
    'LICENSE',
    'README.md',
    'dist',
    'package.json',
  ]);
});

it.each(importPaths)('%s gives the same exports to import and require', (path) => {
  const imported = runModule(`console.log(Object.keys(await import('${path}')).join())`);
  const required = spawn(process.execPath, ['-p', `Object.keys(require('${path}')).join()`]);
  expect(imported).not.toBe('');
  expect(required.stdout.trim()).toBe(imported);
});

it('bundles Cell alone in under 1 KB', () => {
  const { gzippedBytes, folders } = bundle('puzzle-engines', ['Cell']);
  expect(gzippedBytes).toBeLessThan(1000);
  expect(folders).toEqual(['core']);
});

it('installs the command, which shows no stack trace for bad usage', () => {
  expect(spawn(command, ['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage'),
  });
  expect(spawn(command, ['chess'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^puzzle-engines: the engine must be one of .*"chess"\n$/),
  });
});

it('ends quietly when its reader closes the pipe', () => {
  const pipeline = `"${command}" minesweeper generate --width 100 --height 100 --mines 900 --svg | head -c 4`;
  const { stdout, stderr } = spawn('sh', ['-c', pipeline]);
  expect(stdout).toBe('<svg');
  expect(stderr).not.toMatch(/Error/);
});
