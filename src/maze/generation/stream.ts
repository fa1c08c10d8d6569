// A maze with no end, a row at a time.

import { checkInteger } from '../../core/check.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { Random, resolveSeed, type Seed } from '../../core/random.js';
import { EAST_WALL, MAX_SIDE, NORTH_WALL, SOUTH_WALL, WALLS, WEST_WALL } from '../codes.js';
import { EllerRows } from './algorithms/eller.js';

/**
 * The options of {@link streamRows}.
 *
 * @group Generating
 */
export interface StreamOptions {
  /** The number of columns, up to 10,000. */
  readonly width: number;
  /** The number of rows, of any size. By default there is no last row. */
  readonly height?: number | undefined;
  /** The same seed gives the same rows. By default it is random, and the result reports it. */
  readonly seed?: Seed | undefined;
}

const OPTION_NAMES: OptionNames<StreamOptions> = { width: true, height: true, seed: true };

/**
 * The result of {@link streamRows}.
 *
 * @group Generating
 */
export interface RowStream {
  /** For each row, the walls of its cells, as {@link Maze.walls} gives them. Each loop starts anew. */
  readonly rows: Iterable<number[]>;
  /** Gives these rows again, with the same width. */
  readonly seed: Seed;
}

/**
 * Generates an endless maze, a row at a time, by Eller's algorithm. The memory depends on the width
 * alone. There is never a loop, and no part is ever shut in. With a `height`, the last row joins all
 * that is left, and the rows are those of {@link generate} with `algorithm: 'eller'`.
 *
 * @throws `RangeError` or `TypeError` for a wrong option.
 * @example
 * ```ts
 * import { streamRows } from 'puzzle-engines/maze';
 *
 * const [first, second] = streamRows({ width: 1 }).rows;
 * [first, second]; // → [[11], [10]]
 * ```
 * @group Generating
 */
export function streamRows(options: StreamOptions): RowStream {
  const { height = Infinity } = checkGeneratorOptions(options, OPTION_NAMES, 'maze');
  const width = checkInteger('width', options.width, 1, MAX_SIDE);
  const rowCount = height === Infinity ? Infinity : checkInteger('height', height, 1);
  const seed = resolveSeed(options.seed);
  return { rows: { [Symbol.iterator]: () => carveRows(width, rowCount, seed) }, seed };
}

function* carveRows(width: number, height: number, seed: Seed): Generator<number[], void> {
  const rows = new EllerRows(width, new Random(seed));
  const above = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    const openings = rows.next(y === height - 1);
    const row: number[] = [];
    for (let x = 0; x < width; x++) {
      const north = above[x]! & SOUTH_WALL ? NORTH_WALL : 0;
      const west = x > 0 && openings[x - 1]! & EAST_WALL ? WEST_WALL : 0;
      row.push(WALLS & ~(openings[x]! | north | west));
    }
    above.set(openings);
    yield row;
  }
}
