// A puzzle from a seed: draw a full grid, then take clues away in a random order.

import { Budget, describeLimit, type BudgetOptions } from '../../core/budget.js';
import { checkChoice } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { checkOptions, type OptionNames } from '../../core/options.js';
import { Random, resolveSeed, type Seed } from '../../core/random.js';
import { DIFFICULTIES, type Difficulty } from '../../digits/explaining/rule.js';
import { removeClues } from '../../digits/generation/clue-removal.js';
import { encodeDigits } from '../../digits/symbols.js';
import { drawGraded } from './graded-clues.js';
import { resolveShape, sizeOfRegions, type Shape, type ShapeOptions } from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { usualTest } from './clue-tests.js';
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
  /** Exactly the difficulty that {@link grade} will give. By default it is left to chance. */
  readonly difficulty?: Difficulty | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  seed: true,
  size: true,
  boxWidth: true,
  regions: true,
  diagonals: true,
  symmetry: true,
  difficulty: true,
};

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
  readonly difficulty: Difficulty | undefined;
  readonly seed: Seed;
}

const DEFAULT_MAX_STEPS = 2_000_000_000;

/**
 * Makes a puzzle with exactly one solution, from a freshly drawn full grid.
 *
 * With no difficulty, up to 15×15 it is minimal: no clue can go, with its image under the symmetry, and
 * leave it unique. From 16×16 on that is out of reach, and clues go only while the puzzle needs no guess.
 *
 * With a difficulty, clues go while that difficulty's rules still finish the puzzle. A 9×9 then takes
 * some milliseconds, and an extreme one some tens.
 *
 * A 9×9 takes a fraction of a millisecond, and a 25×25 a fraction of a second. The default budget is
 * 2,000 million steps, which is about a minute.
 *
 * @throws `GenerationError` when the budget runs out, no grid fits the regions, or the shape has no
 * puzzle of that difficulty: every plain 4×4 is easy.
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
 * {@link generate} in slices that let the event loop turn, for large grids. It gives the same
 * puzzle at the same cost.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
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
  const { size = sizeOfRegions(options) ?? 9, symmetry = 'none' } = checkOptions(
    options,
    OPTION_NAMES,
  );
  const { difficulty } = options;
  if (difficulty !== undefined) checkChoice('difficulty', difficulty, DIFFICULTIES);
  const request = {
    difficulty,
    shape: resolveShape(size, options),
    symmetry: checkSymmetry(symmetry),
    seed: resolveSeed(options.seed),
  };
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: makePuzzle(request, budget), budget };
}

function* makePuzzle(request: Request, budget: Budget): Task<Generated> {
  const { shape, symmetry, difficulty, seed } = request;
  const { size } = shape;
  const random = new Random(seed);
  const drawn = yield* difficulty
    ? drawGraded(shape, symmetry, difficulty, random, budget)
    : drawUngraded(request, random, budget);
  if (!drawn) {
    const kind = `${difficulty ? `${difficulty} ` : ''}${size}×${size}`;
    throw new GenerationError(`no ${kind} puzzle was made within ${describeLimit(budget)}`);
  }
  const solution = gridOf(shape, encodeDigits(drawn.digits));
  return { puzzle: gridOf(shape, encodeDigits(drawn.clues)), solution, seed };
}

function* drawUngraded(
  { shape, symmetry }: Request,
  random: Random,
  budget: Budget,
): Task<{ clues: Uint8Array; digits: Uint8Array } | null> {
  const digits = yield* drawFullGrid(shape, random, budget);
  const orbits = random.shuffle(orbitsOf(shape.size, symmetry));
  const clues = digits && (yield* removeClues(digits, orbits, usualTest(shape, budget), budget));
  return clues && { clues, digits };
}
