// A puzzle from a seed: draw a full grid, then take clues away in a random order.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkBoolean, checkChoice, checkInteger, mismatch } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { resolveSeed, type Random, type Seed } from '../../core/random.js';
import { DIFFICULTIES, type Difficulty } from '../../digits/explaining/rule.js';
import { easyClues, type ClueCount } from '../../digits/generation/clue-count.js';
import { removeClues, type Draft } from '../../digits/generation/clue-removal.js';
import { cluesToPractise } from '../../digits/generation/practice.js';
import { Requirements, STEPS_OF_PATIENCE } from '../../digits/generation/requirements.js';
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
import { drawBeyondChains, isWalkable } from './beyond-chains.js';
import { usualTest } from './clue-tests.js';
import { drawFullGrid } from './full-grid.js';
import { Digger, LARGEST_SMALL } from './graded-clues.js';
import { drawJigsaw, LARGEST_JIGSAW } from './jigsaw.js';
import { canFillQuickly, fillQuickly } from './quick-fill.js';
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
  /** How many clues, spread evenly. By default an easy 9×9 has 36 to 42, and other levels have none to spare. */
  readonly clues?: ClueCount | undefined;
  /** A rule to practise: it is the `hardestRule` of the grade, and appears in the explanation. */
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

interface Request {
  readonly size: number;
  /** Undefined for a jigsaw that is yet to be drawn. */
  readonly shape: Shape | undefined;
  readonly diagonals: boolean;
  readonly symmetry: Symmetry;
  readonly difficulty: Difficulty | undefined;
  readonly requirements: Requirements;
  readonly seed: Seed;
}

const DEFAULT_MAX_STEPS = 2_000_000_000;
/** What newspapers print as an easy 9×9. */
const GENTLE_CLUES = { min: 36, max: 42 };
/** Proved by McGuire, Tugemann and Civario in 2012. */
const FEWEST_CLASSIC_CLUES = 17;
/** In a smaller grid, a level or a rule that does not come soon never does. */
const SMALLEST_ROOMY = 8;
/** A draft of a 4×4 takes so few steps that the budget would last for long. */
const MOST_4X4_ATTEMPTS = 1000;
/** A draft of a larger grid takes about as long as this many of a 9×9, so walks come sooner. */
const LARGE_DRAFT_WEIGHT = 250;
/** In a smaller grid, the other cells of the house, or the other lines, form an easier pattern. */
const SMALLEST_GRIDS: Readonly<Record<string, readonly [size: number, rival: string]>> = {
  'naked-triple': [6, 'a hidden subset'],
  'naked-quad': [8, 'a hidden subset'],
  swordfish: [6, 'a smaller fish'],
  jellyfish: [8, 'a smaller fish'],
};

