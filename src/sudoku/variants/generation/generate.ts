// A variant from a seed: fill a grid, make constraints that fit it, then add the cages or the
// given digits that make it exactly as hard as wanted.

import { Budget, describeLimit, type BudgetOptions } from '../../../core/budget.js';
import { checkChoice, mismatch } from '../../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../../core/driver.js';
import { GenerationError } from '../../../core/errors.js';
import { listOf } from '../../../core/locale.js';
import { checkGeneratorOptions } from '../../../core/generator-options.js';
import type { OptionNames } from '../../../core/options.js';
import { resolveSeed, type Random, type Seed } from '../../../core/random.js';
import { DIFFICULTIES, type Difficulty } from '../../../digits/explaining/rule.js';
import { fillBySearch } from '../../../digits/generation/search-fill.js';
import { streamOf } from '../../../digits/generation/stream.js';
import { encodeDigits } from '../../../digits/symbols.js';
import { drawFullGrid } from '../../generation/full-grid.js';
import { canFillQuickly, fillQuickly } from '../../generation/quick-fill.js';
import { checkSymmetry, type Symmetry } from '../../generation/symmetry.js';
import { gridOf, Sudoku } from '../../sudoku.js';
import { compile } from '../explaining/compiled.js';
import { Variant } from '../variant.js';
import { SolutionGrid } from './solution-grid.js';
import { makeClues } from './clues.js';
import { addGivens } from './givens.js';
import { PuzzleChecker } from './checker.js';
import { addCages } from './killer.js';
import { ALL_SHOWN_KINDS, checkKinds, GRID_KINDS, type GeneratedKind } from './kinds.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends BudgetOptions {
  /** The kinds of constraint, in any order. The default is `['cage']`, which makes a killer. */
  readonly kinds?: readonly GeneratedKind[] | undefined;
  /** Exactly the difficulty that {@link grade} will give. By default it is easy or medium. */
  readonly difficulty?: Difficulty | undefined;
  /** Fixes the puzzle. With none, one is drawn and reported. */
  readonly seed?: Seed | undefined;
  /** The number of rows, which must allow boxes: 4, 6, 8, 9 (the default), 10, 12, 14, 15 or 16. */
  readonly size?: number | undefined;
  /** The symmetry of the cages, lines and other clues. Dots and signs have none. The default is `'none'`. */
  readonly symmetry?: Symmetry | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  kinds: true,
  size: true,
  difficulty: true,
  symmetry: true,
  seed: true,
};

/**
 * A generated variant.
 *
 * @group Generating
 */
export interface Generated {
  /** The constraints, and the given digits if it has any. */
  readonly puzzle: Variant;
  /** Its only solution. */
  readonly solution: Variant;
  /** Gives this puzzle again, with the same options. */
  readonly seed: Seed;
}

interface GenerateRequest {
  readonly empty: Sudoku;
  readonly kinds: readonly GeneratedKind[];
  readonly difficulty: Difficulty | undefined;
  readonly symmetry: Symmetry;
  readonly seed: Seed;
}

const DEFAULT_MAX_STEPS = 1_000_000_000;
const SIZES = [4, 6, 8, 9, 10, 12, 14, 15, 16];
/** A small grid may have no puzzle of some difficulty, and nothing but trying tells. */
const MOST_ATTEMPTS = 500;
const FEW_ATTEMPTS = 40;

/**
 * Generates a killer Sudoku, or a variant with other kinds of constraint, that has exactly one solution.
 * With up to three kinds, each is needed: without it the puzzle would have several solutions.
 *
 * Cages cover the grid, which then has no given digit. An easy killer has smaller cages. Lines never touch
 * or cross. Signs are some of those that fit, so a missing dot tells nothing, unless a kind such as
 * `'all-xv'` asks for them all. One seed gives unrelated puzzles for different options.
 *
 * A 9×9 takes ten milliseconds or some tens, a hard one some hundreds, and a 16×16 killer a few seconds. The
 * default budget is 1,000 million steps, which is about a minute.
 *
 * @throws `GenerationError` when the budget runs out, or the size has no such puzzle: no 4×4 is anti-king.
 * @throws `RangeError` or `TypeError` for a wrong option, such as a kind that it can't make.
 * @example
 * ```ts
 * import { generate, solve } from 'puzzle-engines/sudoku/variants';
 *
 * const { puzzle, solution } = generate({ kinds: ['cage'], difficulty: 'medium', seed: 'daily' });
 * solve(puzzle); // → { status: 'solved', solution }
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions = {}): Generated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn. It gives the same puzzle at the same cost.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/sudoku/variants';
 *
 * const signal = AbortSignal.timeout(60_000);
 * const { puzzle } = await generateAsync({ kinds: ['thermometer', 'anti-knight'], signal });
 * puzzle.grid.size; // → 9
 * ```
 * @group Generating
 */
