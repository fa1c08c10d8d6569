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
  type TiledOptions,
} from '../../maze/index.js';
import { TilingMaze } from '../../maze/tilings/index.js';
import { forEachPuzzle, type InputReader } from '../each.js';
import { SUCCESS } from '../exit.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { readText } from '../input.js';
import type { Report } from '../output.js';
import { storedPuzzle } from '../tilings.js';
import { convertOnTiling } from './tilings.js';

/** For every verb that can draw a maze as SVG. */
export const PICTURE_FLAGS: FlagSpecs = {
  shade: { needs: 'svg', help: 'shade the cells by their distance' },
  outline: { needs: 'svg', help: 'draw the shape alone, and leave the pattern blank' },
  doors: { needs: 'svg', help: 'open the outer wall at the ends, and mark them with arrows' },
};

/** For every verb that writes a whole maze. */
export const FORMAT_FLAGS: FlagSpecs = {
  style: { value: 'hex|box|ascii|tiles', help: 'how the maze is written' },
  path: { help: 'draw a shortest path' },
  ...PICTURE_FLAGS,
};

export const TILED_FLAGS: FlagSpecs = {
  tiled: { help: 'write a Tiled JSON map' },
  corridor: { value: 'N', needs: 'tiled', help: 'the width of a corridor in tiles' },
  wall: { value: 'N', needs: 'tiled', help: 'the thickness of a wall in tiles' },
  'no-pillars': { needs: 'tiled', help: 'leave no lone wall tile in open floor' },
};

export const MAZES: InputReader<Maze | TilingMaze> = {
  flags: { blocks: { help: 'read tiles in the style "blocks", where each is a cell' } },
  read: async (invocation) => {
    const text = await readText(invocation);
    const stored = storedPuzzle(text, 'tiling-maze');
    const style = invocation.flags.has('blocks') ? 'blocks' : undefined;
    return [stored ? TilingMaze.fromJSON(stored.puzzle) : parse(text, { style })];
  },
};

interface FormOptions extends PathOptions, Pick<TiledOptions, 'rooms'> {
  /** Whether the default style is `box`, as it is with `--path`. */
  readonly isDrawn?: boolean;
}

/** A maze as text and as a picture. */
export function formsOf(
  puzzle: Maze,
  flags: Flags,
  { isDrawn = false, rooms, ...given }: FormOptions = {},
): Omit<Report, 'json'> {
  flags.allowOneOf('style', 'tiled', 'json', 'svg');
  const result = flags.has('path') ? solve(puzzle) : undefined;
  const route = result?.status === 'solved' ? { path: result.path } : given;
  return {
    extension: flags.has('tiled') ? 'tmj' : undefined,
    text: () => {
      if (flags.has('tiled')) {
        const widths = { corridor: flags.number('corridor'), wall: flags.number('wall') };
        return toTiled(puzzle, { ...widths, pillars: !flags.has('no-pillars'), rooms });
      }
      const style = flags.choice<'box'>('style') ?? (isDrawn || result ? 'box' : 'hex');
      return format(puzzle, { ...route, style });
    },
    svg: (look) => {
      const field = flags.has('shade') ? distances(puzzle, given.from) : undefined;
      const shape = { outline: flags.has('outline'), doors: flags.has('doors') };
      return toSvg(puzzle, { ...look, ...route, ...shape, distances: field });
    },
  };
}

export const convertVerb = forEachPuzzle(MAZES, {
  summary: 'Write a maze in another format',
  flags: { ...FORMAT_FLAGS, ...TILED_FLAGS, ...OUTPUT_FLAGS },
  answer: (puzzle, flags) =>
    puzzle instanceof TilingMaze
      ? convertOnTiling(puzzle, flags)
      : { exitCode: SUCCESS, json: puzzle, ...formsOf(puzzle, flags) },
});
