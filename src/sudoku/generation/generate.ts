// A puzzle from a seed: check the options, and make attempts until one meets them.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkBoolean, checkInteger } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { resolveSeed, type Seed } from '../../core/random.js';
import type { Difficulty } from '../../digits/explaining/rule.js';
import { Attempts, SHORT_SEARCH_STEPS } from '../../digits/generation/attempts.js';
import type { ClueCount } from '../../digits/generation/clue-count.js';
import { checkLeftOut, Requirements } from '../../digits/generation/requirements.js';
import { encodeDigits } from '../../digits/symbols.js';
import { rulebook } from '../explaining/rulebook.js';
import type { Rule } from '../explaining/step.js';
import { layoutOf } from '../houses.js';
import {
  isClassic,
  MIN_SIZE,
  resolveShape,
  sizeOfRegions,
  type Shape,
  type ShapeOptions,
} from '../shape.js';
import { gridOf, type Sudoku } from '../sudoku.js';
import { drawClues } from './clues.js';
import { drawJigsaw, LARGEST_JIGSAW } from './jigsaw.js';
import { checkSymmetry, orbitsOf, type Symmetry } from './symmetry.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends ShapeOptions, BudgetOptions {
  /** Exactly the difficulty that {@link grade} will give. By default it is left to chance. */
  readonly difficulty?: Difficulty | undefined;
  /** The same seed and options give the same puzzle. With none, one is drawn and reported. */
  readonly seed?: Seed | undefined;
  /** The number of rows, from 4 to 25. The default is 9, or the size of `regions`. */
  readonly size?: number | undefined;
  /** The symmetry of the clues' pattern. The default is `'none'`. */
  readonly symmetry?: Symmetry | undefined;
  /** How many clues, spread evenly. By default an easy 9×9 has 36 to 42, and other levels have none to spare. */
  readonly clues?: ClueCount | undefined;
  /** A technique to practise: it is the `hardestRule` of the grade, and appears in the explanation. */
  readonly rule?: Rule | undefined;
  /** Draws irregular regions, up to 16×16, in place of `regions` and `boxWidth`. */
  readonly jigsaw?: boolean | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  seed: true,
  size: true,
  boxWidth: true,
  regions: true,
  diagonals: true,
  symmetry: true,
  difficulty: true,
  clues: true,
  rule: true,
  jigsaw: true,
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

interface SudokuRequest {
  readonly size: number;
  /** Undefined for a jigsaw that is yet to be drawn. */
  readonly shape: Shape | undefined;
  readonly diagonals: boolean;
  readonly symmetry: Symmetry;
  readonly requirements: Requirements;
  readonly seed: Seed;
}

const DEFAULT_MAX_STEPS = 2_000_000_000;
/** What newspapers print as an easy 9×9. */
const EASY_CLUES = { min: 36, max: 42 };
/** Proved by McGuire, Tugemann and Civario in 2012. */
const FEWEST_CLASSIC_CLUES = 17;
/** In a smaller grid, a level or a rule that does not come soon never does. */
const SMALLEST_FOR_LONG_SEARCH = 8;
/** An attempt on a 4×4 takes so few steps that the budget would last for long. */
const MOST_4X4_ATTEMPTS = 1000;
/** In a smaller grid, the other cells of the house, or the other lines, form an easier pattern. */
const SMALLEST_GRIDS: Readonly<Record<string, readonly [size: number, rival: string]>> = {
  'naked-triple': [6, 'a hidden subset'],
  'naked-quad': [8, 'a hidden subset'],
  swordfish: [6, 'a smaller fish'],
  jellyfish: [8, 'a smaller fish'],
};

