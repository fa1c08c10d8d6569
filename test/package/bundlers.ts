// What a browser app gets for a few imports: its minified code, and the library's files that are in it.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { consumer } from './consumer.js';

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

export async function bundle(bundler, path, names) {
  const entry = join(consumer, 'app.js');
  writeFileSync(entry, `export { ${names} } from '${path}';`);
  const { code, modules } = await BUNDLERS[bundler](entry);
  const files = modules.map((file) => file.split('puzzle-engines/dist/')[1]).filter(Boolean);
  const folders = [...new Set(files.map((file) => file.split('/')[0]))].sort();
  return { files, folders, gzippedBytes: gzipSync(code).length };
}
