// Fair shuffles, and boards at a given distance from the goal.

import { describeLimit, type BudgetOptions } from '../../core/budget.js';
import { checkInteger } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { Random, resolveSeed, type Seed } from '../../core/random.js';
import { boardOf, SlidingBoard } from '../board.js';
import { resolveGoal, type Goal } from '../goal.js';
import { SearchBudget, SMALL_BOARD, stepsAtSize } from '../solving/search-budget.js';
import { hasSolution, isGoal, puzzleOf, type Puzzle } from '../solving/puzzle.js';
import { checkSide } from '../tiles.js';
import { drawAtDistance } from './distance.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends BudgetOptions {
  /**
   * The number of columns, from 2 to 100. If the goal is a board, the default is its width. Otherwise
   * it is `height`, or 4 if that is left out too.
   */
  readonly width?: number | undefined;
  /** The number of rows, from 2 to 100. The default is the height of a goal board, or else `width`. */
  readonly height?: number | undefined;
  /** The same seed gives the same board. By default it is random, and the result reports it. */
  readonly seed?: Seed | undefined;
  /** The goal that the board can reach. The default is `'blank-last'`. */
  readonly goal?: Goal | undefined;
  /** The exact length of the board's shortest solution, from 1 to a million. */
  readonly distance?: number | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  width: true,
  height: true,
  seed: true,
  goal: true,
  distance: true,
};

/**
 * A generated board.
 *
 * @group Generating
 */
export interface Generated {
  /** It can reach the goal, and is not the goal. */
  readonly puzzle: SlidingBoard;
  /** Gives this board again, with the same options. */
  readonly seed: Seed;
}

/**
 * Shuffles a sliding puzzle so that it is always solvable. Every board that can reach the goal is
 * equally likely, except the goal itself. That takes one pass over the tiles.
 *
 * With `distance`, it is proved that the shortest solution has exactly that many moves. On up to 10
 * cells, all such boards are equally likely. Larger boards come from a random walk, and take
 * milliseconds up to a distance of about 60. The default budget is 100 million steps, or 500 million ÷
 * (width + height) past 16 cells, which is a few seconds.
 *
 * @throws `GenerationError` if no board is that far from the goal, or none is proved within the budget.
 * @throws `RangeError` or `TypeError` for a wrong option.
 * @example
 * ```ts
 * import { generate, solve } from 'puzzle-engines/sliding';
 *
 * const { puzzle } = generate({ width: 4, height: 4, distance: 30, seed: 'daily' });
 * const result = solve(puzzle);
 * result.status === 'solved' && result.moves.length; // → 30
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions = {}): Generated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn, for a large `distance`. It gives the same
 * board at the same cost.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/sliding';
 *
 * const { puzzle } = await generateAsync({ width: 3, distance: 31 });
 * puzzle.height; // → 3
 * ```
 * @group Generating
 */
export async function generateAsync(
  options: GenerateOptions & AsyncOptions = {},
): Promise<Generated> {
  return runAsync(generateJob(options), options);
}

function generateJob(options: GenerateOptions): Job<Generated> {
  checkGeneratorOptions(options, OPTION_NAMES, 'sliding');
  const { width, height } = resolveSize(options);
  const goal = resolveGoal(width, height, options.goal);
  const seed = resolveSeed(options.seed);
  const distance =
    options.distance === undefined ? null : checkInteger('distance', options.distance, 1, 1e6);
  const solved = puzzleOf(goal, goal, width);
  const isSmall = goal.length <= SMALL_BOARD;
  const budget = new SearchBudget(
    options,
    isSmall ? 100_000_000 : stepsAtSize(500_000_000, solved),
  );

  function* task(): Task<Generated> {
    const random = new Random(seed);
    const cells =
      distance === null
        ? shuffle(solved, random, budget)
        : yield* drawAtDistance(solved, distance, random, budget);
    if (cells) {
      const tiles = Array.from(cells, (home) => goal[home]!);
      return { puzzle: boardOf(tiles, width), seed };
    }
    const wanted = distance === null ? '' : ` at distance ${distance}`;
    throw new GenerationError(
      `no ${width}×${height} board${wanted} was found within ${describeLimit(budget)}`,
    );
  }
  return { task: task(), budget };
}

function resolveSize(options: GenerateOptions): { width: number; height: number } {
  const shape = options.goal instanceof SlidingBoard ? options.goal : undefined;
  if (options.height !== undefined) checkSide('height', options.height);
  const { width = shape?.width ?? options.height ?? 4, height = shape?.height ?? width } = options;
  return { width: checkSide('width', width), height };
}

/** Drawing again after a bad draw leaves all the good ones equally likely. */
function shuffle(solved: Puzzle, random: Random, budget: SearchBudget): Uint16Array | null {
  for (;;) {
    budget.record(1, 0);
    if (budget.isExhausted) return null;
    const puzzle = { ...solved, cells: random.shuffle(solved.cells.slice()) };
    if (hasSolution(puzzle) && !isGoal(puzzle)) return puzzle.cells;
  }
}