/**
 * Generates a random Sudoku with exactly one solution, at the difficulty that you choose.
 *
 * With no difficulty, up to 15×15 it is minimal: removing any clue, along with its symmetric partner,
 * would allow a second solution. From 16×16 on, clues go only while the puzzle needs no guess.
 *
 * An easy puzzle has as many clues as a newspaper's. At the other levels, clues go while that level's
 * rules still finish the puzzle. One seed gives unrelated puzzles for different values of `difficulty`,
 * `clues`, `rule` and `symmetry`.
 *
 * A 9×9 takes a fraction of a millisecond, or some milliseconds from hard on, and a 25×25 a fraction of
 * a second. The default budget is 2,000 million steps, which is about a minute. Below 8×8, where a level
 * or a rule may not exist, the search for one gets 25 million.
 *
 * @throws `GenerationError` when the budget runs out, no grid fits the regions, or the shape has no
 * puzzle of that difficulty, rule or number of clues: every plain 4×4 is easy.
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
  const request = resolveRequest(options);
  const budget = new Budget(options, mayNotExist(request) ? SHORT_SEARCH_STEPS : DEFAULT_MAX_STEPS);
  return { task: makePuzzle(request, budget), budget };
}

function mayNotExist({ size, requirements }: SudokuRequest): boolean {
  return size < SMALLEST_FOR_LONG_SEARCH && requirements.isDemanding;
}

function resolveRequest(options: GenerateOptions): SudokuRequest {
  checkGeneratorOptions(options, OPTION_NAMES, 'sudoku');
  const { size: side = sizeOfRegions(options) ?? 9, symmetry = 'none' } = options;
  const { jigsaw = false, diagonals = false } = options;
  const shape = checkBoolean('jigsaw', jigsaw) ? undefined : resolveShape(side, options);
  if (jigsaw) checkLeftOut(options, ['regions', 'boxWidth'], 'for a jigsaw');
  const size = shape?.size ?? checkInteger('size', side, MIN_SIZE, LARGEST_JIGSAW);
  return {
    size,
    shape,
    diagonals: checkBoolean('diagonals', diagonals),
    symmetry: checkSymmetry(symmetry),
    requirements: new Requirements(options, rulebook(), size * size, EASY_CLUES),
    seed: resolveSeed(options.seed),
  };
}

function refuseImpossible({ size, shape, symmetry, requirements }: SudokuRequest): void {
  const { range, rule, difficulty = 'easy' } = requirements;
  const fewest = shape && isClassic(shape) ? FEWEST_CLASSIC_CLUES : size - 1;
  if (range && range.max < fewest) requirements.refuse(`one solution takes at least ${fewest}`);
  if (range && range.min === range.max && range.min % 2 === 1) {
    const isPaired = orbitsOf(size, symmetry).every(({ length }) => length === 2);
    if (isPaired) requirements.refuse('with this symmetry they come in pairs');
  }
  const hasPlainBoxes = shape?.boxWidth !== undefined && !shape.diagonals;
  if (size === 4 && hasPlainBoxes && difficulty !== 'easy') {
    throw new GenerationError(`there is no ${difficulty} 4×4 puzzle: singles finish them all`);
  }
  requirements.checkFeasible(size);
  const [smallest = 0, rival] = SMALLEST_GRIDS[rule ?? ''] ?? [];
  if (size < smallest) requirements.refuse(`below ${smallest}×${smallest}, ${rival} does its work`);
  if (rule === 'common-peer' && hasPlainBoxes) {
    requirements.refuse('with plain boxes, pointing and claiming do its work');
  }
}

function* makePuzzle(request: SudokuRequest, budget: Budget): Task<Generated> {
  const { size, symmetry, requirements, seed } = request;
  refuseImpossible(request);
  const withoutRule = requirements.withoutRule();
  if (withoutRule) yield* makePuzzle({ ...request, requirements: withoutRule }, budget);
  const attempts = new Attempts(
    requirements,
    budget,
    seed,
    symmetry === 'none' ? undefined : symmetry,
  );
  const { random } = attempts;
  const shape = request.shape ?? (yield* drawJigsaw(size, request.diagonals, random, budget));
  while (shape && attempts.next(size === 4 ? MOST_4X4_ATTEMPTS : Infinity)) {
    const drawn = yield* drawClues(shape, symmetry, attempts);
    if (!drawn || budget.isExhausted) continue;
    const { clues, solution } = drawn;
    const orbits = requirements.range ? random.shuffle(orbitsOf(size, symmetry)) : [];
    if (!(yield* attempts.fit({ layout: layoutOf(shape), solution }, clues, orbits))) continue;
    const puzzle = gridOf(shape, encodeDigits(clues));
    return { puzzle, solution: gridOf(shape, encodeDigits(solution)), seed };
  }
  throw attempts.failure(`${size}×${size} puzzle`, mayNotExist(request));
}
