// `maze generate --tiling`.

import {
  distances,
  generate,
  solve,
  toSvg,
  type GenerateOptions,
  type TilingMaze,
} from '../../maze/tilings/index.js';
import type { Tiling } from '../../tilings/index.js';
import type { Flags } from '../flags.js';
import type { Report } from '../output.js';
import type { Make } from '../series.js';
import { refuseFlags, storedForm } from '../tilings.js';

const SQUARE_FLAGS = ['pattern', 'perfect', 'min-path', 'max-path', 'rooms', 'style', 'tiled'];

export function prepareOnTiling(tiling: Tiling, flags: Flags): Make {
  refuseFlags(flags, SQUARE_FLAGS, '--tiling');
  const options: GenerateOptions = {
    tiling,
    algorithm: flags.choice('algorithm'),
    bias: flags.number('bias'),
    braid: flags.number('braid'),
    weave: flags.number('weave'),
    entry: flags.number('entry'),
    exit: flags.number('exit'),
    ends: flags.choice('ends'),
    ...flags.budget(),
  };
  return (seed) => {
    const result = generate({ ...options, seed });
    const { puzzle } = result;
    return {
      json: result,
      ...storedForm(puzzle),
      svg: pictureOf(puzzle, flags, flags.has('path')),
      answer: () => ({
        json: solve(puzzle),
        text: () => pathThrough(puzzle).join(' '),
        svg: pictureOf(puzzle, flags, true),
      }),
    };
  };
}

function pictureOf(puzzle: TilingMaze, flags: Flags, hasPath: boolean): NonNullable<Report['svg']> {
  return (look) =>
    toSvg(puzzle, {
      ...look,
      path: hasPath ? pathThrough(puzzle) : undefined,
      distances: flags.has('shade') ? distances(puzzle) : undefined,
    });
}

function pathThrough(puzzle: TilingMaze): number[] {
  const result = solve(puzzle);
  return result.status === 'solved' ? result.path : [];
}
