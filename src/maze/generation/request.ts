// The options of generation, and their checks.

import type { BudgetOptions } from '../../core/budget.js';
import type { Point } from '../../core/cell.js';
import {
  checkBoolean,
  checkChoice,
  checkFields,
  checkInteger,
  checkRange,
  mismatch,
  type Range,
} from '../../core/check.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { resolveSeed, type Seed } from '../../core/random.js';
import { checkSize, MAX_SIDE, type Size } from '../codes.js';
import { resolveEnds } from '../ends.js';
import { Mask } from '../mask.js';
import { Maze, mazeOf } from '../maze.js';
import { findAlgorithm, knownAlgorithms, type Algorithm } from './names.js';
import { checkBias, checkShare } from './shares.js';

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
  /** The same seed gives the same maze. By default it is random, and the result reports it. */
  readonly seed?: Seed | undefined;
  /**
   * How the maze is carved, which sets its texture. The default is `'backtracker'`. `'dfs'` is another
   * name for that, and `'prims'` for `'prim'`. Letter case makes no difference.
   */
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
   * True gives a perfect maze, which has no loop. False gives a Pac-Man board: it has `braid: 1` and at
   * least two loops, and includes the four corners and the centre.
   */
  readonly perfect?: boolean | undefined;
  /** Where the maze starts. The default depends on `ends`. */
  readonly entry?: Point | undefined;
  /** Where it ends. The default depends on `ends`. */
  readonly exit?: Point | undefined;
  /**
   * Where to put an entry or exit that is not given.
   *
   * - `'corners'`, the default: on the first and the last cell.
   * - `'farthest'`: as many moves from the other as it can be.
   * - `'border'`: on the outer edge of the shape, many moves from the other, and at least half the
   *   shape's longer side away from it on the page.
   */
  readonly ends?: 'corners' | 'farthest' | 'border' | undefined;
  /**
   * The fewest and the most moves that the shortest path from the entry to the exit may have. A few
   * walls are moved to meet the range. A braided maze is drawn again instead, so it reaches only the
   * lengths that are usual for it.
   */
  readonly pathLength?:
    | {
        /** The fewest moves. */
        readonly min?: number | undefined;
        /** The most moves. */
        readonly max?: number | undefined;
      }
    | undefined;
  /** Places `count` open rooms, as for a dungeon, and fills the rest with corridors. */
  readonly rooms?:
    | {
        /** How many, up to 100,000. */
        readonly count: number;
        /** The fewest cells in a side. The default is 3. */
        readonly min?: number | undefined;
        /** The most cells in a side. The default is 6. */
        readonly max?: number | undefined;
      }
    | undefined;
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
  pathLength: true,
  rooms: true,
};

const MAX_ROOMS = 100_000;
const USUAL_ROOM_SIDES = { min: 3, max: 6 };

/** The range is that of a room's sides. */
export interface RoomRequest extends Range {
  readonly count: number;
}

/** The options, checked and with their defaults. */
export interface MazeRequest {
  /** Every wall closed, with the ends that were given or else the corners. */
  readonly blank: Maze;
  readonly pattern: Mask | undefined;
  readonly seed: Seed;
  readonly algorithm: Algorithm;
  readonly bias: number;
  readonly braid: number;
  readonly isPacMan: boolean;
  readonly ends: 'corners' | 'farthest' | 'border';
  /** The ends whose place is chosen once the maze is carved. */
  readonly isFree: { readonly entry: boolean; readonly exit: boolean };
  readonly pathLength: Range | undefined;
  readonly rooms: RoomRequest | undefined;
}

export function resolveRequest(options: GenerateOptions): MazeRequest {
  checkGeneratorOptions(options, OPTION_NAMES, 'maze');
  const { pattern, perfect, entry, exit, ends: endsName = 'corners' } = options;
  const usual = pattern instanceof Mask ? pattern : usualSize(options);
  const { width = usual.width, height = usual.height } = options;
  checkSize(width, height);

  const algorithm = checkAlgorithm(options.algorithm);
  const bias = checkBias(options.bias, algorithm);
  const isPacMan = perfect !== undefined && !checkBoolean('perfect', perfect);
  const impliedBraid = isPacMan ? 1 : 0;
  const braid = checkShare('braid', options.braid, impliedBraid);
  if (perfect !== undefined && braid !== impliedBraid) {
    throw new RangeError(
      `perfect: ${String(perfect)} means braid: ${impliedBraid}, received ${braid}; give only one of them`,
    );
  }
  const ends = checkChoice('ends', endsName, ['corners', 'farthest', 'border']);
  const isFree = { entry: ends !== 'corners' && !entry, exit: ends !== 'corners' && !exit };
  const pathLength =
    options.pathLength === undefined ? undefined : checkRange('pathLength', options.pathLength);
  const rooms = options.rooms === undefined ? undefined : checkRooms(options.rooms);
  const seed = resolveSeed(options.seed);

  const closed = new Maze(width, height, pattern);
  const blank = mazeOf(closed, resolveEnds(closed, { entry, exit }));
  return {
    blank,
    pattern,
    seed,
    algorithm,
    bias,
    braid,
    isPacMan,
    ends,
    isFree,
    pathLength,
    rooms,
  };
}

/** If only one side is given, the maze is square. */
function usualSize({ width, height }: GenerateOptions): Size {
  if (height !== undefined) checkInteger('height', height, 1, MAX_SIDE);
  return { width: height ?? 20, height: width ?? 15 };
}

/** The default of `min` or `max` is moved if the other one, which is given, would be past it. */
function checkRooms(value: unknown): RoomRequest {
  const { count, min, max } = checkFields('rooms', value, ['count', 'min', 'max']);
  const shortest = min === undefined ? undefined : checkInteger('rooms.min', min, 1, MAX_SIDE);
  const longest =
    max === undefined
      ? Math.max(USUAL_ROOM_SIDES.max, shortest ?? 1)
      : checkInteger('rooms.max', max, shortest ?? 1, MAX_SIDE);
  return {
    count: checkInteger('rooms.count', count, 0, MAX_ROOMS),
    min: shortest ?? Math.min(USUAL_ROOM_SIDES.min, longest),
    max: longest,
  };
}

function checkAlgorithm(name: unknown = 'backtracker'): Algorithm {
  const algorithm = typeof name === 'string' ? findAlgorithm(name) : undefined;
  if (algorithm) return algorithm;
  throw mismatch('algorithm', knownAlgorithms(), name, typeof name === 'string');
}
