import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { defineConfig } from 'tsup';
import manifest from './package.json' with { type: 'json' };

const publicSources = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : [target.default.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts')],
);

/** A source that holds only types compiles to nothing. */
async function removeEmptyModules(): Promise<void> {
  for (const name of await readdir('dist', { recursive: true })) {
    const path = join('dist', name);
    if (name.endsWith('.js') && (await stat(path)).size === 0) await rm(path);
  }
}

// A file for each source file, not minified: bundling or minifying here defeats users' tree-shaking.
export default defineConfig({
  entry: ['src/**/*.ts', '!src/**/*.d.ts', '!src/**/assembly/**'],
  bundle: false,
  format: 'esm',
  target: 'es2022',
  clean: true,
  silent: true,
  onSuccess: removeEmptyModules,
  dts: { entry: publicSources, compilerOptions: { ignoreDeprecations: '6.0' } },
});
