// `maze generate --tiling`, and `solve` and `convert` on what it writes.

import {
  distances,
  generateAsync,
  solve,
  toSvg,
  type GenerateOptions,
  type SolveResult,
  type TilingMaze,
} from '../../maze/tilings/index.js';
import type { Tiling } from '../../tilings/index.js';
import type { Answer } from '../each.js';
import { exitCodeOf, SUCCESS } from '../exit.js';
import type { Flags } from '../flags.js';
import type { Report } from '../output.js';
import type { MakePuzzle } from '../series.js';
import { storedForm } from '../tilings.js';

const SQUARE_FLAGS = ['pattern', 'perfect', 'min-path', 'max-path', 'rooms', 'style', 'tiled'];

export function prepareOnTiling(tiling: Tiling, flags: Flags): MakePuzzle {
  flags.refuse(SQUARE_FLAGS, '--tiling');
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
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    const { puzzle } = result;
    return {
      json: result,
      ...storedForm(puzzle),
      svg: pictureOf(puzzle, flags),
      answer: () => reportOn(solve(puzzle), puzzle, flags),
    };
  };
}

export function solveOnTiling(puzzle: TilingMaze, flags: Flags): Answer {
  flags.refuse(['style', 'from', 'to'], 'a maze on a tiling');
  const result = solve(puzzle, flags.budget());
  return { exitCode: exitCodeOf(result), ...reportOn(result, puzzle, flags) };
}

export function convertOnTiling(puzzle: TilingMaze, flags: Flags): Answer {
  flags.refuse(['style', 'tiled'], 'a maze on a tiling');
  const svg = pictureOf(puzzle, flags);
  return { exitCode: SUCCESS, json: puzzle, ...storedForm(puzzle), svg };
}

function reportOn(result: SolveResult, puzzle: TilingMaze, flags: Flags): Report {
  return {
    json: result,
    text: () => (result.status === 'solved' ? result.path.join(' ') : result.status),
    svg: pictureOf(puzzle, flags, result),
  };
}

/** It has the path of `result`, or else one if `--path` asks for it. */
function pictureOf(
  puzzle: TilingMaze,
  flags: Flags,
  result?: SolveResult,
): NonNullable<Report['svg']> {
  flags.refuse(['outline', 'doors'], 'a maze on a tiling');
  return (look) => {
    const solved = result ?? (flags.has('path') ? solve(puzzle) : undefined);
    return toSvg(puzzle, {
      ...look,
      path: solved?.status === 'solved' ? solved.path : undefined,
      distances: flags.has('shade') ? distances(puzzle) : undefined,
    });
  };
}
