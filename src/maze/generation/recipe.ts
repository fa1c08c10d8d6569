// The options of generation, and their checks.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import { checkBoolean, checkChoice, checkInteger, mismatch } from '../../core/check.js';
import { checkOptions, type OptionNames } from '../../core/options.js';
import { resolveSeed, type Seed } from '../../core/random.js';
import { checkSize, MAX_SIDE, type Size } from '../codes.js';
import { resolveEnds } from '../ends.js';
import { Mask } from '../mask.js';
import { Maze, mazeOf } from '../maze.js';
import { findAlgorithm, knownAlgorithms, type Algorithm } from './names.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends BudgetOptions {
  /** The number of columns, up to 10,000. The default is the pattern's, else `height`, else 20. */
  readonly width?: number | undefined;
  /** The number of rows, up to 10,000. The default is the pattern's, else `width`, else 15. */
  readonly height?: number | undefined;
  /** Fixes the maze. Without it, one is drawn and reported. */
  readonly seed?: Seed | undefined;
  /** The default is `'backtracker'`, also known as `'dfs'`. Letter case makes no difference. */
  readonly algorithm?: Algorithm | 'dfs' | 'prims' | undefined;
  /**
   * For `'growing-tree'` alone: the chance of growing from the newest cell and not a random one, from
   * 0 (short dead ends) to 1 (long corridors). The default is 0.5.
   */
  readonly bias?: number | undefined;
  /** Cells to leave out, such as `Pattern42.forSize(width, height)`. By default there are none. */
  readonly pattern?: Mask | undefined;
  /**
   * The share of dead ends to remove by making loops, from 0 (the default) to 1. A dead end that only
   * the border or the pattern encloses stays, and is not counted.
   */
  readonly braid?: number | undefined;
  /**
   * False gives a Pac-Man board: `braid: 1`, at least two loops, and the four corners and the centre
   * in the maze.
   */
  readonly perfect?: boolean | undefined;
  /** Where the maze starts. The default depends on `ends`. */
  readonly entry?: Point | undefined;
  /** Where it ends. The default depends on `ends`. */
  readonly exit?: Point | undefined;
  /**
   * Where an entry or exit that is not given goes: to the first and last cell (`'corners'`, the
   * default), or as many moves from the other as can be (`'farthest'`). The walls are the same.
   */
  readonly ends?: 'corners' | 'farthest' | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  width: true,
  height: true,
  seed: true,
  algorithm: true,
  bias: true,
  pattern: true,
  braid: true,
  perfect: true,
  entry: true,
  exit: true,
  ends: true,
};

export interface Recipe {
  /** Every wall closed, with the ends that were given or else the corners. */
  readonly blank: Maze;
  readonly pattern: Mask | undefined;
  readonly seed: Seed;
  readonly algorithm: Algorithm;
  readonly bias: number;
  readonly braid: number;
  readonly isPacMan: boolean;
  /** The ends that are to be as far away as can be. */
  readonly farthest: { readonly entry: boolean; readonly exit: boolean };
}

export function resolveRecipe(options: GenerateOptions): Recipe {
  checkOptions(options, OPTION_NAMES);
  const { pattern, perfect, entry, exit, ends = 'corners' } = options;
  const usual = pattern instanceof Mask ? pattern : usualSize(options);
  const { width = usual.width, height = usual.height } = options;
  checkSize(width, height);

  const algorithm = checkAlgorithm(options.algorithm);
  if (options.bias !== undefined && algorithm !== 'growing-tree') {
    throw new RangeError(`bias is for the algorithm growing-tree, received ${algorithm}`);
  }
  const bias = checkShare('bias', options.bias, 0.5);
  const isPacMan = perfect !== undefined && !checkBoolean('perfect', perfect);
  const impliedBraid = isPacMan ? 1 : 0;
  const braid = checkShare('braid', options.braid, impliedBraid);
  if (perfect !== undefined && braid !== impliedBraid) {
    throw new RangeError(
      `perfect: ${String(perfect)} means braid: ${impliedBraid}, received ${braid}; give only one of them`,
    );
  }
  const isFarthest = checkChoice('ends', ends, ['corners', 'farthest']) === 'farthest';
  const farthest = { entry: isFarthest && !entry, exit: isFarthest && !exit };
  const seed = resolveSeed(options.seed);

  const closed = new Maze(width, height, pattern);
  const blank = mazeOf(closed, resolveEnds(closed, { entry, exit }));
  return { blank, pattern, seed, algorithm, bias, braid, isPacMan, farthest };
}

/** One side makes a square. */
function usualSize({ width, height }: GenerateOptions): Size {
  if (height !== undefined) checkInteger('height', height, 1, MAX_SIDE);
  return { width: height ?? 20, height: width ?? 15 };
}

function checkAlgorithm(name: unknown = 'backtracker'): Algorithm {
  const algorithm = typeof name === 'string' ? findAlgorithm(name) : undefined;
  if (algorithm) return algorithm;
  throw mismatch('algorithm', knownAlgorithms(), name, typeof name === 'string');
}

function checkShare(name: string, value: unknown, byDefault: number): number {
  if (value === undefined) return byDefault;
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw mismatch(name, 'a number from 0 to 1', value, typeof value === 'number');
}
