// How the command reads, writes and draws a maze, and `convert`.

import {
  distances,
  format,
  parse,
  solve,
  toSvg,
  toTiled,
  type Maze,
  type PathOptions,
} from '../../maze/index.js';
import { forEachPuzzle, type Reader } from '../each.js';
import { SUCCESS, UsageError } from '../exit.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { readText } from '../input.js';
import type { Report } from '../output.js';

/** For every verb that can draw a maze as SVG. */
export const PICTURE_FLAGS: FlagSpecs = {
  shade: { help: 'with --svg, shade the cells by their distance' },
};

/** For every verb that writes a whole maze. */
export const FORMAT_FLAGS: FlagSpecs = {
  style: { value: 'hex|box|ascii|tiles', help: 'how the maze is written' },
  path: { help: 'draw a shortest path' },
  ...PICTURE_FLAGS,
};

export const TILED_FLAG: FlagSpecs = { tiled: { help: 'write a Tiled JSON map' } };

export const MAZES: Reader<Maze> = {
  flags: {},
  read: async (invocation) => [parse(await readText(invocation))],
};

/** A maze as text and as a picture. A path needs a drawing, so it makes `box` the default style. */
export function formsOf(
  puzzle: Maze,
  flags: Flags,
  { isDrawn = false, ...given }: PathOptions & { isDrawn?: boolean } = {},
): Omit<Report, 'json'> {
  const chosen = ['style', 'tiled', 'json', 'svg'].filter((name) => flags.has(name));
  if (chosen.length > 1) throw new UsageError(`choose one of --${chosen.join(' and --')}`);
  if (flags.has('shade') && !flags.has('svg')) throw new UsageError('--shade needs --svg');
  const result = flags.has('path') ? solve(puzzle) : undefined;
  const route = result?.status === 'solved' ? { path: result.path } : given;
  return {
    extension: flags.has('tiled') ? 'tmj' : undefined,
    text: () => {
      if (flags.has('tiled')) return toTiled(puzzle);
      const style = flags.choice<'box'>('style') ?? (isDrawn || result ? 'box' : 'hex');
      return format(puzzle, { ...route, style });
    },
    svg: (look) => {
      const field = flags.has('shade') ? distances(puzzle, given.from) : undefined;
      return toSvg(puzzle, { ...look, ...route, distances: field });
    },
  };
}

export const convertVerb = forEachPuzzle(MAZES, {
  summary: 'Write a maze in another format',
  flags: { ...FORMAT_FLAGS, ...TILED_FLAG, ...OUTPUT_FLAGS },
  answer: (puzzle, flags) => ({ exitCode: SUCCESS, json: puzzle, ...formsOf(puzzle, flags) }),
});
