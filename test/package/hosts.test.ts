// The installed package in hosts that are not plain Node. Browsers are in test/browser/.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { consumer, importPaths, runModule, tsc } from './consumer.js';

it.each(['node', 'jsdom'])('works in Jest with no configuration, in %s', (host) => {
  const app = join(consumer, `jest-${host}`);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true }');
  cpSync(join(import.meta.dirname, 'hosts/engines.cjs'), join(app, 'engines.test.js'));
  const { status, stderr } = spawnSync(resolve('node_modules/.bin/jest'), [`--env=${host}`], {
    cwd: app,
    encoding: 'utf8',
    env: { ...process.env, HOST: host, IMPORT_PATHS: JSON.stringify(importPaths) },
  });
  expect(status, stderr).toBe(0);
});

it('needs none of the globals that React Native lacks', () => {
  const printed = runModule(`
    for (const name of ['TextDecoder', 'TextEncoder', 'MessageChannel', 'WebAssembly', 'structuredClone'])
      delete globalThis[name];
    for (const path of ['sudoku', 'sudoku/variants', 'tectonic', 'maze']) {
      const { format, generateAsync, parse, solve } = await import('puzzle-engines/' + path);
      console.log(solve(parse(format((await generateAsync({ seed: 1 })).puzzle))).status);
    }`);
  expect(printed).toBe('solved\nsolved\nsolved\nsolved');
});

it('packs a link beside an AMD loader, and leaves that alone', () => {
  const printed = runModule(`
    globalThis.define = Object.assign(() => console.log('defined'), { amd: {} });
    const { format, generate, parse } = await import('puzzle-engines/sudoku/variants');
    const { puzzle } = generate({ size: 4, seed: 1 });
    console.log(parse(format(puzzle)).equals(puzzle));`);
  expect(printed).toBe('true');
});

it("compiles the elements' types where React is installed without its own", () => {
  // In a project of its own, so that no other test sees this React.
  const app = join(consumer, 'untyped-react');
  cpSync(join(consumer, 'node_modules'), join(app, 'node_modules'), { recursive: true });
  mkdirSync(join(app, 'node_modules/react'));
  writeFileSync(join(app, 'node_modules/react/index.js'), '');
  const elements = importPaths.filter((path) => path.endsWith('/element'));
  writeFileSync(join(app, 'app.mts'), elements.map((path) => `import '${path}';`).join('\n'));
  const flags = ['--noEmit', '--strict', '--module', 'node16'];
  expect(tsc(...flags, join(app, 'app.mts'))).toMatchObject({ stdout: '', status: 0 });
});
