// What a browser app gets for a few imports: its minified code, and the library's files that are in it.

import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { sourceOfPath } from '../import-paths.js';
import { consumer, installed } from './consumer.js';

const BUNDLERS = {
  async esbuild(entry) {
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      format: 'esm',
      metafile: true,
      write: false,
    });
    const [{ inputs }] = Object.values(metafile.outputs);
    const modules = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
    return { code: outputFiles[0].text, modules };
  },

  async Vite(entry) {
    const { output } = await vite.build({
      root: consumer,
      configFile: false,
      logLevel: 'error',
      build: { write: false, rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' } },
    });
    const [{ code, modules }] = output;
    return {
      code,
      modules: Object.keys(modules).filter((file) => modules[file].renderedLength > 0),
    };
  },
};

export const bundlers = Object.keys(BUNDLERS);

function bundleOf(bundler, code) {
  const entry = join(consumer, 'app.js');
  writeFileSync(entry, code);
  return BUNDLERS[bundler](entry);
}

export async function gzippedBytesOf(bundler, path, names) {
  const { code } = await bundleOf(bundler, `export { ${names} } from '${path}';`);
  return gzipSync(code).length;
}

/** The package joins the files, so this bundles the sources. */
export async function filesOf(bundler, path, names) {
  const source = JSON.stringify(resolve(sourceOfPath(path)));
  const { modules } = await bundleOf(bundler, `export { ${names} } from ${source};`);
  return modules.map((file) => /^(?:.*\/)?src\/(.*)/.exec(file)?.[1]).filter(Boolean);
}

/** The minified code that stays in an app whatever it takes from an import path. */
export async function unshakenCodeOf(bundler, path) {
  // Away from package.json, whose `sideEffects` would let the bundler skip whole files.
  const copy = join(consumer, 'unshaken');
  cpSync(join(installed, 'dist'), copy, { recursive: true, force: false });
  const file = sourceOfPath(path).replace(/^src(.*)ts$/, './unshaken$1js');
  return (await bundleOf(bundler, `import '${file}';`)).code;
}
