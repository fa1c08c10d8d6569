// Unit tests run the sources as Node's own modules. Vitest would turn each use of an import into a
// call of a getter, which makes the searches half as slow again. A test that needs a fresh copy of the
// library imports a `.ts` path, which is left to Vitest.

import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

const FOLDER = resolve('compiled');

export const useCompiled = {
  name: 'use-compiled',
  enforce: 'pre',
  resolveId(id) {
    const path = /^(?:\.\.\/)+src\/(?!.*assembly)(.*\.js)$/.exec(id)?.[1];
    return path && { id: join(FOLDER, path), external: true };
  },
};

export default function compile() {
  const sources = readdirSync('src', { recursive: true }).filter((file) =>
    /^(?!.*assembly).*(?<!\.d)\.ts$/.test(file),
  );
  rmSync(FOLDER, { recursive: true, force: true });
  buildSync({
    entryPoints: sources.map((file) => join('src', file)),
    outdir: FOLDER,
    format: 'esm',
    target: 'es2022',
    sourcemap: true,
  });
}
