// A puzzle from a seed: draw a full grid, then take clues away in a random order.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkObject } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { Random, resolveSeed, type Seed } from '../../core/random.js';
import { resolveShape, sizeOfRegions, type Shape, type ShapeOptions } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { encodeDigits } from '../symbols.js';
import { removeClues, usualTest } from './clue-removal.js';
import { drawFullGrid } from './full-grid.js';
import { checkSymmetry, orbitsOf, type Symmetry } from './symmetry.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends ShapeOptions, BudgetOptions {
  /** Fixes the puzzle. With none, one is drawn and reported. */
  readonly seed?: Seed | undefined;
  /** The number of rows, from 4 to 25. The default is 9, or the size of `regions`. */
  readonly size?: number | undefined;
  /** The symmetry of the clues' pattern. The default is `'none'`. */
  readonly symmetry?: Symmetry | undefined;
}

/**
 * A generated puzzle.
 *
 * @group Generating
 */
export interface Generated {
  /** The clues. */
  readonly puzzle: Sudoku;
  /** Its only solution. */
  readonly solution: Sudoku;
  /** Gives this puzzle again, with the same options. */
  readonly seed: Seed;
}

interface Request {
  readonly shape: Shape;
  readonly symmetry: Symmetry;
  readonly seed: Seed;
}

const DEFAULT_MAX_STEPS = 2_000_000_000;

/**
 * Makes a puzzle with exactly one solution, from a freshly drawn full grid.
 *
 * Up to 15×15 it is minimal: no clue can go, with its image under the symmetry, and leave it unique.
 * From 16×16 on that is out of reach, and clues go only while the puzzle needs no guess.
 *
 * A 9×9 takes a fraction of a millisecond, and a 25×25 a fraction of a second. The default budget is
 * 2,000 million steps, which is about a minute.
 *
 * @throws `GenerationError` when the budget runs out, or no grid fits the regions.
 * @throws `RangeError` or `TypeError` for a wrong option.
 * @example
 * ```ts
 * import { generate, solve } from 'puzzle-engines/sudoku';
 *
 * const { puzzle, solution } = generate({ seed: 'daily', symmetry: 'rotational' });
 * solve(puzzle); // → { status: 'solved', solution }
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions = {}): Generated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn, for large grids. It gives the same puzzle,
 * and rejects where that throws.
 *
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/sudoku';
 *
 * const { puzzle } = await generateAsync({ size: 16, signal: AbortSignal.timeout(60_000) });
 * puzzle.size; // → 16
 * ```
 * @group Generating
 */
export async function generateAsync(
  options: GenerateOptions & AsyncOptions = {},
): Promise<Generated> {
  return runAsync(generateJob(options), options);
}

function generateJob(options: GenerateOptions): Job<Generated> {
  const { size = sizeOfRegions(options) ?? 9, symmetry = 'none' } = checkObject('options', options);
  const request = {
    shape: resolveShape(size, options),
    symmetry: checkSymmetry(symmetry),
    seed: resolveSeed(options.seed),
  };
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: makePuzzle(request, budget), budget };
}

function* makePuzzle({ shape, symmetry, seed }: Request, budget: Budget): Task<Generated> {
  const { size } = shape;
  const random = new Random(seed);
  const digits = yield* drawFullGrid(shape, random, budget);
  const orbits = random.shuffle(orbitsOf(size, symmetry));
  const clues = digits && (yield* removeClues(digits, orbits, usualTest(shape, budget), budget));
  if (!clues) {
    throw new GenerationError(
      `no ${size}×${size} puzzle was made within ${budget.describeLimit()}`,
    );
  }
  const solution = gridOf(shape, encodeDigits(digits));
  return { puzzle: gridOf(shape, encodeDigits(clues)), solution, seed };
}
