import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';
import manifest from './package.json' with { type: 'json' };

const publicSources = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : [target.default.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts')],
);

const pathsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
const changeTime = (path: string): number =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installing, testing, packing and making the site each ask for a build, and one serves them all. */
function isUpToDate(): boolean {
  const inputs = ['package.json', 'tsconfig.json', 'tsup.config.ts', 'src', ...pathsIn('src')];
  // The declarations are written last, and only if the build succeeds.
  const builtAt = changeTime('dist/index.d.ts');
  return inputs.every((path) => changeTime(path) < builtAt);
}

/** A source that holds only types compiles to nothing. */
async function removeEmptyModules(): Promise<void> {
  for (const path of pathsIn('dist')) {
    if (path.endsWith('.js') && statSync(path).size === 0) rmSync(path);
  }
}

// A file for each source file, not minified: bundling or minifying here defeats users' tree-shaking.
const library: Options = {
  entry: ['src/**/*.ts', '!src/**/*.d.ts', '!src/**/assembly/**', '!src/element/browser/**'],
  bundle: false,
  format: 'esm',
  target: 'es2022',
  silent: true,
  onSuccess: removeEmptyModules,
  dts: { entry: publicSources, compilerOptions: { ignoreDeprecations: '6.0' } },
};

// One file for each element, for a page with no bundler.
const browser: Options = {
  entry: ['src/element/browser/*.ts'],
  outDir: 'dist/browser',
  splitting: false,
  minify: true,
  platform: 'browser',
  format: 'esm',
  target: 'es2022',
  silent: true,
};

const isStale = !isUpToDate();
// The two builds run at once, so neither may clean the folder.
if (isStale) rmSync('dist', { recursive: true, force: true });

export default isStale ? [library, browser] : [];
