import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { transform } from 'esbuild';
import { rollup, type AstNode, type Plugin } from 'rollup';
import type { Options } from 'tsup';
import manifest from './package.json' with { type: 'json' };

/** Such as `sudoku/index`, for each import path. */
const entryNames = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : [target.default.replace(/^\.\/dist\/(.*)\.js$/, '$1')],
);

const pathsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
const changeTime = (path: string): number =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installing, testing, packing and making the site each ask for a build, and one serves them all. */
function isUpToDate(): boolean {
  const inputs = ['package.json', 'tsconfig.json', 'tsup.config.ts', 'src', ...pathsIn('src')];
  // These are written last, and only if the build succeeds.
  const builtAt = Math.min(changeTime('dist/index.d.ts'), changeTime('dist/commonjs/index.cjs'));
  return inputs.every((path) => changeTime(path) < builtAt);
}

/**
 * lz-string is a script that looks for a loader, which fails without a bundler and on a page with AMD.
 * So it is built in, as a module that a bundler can drop.
 */
function lzStringModule(): string {
  const read = (file: string): string => readFileSync(`node_modules/lz-string/${file}`, 'utf8');
  return `export default /* @__PURE__ */ (() => {
    /*! lz-string: ${read('LICENSE')} */
    const module = {}, define = undefined;
    ${read('libs/lz-string.min.js')}
    return module.exports;
  })();`;
}

const lzString: Plugin = {
  name: 'lz-string',
  resolveId: (id) => (id === 'lz-string' ? id : null),
  load: (id) => (id === 'lz-string' ? lzStringModule() : null),
};

/**
 * A bundler drops a file that is not used, but within a file it keeps any constant that takes code
 * to make. No constant here has a side effect, so this tells it that they can go.
 */
const pureConstants: Plugin = {
  name: 'pure-constants',
  transform(code) {
    const values = this.parse(code)
      .body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
      .flatMap(({ init }) => (init && runsCode(init) ? [init as AstNode] : []));
    let marked = code;
    for (const { start, end } of values.reverse()) {
      marked = `${marked.slice(0, start)}/* @__PURE__ */ (() => (${code.slice(start, end)}))()${marked.slice(end)}`;
    }
    return marked;
  },
};

/** Plain arithmetic does not count, so that a minifier can still fold it into a hot loop. */
function runsCode(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const { type = '' } = node as Partial<AstNode>;
  if (type.includes('Function')) return false;
  return /^(Call|New|Member|Spread|Template)/.test(type) || Object.values(node).some(runsCode);
}

/** For the copy that no bundler reads, to keep the package small. Top-level names stay, for stack traces. */
const minify: Plugin = {
  name: 'minify',
  renderChunk: async (code) => (await transform(code, { minify: true, target: 'es2022' })).code,
};

/** Rollup keeps the order of loading by importing some chunks for nothing, which makes esbuild warn. */
const noBareImports: Plugin = {
  name: 'no-bare-imports',
  renderChunk: (code) => code.replace(/^import '\..*';\n/gm, ''),
};

/** An engine, an extension, an element, or a folder that several of them share. */
function chunkOf(module: string): string | undefined {
  const path = relative('dist', module).split(sep).join('/');
  if (entryNames.includes(path.replace(/\.js$/, ''))) return undefined;
  const entryFolders = entryNames.map((name) => name.replace(/index$/, '')).filter(Boolean);
  const innermost = entryFolders.sort().findLast((folder) => path.startsWith(folder));
  const folder = innermost ?? /^(element\/)?[\w-]+\//.exec(path)?.[0];
  return folder?.slice(0, -1).replaceAll('/', '-');
}

/**
 * Node takes most of a millisecond to load a file, so each folder of `chunkOf` becomes one file.
 * Rollup does it because esbuild would turn each `const` into a `var`, which V8
 * does not compile in. Jest can't load ES modules, and gets a copy in CommonJS.
 */
async function joinModules(): Promise<void> {
  const input = Object.fromEntries(entryNames.map((name) => [name, `dist/${name}.js`]));
  const modules = pathsIn('dist').filter((path) => /^dist.(?!browser).*\.js$/.test(path));
  const bundle = await rollup({
    input,
    plugins: [lzString, pureConstants],
    treeshake: { moduleSideEffects: false },
  });
  // The command keeps its files, but for those that held only types.
  for (const path of modules) {
    if (!path.startsWith(join('dist', 'cli')) || statSync(path).size === 0) rmSync(path);
  }
  const shared = {
    manualChunks: chunkOf,
    hoistTransitiveImports: false,
    minifyInternalExports: false,
  };
  await bundle.write({
    ...shared,
    dir: 'dist',
    plugins: [noBareImports],
    chunkFileNames: 'chunks/[name].js',
  });
  await bundle.write({
    ...shared,
    dir: 'dist/commonjs',
    format: 'cjs',
    plugins: [minify],
    entryFileNames: '[name].cjs',
    chunkFileNames: 'chunks/[name].cjs',
  });
}

/**
 * Given the sources, tsup would start a compiler for each import path, which takes three times as long.
 * So it only joins what one compiler has written. Checking the types is left to `npm run typecheck`.
 */
function declarations(): Options['dts'] {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-engines-types-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const flags = '--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir src';
  const compiler = 'node_modules/typescript/bin/tsc';
  execFileSync(process.execPath, [compiler, ...flags.split(' '), '--outDir', folder], {
    stdio: 'inherit',
  });
  return {
    entry: Object.fromEntries(entryNames.map((name) => [name, join(folder, `${name}.d.ts`)])),
    compilerOptions: { ignoreDeprecations: '6.0' },
  };
}

// Not minified, which would defeat users' tree-shaking.
const library: Options = {
  entry: ['src/**/*.ts', '!src/**/*.d.ts', '!src/**/assembly/**', '!src/element/browser/**'],
  bundle: false,
  format: 'esm',
  target: 'es2022',
  silent: true,
  onSuccess: joinModules,
};

// One file for each element, for a page with no bundler.
const browser: Options = {
  entry: ['src/element/browser/*.ts'],
  outDir: 'dist/browser',
  splitting: false,
  minify: true,
  platform: 'browser',
  esbuildPlugins: [
    {
      name: 'lz-string',
      setup: (build) =>
        build.onLoad({ filter: /lz-string\.js$/ }, () => ({ contents: lzStringModule() })),
    },
  ],
  format: 'esm',
  target: 'es2022',
  silent: true,
};

export default function builds(flags: Options): Options[] {
  if (isUpToDate()) return [];
  // The two builds run at once, so neither may clean the folder.
  rmSync('dist', { recursive: true, force: true });
  return [{ ...library, dts: flags.dts ?? declarations() }, browser];
}