/**
 * Makes a puzzle with exactly one solution, from a freshly drawn full grid.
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
  const budget = new Budget(options, isLongShot(request) ? STEPS_OF_PATIENCE : DEFAULT_MAX_STEPS);
  return { task: makePuzzle(request, budget), budget };
}

function isLongShot({ size, requirements }: Request): boolean {
  return size < SMALLEST_ROOMY && requirements.isDemanding;
}

function resolveRequest(options: GenerateOptions): Request {
  const { size: side = sizeOfRegions(options) ?? 9, symmetry = 'none' } = checkGeneratorOptions(
    options,
    OPTION_NAMES,
    'sudoku',
  );
  const { difficulty, jigsaw = false, diagonals = false } = options;
  if (difficulty !== undefined) checkChoice('difficulty', difficulty, DIFFICULTIES);
  const shape = checkBoolean('jigsaw', jigsaw) ? undefined : resolveShape(side, options);
  for (const name of shape ? [] : (['regions', 'boxWidth'] as const)) {
    if (options[name] !== undefined) throw mismatch(name, 'left out for a jigsaw', options[name]);
  }
  const size = shape?.size ?? checkInteger('size', side, MIN_SIZE, LARGEST_JIGSAW);
  return {
    size,
    shape,
    diagonals: checkBoolean('diagonals', diagonals),
    difficulty,
    symmetry: checkSymmetry(symmetry),
    requirements: new Requirements(options, rulebook(), size * size, GENTLE_CLUES),
    seed: resolveSeed(options.seed),
  };
}

function refuseImpossible({ size, shape, symmetry, requirements }: Request): void {
  const { range, rule } = requirements;
  const fewest = shape && isClassic(shape) ? FEWEST_CLASSIC_CLUES : size - 1;
  if (range && range.max < fewest) requirements.refuse(`one solution takes at least ${fewest}`);
  if (range && range.min === range.max && range.min % 2 === 1) {
    const isPaired = orbitsOf(size, symmetry).every(({ length }) => length === 2);
    if (isPaired) requirements.refuse('with this symmetry they come in pairs');
  }
  const { difficulty = 'easy' } = requirements;
  if (size === 4 && shape?.boxWidth && !shape.diagonals && difficulty !== 'easy') {
    throw new GenerationError(`there is no ${difficulty} 4×4 puzzle: singles finish them all`);
  }
  requirements.checkHouseSize(size);
  const [smallest = 0, rival] = SMALLEST_GRIDS[rule ?? ''] ?? [];
  if (size < smallest) requirements.refuse(`below ${smallest}×${smallest}, ${rival} does its work`);
  if (rule === 'common-peer' && shape?.boxWidth && !shape.diagonals) {
    requirements.refuse('with plain boxes, pointing and claiming do its work');
  }
}

function* makePuzzle(request: Request, budget: Budget): Task<Generated> {
  const { size, symmetry, difficulty, requirements, seed } = request;
  refuseImpossible(request);
  const trial = requirements.withoutRule();
  if (trial) yield* makePuzzle({ ...request, requirements: trial }, budget);
  const random = requirements.streamOf(seed, symmetry === 'none' ? undefined : symmetry);
  const shape = request.shape ?? (yield* drawJigsaw(size, request.diagonals, random, budget));
  const mostAttempts = size === 4 ? MOST_4X4_ATTEMPTS : Infinity;
  let attempts = 0;
  for (; shape && attempts < mostAttempts; attempts++) {
    const drawn = yield* drawClues(shape, request, random, budget);
    if (budget.isExhausted) break;
    if (!drawn) continue;
    const full = { layout: layoutOf(shape), solution: drawn.digits };
    const orbits = requirements.range ? random.shuffle(orbitsOf(size, symmetry)) : [];
    if (!(yield* requirements.fit(full, drawn.clues, orbits, random, budget))) continue;
    const solution = gridOf(shape, encodeDigits(drawn.digits));
    return { puzzle: gridOf(shape, encodeDigits(drawn.clues)), solution, seed };
  }
  const goal = `${difficulty ? `${difficulty} ` : ''}${size}×${size} puzzle`;
  throw requirements.failure(goal, attempts, budget, isLongShot(request));
}

/** Null if this attempt fails. It means nothing if the budget runs out. */
function* drawClues(
  shape: Shape,
  { symmetry, requirements }: Request,
  random: Random,
  budget: Budget,
): Task<Draft | null> {
  const { difficulty, range, easierRules = [] } = requirements;
  if (requirements.rule === 'hypothesis' && isWalkable(shape)) {
    return yield* drawBeyondChains(shape, symmetry, easierRules, random, budget);
  }
  // The seeds of puzzles with no difficulty rest on the slower fill.
  const isQuick = difficulty && canFillQuickly(shape);
  const digits = isQuick ? fillQuickly(shape, random) : yield* drawFullGrid(shape, random, budget);
  if (!digits) return null;
  const full = { layout: layoutOf(shape), solution: digits };
  const orbits = random.shuffle(orbitsOf(shape.size, symmetry));
  const walkTo =
    difficulty === 'extreme'
      ? undefined
      : requirements.nextWalk(shape.size > LARGEST_SMALL ? LARGE_DRAFT_WEIGHT : 1);
  let clues;
  if (walkTo) clues = yield* cluesToPractise(full, orbits, walkTo, random, budget);
  else if (difficulty === 'easy') clues = yield* easyClues(full, orbits, range!, budget);
  else if (difficulty) clues = yield* new Digger(shape, requirements, budget).dig(digits, orbits);
  else clues = yield* removeClues(digits, orbits, usualTest(shape, budget), budget);
  return clues && { clues, digits };
}
