import { posix } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/** The paths that a program can import, with `puzzle-engines` itself first. */
export const importPaths = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([path]) => posix.join(manifest.name, path));

/** The file in `src/` that an import path is built from. */
export function sourceOfPath(path) {
  const { types } = manifest.exports[path.replace(manifest.name, '.')];
  return types.replace(/^\.\/dist(.*)\.d\.ts$/, 'src$1.ts');
}
