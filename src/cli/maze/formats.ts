// The flags that choose how a maze is written, and the text that they ask for.

import {
  distances,
  format,
  solve,
  toSvg,
  toTiled,
  type Maze,
  type PathOptions,
} from '../../maze/index.js';
import { UsageError } from '../command.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';

export const SHADE_FLAG: FlagSpecs = {
  shade: { help: 'with --svg, shade the cells by their distance' },
};
export const PICTURE_FLAGS: FlagSpecs = {
  style: { value: 'hex|box|ascii|tiles', help: 'how the maze is written' },
  path: { help: 'draw a shortest path' },
  ...SHADE_FLAG,
  ...OUTPUT_FLAGS,
};
export const TILED_FLAG: FlagSpecs = { tiled: { help: 'write a Tiled JSON map' } };

/** A maze in the form that the flags ask for. A path needs a drawing, so `--path` implies one. */
export function render(
  flags: Flags,
  puzzle: Maze,
  { json, isDrawn = false, ...route }: PathOptions & { json: unknown; isDrawn?: boolean },
): string {
  const chosen = ['style', 'tiled', 'json', 'svg'].filter((name) => flags.has(name));
  if (chosen.length > 1) throw new UsageError(`choose one of --${chosen.join(' and --')}`);
  if (flags.has('shade') && !flags.has('svg')) throw new UsageError('--shade needs --svg');
  if (flags.has('json')) return JSON.stringify(json);
  if (flags.has('tiled')) return toTiled(puzzle);
  const result = flags.has('path') ? solve(puzzle) : undefined;
  const marks = result?.status === 'solved' ? { path: result.path } : route;
  if (flags.has('svg')) {
    const field = flags.has('shade') ? distances(puzzle, route.from) : undefined;
    return toSvg(puzzle, { ...marks, distances: field });
  }
  return format(puzzle, {
    ...marks,
    style: flags.choice('style') ?? (isDrawn || result ? 'box' : 'hex'),
  });
}
