// A user's project with the packed library installed: run code in it, or check its types.

import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

export { importPaths } from '../import-paths.js';

export const consumer = inject('consumer');
export const installed = join(consumer, 'node_modules', manifest.name);
export const command = join(consumer, 'node_modules/.bin/puzzle-engines');

export function spawn(program, args, input = '') {
  return spawnSync(program, args, { cwd: consumer, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Runs an ES module, and returns what it printed. Throws if it fails. */
export function runModule(code, nodeFlags = []) {
  const { status, stdout, stderr } = spawn(
    process.execPath,
    [...nodeFlags, '--input-type=module'],
    code,
  );
  if (status !== 0) throw new Error(stderr);
  return stdout.trim();
}

export function tsc(...args) {
  const compiler = resolve('node_modules/typescript/bin/tsc');
  return spawn(process.execPath, [compiler, '--skipDefaultLibCheck', ...args]);
}
