// The options of generation, and their checks.

import type { BudgetOptions } from '../../../core/budget.js';
import { checkChoice, mismatch } from '../../../core/check.js';
import { checkGeneratorOptions } from '../../../core/generator-options.js';
import type { OptionNames } from '../../../core/options.js';
import { resolveSeed, type Seed } from '../../../core/random.js';
import { checkTiling, checkTilingCell, shapeOf, type Tiling } from '../../../tilings/tiling.js';
import { findAlgorithm } from '../../generation/names.js';
import { checkBias, checkShare } from '../../generation/shares.js';
import { canWeave } from '../crossing.js';
import { checkEndsDiffer } from '../maze.js';

/**
 * A way to carve a perfect maze that needs no rows or columns.
 *
 * - `'backtracker'`: depth-first search, which gives long, winding corridors.
 * - `'kruskal'`: short branches, in no favoured direction.
 * - `'prim'`: spreads from one cell, so solutions are short.
 * - `'wilson'`: every perfect maze is equally likely.
 * - `'aldous-broder'`: the same mazes as `'wilson'`, made more slowly.
 * - `'hunt-and-kill'`: long corridors, filled in from the first cell.
 * - `'growing-tree'`: from short branches to long corridors, as `bias` chooses.
 *
 * @group Generating
 */
export type Algorithm =
  | 'backtracker'
  | 'kruskal'
  | 'prim'
  | 'wilson'
  | 'aldous-broder'
  | 'hunt-and-kill'
  | 'growing-tree';

/**
 * Every algorithm that works on a tiling, the default first, as for a menu.
 *
 * @group Generating
 */
export const algorithms: readonly Algorithm[] = /* @__PURE__ */ Object.freeze([
  'backtracker',
  'kruskal',
  'prim',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
]);

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends BudgetOptions {
  /** The cells of the maze, which must be in one piece. */
  readonly tiling: Tiling;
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
  /**
   * The share of dead ends to remove by making loops, from 0 (the default) to 1. A dead end that has
   * no wall to open stays, and is not counted.
   */
  readonly braid?: number | undefined;
  /**
   * The chance that a straight corridor gets a tunnel under it, where there is room for one, from 0
   * (the default) to 1. `true` is 1. It works on square, hexagonal and polar tilings, and makes no loop.
   */
  readonly weave?: number | boolean | undefined;
  /** The cell where the maze starts. The default depends on `ends`. */
  readonly entry?: number | undefined;
  /** The cell where it ends. The default depends on `ends`. */
  readonly exit?: number | undefined;
  /**
   * Where to put an entry or exit that is not given.
   *
   * - `'corners'`, the default: on the first and the last cell, which in a round maze are the middle
   *   and the rim.
   * - `'farthest'`: as many moves from the other as it can be.
   * - `'border'`: on the outer edge, many moves from the other and well away from it on the page.
   *
   * On a tiling that wraps, the corners lie side by side, so the default there is the first cell and
   * the one halfway around from it.
   */
  readonly ends?: 'corners' | 'farthest' | 'border' | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  tiling: true,
  seed: true,
  algorithm: true,
  bias: true,
  braid: true,
  weave: true,
  entry: true,
  exit: true,
  ends: true,
};

/** The options, checked and with their defaults. */
export interface TilingMazeRequest {
  readonly tiling: Tiling;
  readonly seed: Seed;
  readonly algorithm: Algorithm;
  readonly bias: number;
  readonly braid: number;
  readonly weave: number;
  readonly entry: number | undefined;
  readonly exit: number | undefined;
  /** `'opposite'` is the default where the corners meet: as far apart as they would be with no walls. */
  readonly ends: 'corners' | 'farthest' | 'border' | 'opposite';
}

export function resolveRequest(options: GenerateOptions): TilingMazeRequest {
  checkGeneratorOptions(options, OPTION_NAMES, 'maze/tilings');
  const tiling = checkTiling(options.tiling);
  const [entry, exit] = (['entry', 'exit'] as const).map((name) =>
    options[name] === undefined ? undefined : checkTilingCell(name, options[name], tiling),
  );
  if (entry !== undefined && exit !== undefined) checkEndsDiffer(tiling, entry, exit);
  const { ends } = options;
  const usualEnds = shapeOf(tiling).wraps ? 'opposite' : 'corners';
  const algorithm = checkAlgorithm(options.algorithm);
  return {
    tiling,
    seed: resolveSeed(options.seed),
    algorithm,
    bias: checkBias(options.bias, algorithm),
    braid: checkShare('braid', options.braid, 0),
    weave: checkWeave(options.weave, tiling),
    entry,
    exit,
    ends:
      ends === undefined ? usualEnds : checkChoice('ends', ends, ['corners', 'farthest', 'border']),
  };
}

function checkAlgorithm(name: unknown = 'backtracker'): Algorithm {
  const found = typeof name === 'string' ? findAlgorithm(name) : undefined;
  const algorithm = algorithms.find((known) => known === found);
  if (algorithm) return algorithm;
  const expected = `one of ${algorithms.join(', ')}${found ? ', which need no rows or columns' : ''}`;
  throw mismatch('algorithm', expected, name, typeof name === 'string');
}

function checkWeave(value: unknown, tiling: Tiling): number {
  const share = checkShare('weave', typeof value === 'boolean' ? Number(value) : value, 0);
  if (share === 0 || canWeave(tiling)) return share;
  throw new RangeError(
    `weave needs cells with opposite sides, as in a square, hex or polar tiling, and this is a ${tiling.kind} tiling`,
  );
}