export async function generateAsync(
  options: GenerateOptions & AsyncOptions = {},
): Promise<Generated> {
  return runAsync(generateJob(options), options);
}

function generateJob(options: GenerateOptions): Job<Generated> {
  checkGeneratorOptions(options, OPTION_NAMES, 'sudoku/variants');
  const { kinds = ['cage'], size = 9, difficulty, symmetry = 'none' } = options;
  if (!SIZES.includes(size)) {
    throw mismatch('size', `one of ${SIZES.join(', ')}`, size, typeof size === 'number');
  }
  if (difficulty !== undefined) checkChoice('difficulty', difficulty, DIFFICULTIES);
  const request = {
    kinds: checkKinds(kinds),
    empty: Sudoku.empty(size),
    difficulty,
    symmetry: checkSymmetry(symmetry),
    seed: resolveSeed(options.seed),
  };
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: makePuzzle(request, budget), budget };
}

function* makePuzzle(request: GenerateRequest, budget: Budget): Task<Generated> {
  const { empty, kinds, difficulty, symmetry, seed } = request;
  const { size, shape } = empty;
  const wanted = `${difficulty ? `${difficulty} ` : ''}${size}×${size} puzzle with ${listOf(kinds, 'en')}`;
  if (kinds.includes('x') && size < 6) throw new GenerationError(`there is no ${wanted}`);
  const gridRules = GRID_KINDS.filter((kind) => kinds.includes(kind)).map((kind) => ({ kind }));
  const base = new Variant(empty, gridRules);
  const random = streamOf(seed, { kinds, difficulty, symmetry });
  const checker = new PuzzleChecker(difficulty, budget);
  // One attempt at a killer tries many cuts, so a 4×4 is found in a few attempts or not at all.
  const attempts = size === 4 && kinds.includes('cage') ? FEW_ATTEMPTS : MOST_ATTEMPTS;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const digits = yield* fill(base, random, budget);
    const grid = digits && new SolutionGrid(shape, digits, symmetry, random);
    const puzzle = grid && (yield* makePuzzleOn(base, grid, kinds, checker));
    if (budget.isExhausted) {
      throw new GenerationError(`no ${wanted} was made within ${describeLimit(budget)}`);
    }
    if (!digits) throw new GenerationError(`there is no ${wanted}`);
    if (!puzzle) continue;
    return { puzzle, solution: puzzle.withGrid(gridOf(shape, encodeDigits(digits))), seed };
  }
  throw new GenerationError(`no ${wanted} was found in ${attempts} attempts: there may be none`);
}

/** Null if no grid fits, or if the budget runs out. */
function* fill(base: Variant, random: Random, budget: Budget): Task<Uint8Array | null> {
  const { shape } = base.grid;
  if (base.constraints.length > 0) return yield* fillBySearch(compile(base).layout, random, budget);
  return canFillQuickly(shape)
    ? fillQuickly(shape, random)
    : yield* drawFullGrid(shape, random, budget);
}

function* makePuzzleOn(
  base: Variant,
  grid: SolutionGrid,
  kinds: readonly GeneratedKind[],
  checker: PuzzleChecker,
): Task<Variant | undefined> {
  const clues = yield* makeClues(grid, kinds);
  if (!clues) return undefined;
  const allShown = ALL_SHOWN_KINDS.filter((kind) => kinds.includes(kind)).map((kind) => ({ kind }));
  const bare = new Variant(base.grid, [...clues, ...base.constraints, ...allShown]);
  return yield* (kinds.includes('cage') ? addCages : addGivens)(bare, grid, checker);
}
