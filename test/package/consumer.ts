// A user's project with the packed library installed: run code in it, or bundle from it.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { inject } from 'vitest';

export const consumer = inject('consumer');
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

/** What a browser app gets for importing `names` from `path`. */
export function bundle(path, names) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: `export { ${names.join(', ')} } from '${path}';`, resolveDir: consumer },
    bundle: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const files = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([file, { bytesInOutput }]) => bytesInOutput > 0 && file.includes('/dist/'))
    .map(([file]) => file.split('/dist/')[1]);
  const folders = [...new Set(files.map((file) => file.split('/')[0]))].sort();
  return { files, folders, gzippedBytes: gzipSync(outputFiles[0].contents).length };
}
