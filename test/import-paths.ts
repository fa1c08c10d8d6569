import { posix } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/** The paths that a program can import, with `puzzle-engines` itself first. */
export const importPaths = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([path]) => posix.join(manifest.name, path));
