// Generation: make a full grid, choose its clues, and start again until the difficulty is right.

import { Budget, type BudgetOptions } from '../../core/budget.js';
import { checkChoice, checkInteger } from '../../core/check.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import { checkGeneratorOptions } from '../../core/generator-options.js';
import type { OptionNames } from '../../core/options.js';
import { resolveSeed, type Random, type Seed } from '../../core/random.js';
import type { Difficulty } from '../../digits/explaining/rule.js';
import { Attempts, SHORT_SEARCH_STEPS } from '../../digits/generation/attempts.js';
import type { ClueCount } from '../../digits/generation/clue-count.js';
import { checkLeftOut, Requirements } from '../../digits/generation/requirements.js';
import { fillBySearch } from '../../digits/generation/search-fill.js';
import { encodeDigits } from '../../digits/symbols.js';
import { rulebook, type Rule } from '../explaining/rulebook.js';
import { checkTectonic, puzzleOf, type Tectonic } from '../tectonic.js';
import { layoutOf, MAX_SIDE, MAX_ZONE } from '../zones.js';
import { buildFullGrid, type FilledZones } from './builder.js';
import { chooseClues } from './clues.js';
import { buildFours } from './fours.js';

/**
 * The options of {@link generate}.
 *
 * @group Generating
 */
export interface GenerateOptions extends BudgetOptions {
  /** The number of columns, from 1 to 100. The default is `height`, or 9. */
  readonly width?: number | undefined;
  /** The number of rows, from 1 to 100. The default is `width`, or 9. */
  readonly height?: number | undefined;
  /** Exactly the difficulty that {@link grade} will give. By default it is medium, or easy if the grid comes out so. */
  readonly difficulty?: Difficulty | undefined;
  /** The same seed and options give the same puzzle. With none, one is drawn and reported. */
  readonly seed?: Seed | undefined;
  /** The size of most zones, and of the largest. Up to 9; under 4 only in one row or column. The default is 5. */
  readonly maxZone?: number | undefined;
  /** How many clues, spread evenly. By default an easy 9×9 has 30 to 34, and other levels have few to spare. */
  readonly clues?: ClueCount | undefined;
  /** A technique to practise: it is the `hardestRule` of the grade, and appears in the explanation. */
  readonly rule?: Rule | undefined;
  /** Zones that you drew, in place of `width`, `height` and `maxZone`. Their clues play no part. */
  readonly layout?: Tectonic | undefined;
  /**
   * What `puzzle` is: a `'puzzle'` (the default), the `'full'` grid, or its `'blank'` zones, which can
   * be filled but seldom in just one way. The last two take no `difficulty`, `clues` or `rule`.
   */
  readonly output?: 'puzzle' | 'full' | 'blank' | undefined;
}

const OPTION_NAMES: OptionNames<GenerateOptions> = {
  width: true,
  height: true,
  maxZone: true,
  layout: true,
  difficulty: true,
  clues: true,
  rule: true,
  output: true,
  seed: true,
};

/**
 * A generated puzzle.
 *
 * @group Generating
 */
export interface Generated {
  /** The zones and the clues. */
  readonly puzzle: Tectonic;
  /** The full grid. */
  readonly solution: Tectonic;
  /** Gives this puzzle again, with the same options. */
  readonly seed: Seed;
}

/** For an easy 9×9. */
const EASY_CLUES = { min: 30, max: 34 };

interface TectonicRequest {
  readonly width: number;
  readonly height: number;
  readonly maxZone: number;
  readonly layout: Tectonic | undefined;
  readonly requirements: Requirements;
  readonly output: 'puzzle' | 'full' | 'blank';
  readonly seed: Seed;
}

/**
 * Generates a random Tectonic (Suguru) with exactly one solution, at the difficulty that you choose.
 *
 * An easy one has as many clues as a newspaper's. The others have few or none to spare, but at least one
 * in nine cells. One seed gives unrelated puzzles for different values of `difficulty`, `clues` and `rule`.
 *
 * A 15×10 takes some milliseconds, and a 100×100 a second or a few. The default budget is 200 million
 * steps, which is several seconds, and 100 more for each pair of cells. It is ten times that for a `rule`,
 * and about a second where the grid or its zones are so small that the level or the rule may not exist.
 *
 * @throws `GenerationError` if the size has no puzzle of that difficulty, rule or number of clues, if `layout`
 * can't be filled, or when the budget runs out.
 * @throws `RangeError` or `TypeError` for a wrong option.
 * @example
 * ```ts
 * import { fromLabels, generate, grade } from 'puzzle-engines/tectonic';
 *
 * const { puzzle } = generate({ width: 15, height: 10, difficulty: 'hard', seed: 'daily' });
 * const result = grade(puzzle);
 * result.status === 'solved' && result.difficulty; // → 'hard'
 * generate({ layout: fromLabels(['AAB', 'AAB']) }).puzzle.zones; // → [0, 0, 1, 0, 0, 1]
 * ```
 * @group Generating
 */
export function generate(options: GenerateOptions = {}): Generated {
  return runSync(generateJob(options));
}

/**
 * {@link generate} in slices that let the event loop turn. It gives the same puzzle for the same
 * work.
 *
 * @throws As a rejection, what {@link generate} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { generateAsync } from 'puzzle-engines/tectonic';
 *
 * const { puzzle } = await generateAsync({ width: 30, signal: AbortSignal.timeout(60_000) });
 * puzzle.height; // → 30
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
  const budget = new Budget(options, defaultMaxSteps(request));
  return { task: makePuzzle(request, budget), budget };
}

function defaultMaxSteps(request: TectonicRequest): number {
  const cellCount = request.width * request.height;
  if (mayNotExist(request)) return Math.max(SHORT_SEARCH_STEPS, 100_000 * cellCount);
  return (request.requirements.rule ? 2_000_000_000 : 200_000_000) + 100 * cellCount ** 2;
}

/** In a small or thin grid, or with small zones, a level or a rule that does not come soon never does. */
function mayNotExist(request: TectonicRequest): boolean {
  const { width, height, requirements } = request;
  const isSimple =
    width * height <= 36 || Math.min(width, height) <= 2 || largestZoneOf(request) <= 4;
  return isSimple && requirements.isDemanding;
}

function resolveRequest(options: GenerateOptions): TectonicRequest {
  checkGeneratorOptions(options, OPTION_NAMES, 'tectonic');
  const { layout, maxZone = 5, output = 'puzzle' } = options;
  if (layout !== undefined) {
    checkTectonic(layout, 'layout');
    checkLeftOut(options, ['width', 'height', 'maxZone'], 'with a layout');
  }
  if (checkChoice('output', output, ['puzzle', 'full', 'blank']) !== 'puzzle') {
    checkLeftOut(options, ['difficulty', 'clues', 'rule'], `for a ${output} grid`);
  }
  const size = layout ?? options;
  for (const side of ['width', 'height'] as const) {
    if (size[side] !== undefined) checkInteger(side, size[side], 1, MAX_SIDE);
  }
  const { width = size.height ?? 9, height = width } = size;
  checkInteger('maxZone', maxZone, 1, MAX_ZONE);
  const requirements = new Requirements(options, rulebook(), width * height, EASY_CLUES);
  return { width, height, maxZone, layout, requirements, output, seed: resolveSeed(options.seed) };
}

function largestZoneOf({ layout, maxZone }: TectonicRequest): number {
  return layout ? Math.max(...layoutOf(layout).houses.map(({ length }) => length)) : maxZone;
}

function refuseImpossible(request: TectonicRequest): void {
  const { width, height, requirements } = request;
  const { difficulty } = requirements;
  const largestZone = largestZoneOf(request);
  requirements.checkFeasible(largestZone);
  // The tests grade every puzzle of this shape.
  const isTiny = width === 4 && height === 4 && largestZone === 4;
  if (isTiny && (difficulty === 'expert' || difficulty === 'extreme')) {
    throw new GenerationError(
      `there is no ${difficulty} 4×4 Tectonic with zones of 4: the hard rules finish them all`,
    );
  }
}

/**
 * A tiny or thin grid gets few, since a puzzle that does not come soon there never does. Raising the
 * limit would change no seed's puzzle.
 */
function mostAttempts(width: number, height: number): number {
  const cellCount = width * height;
  const isTiny = Math.min(width, height) === 1 || cellCount < 16;
  const more = isTiny ? 10_000 / (cellCount + 10) : Math.min(200 * cellCount, 200_000 / cellCount);
  return 50 + Math.floor(more);
}

function* makePuzzle(request: TectonicRequest, budget: Budget): Task<Generated> {
  const { width, height, requirements, output, seed } = request;
  refuseImpossible(request);
  const withoutRule = requirements.withoutRule();
  if (withoutRule) yield* makePuzzle({ ...request, requirements: withoutRule }, budget);
  const attempts = new Attempts(requirements, budget, seed);
  while (attempts.next(mostAttempts(width, height))) {
    const full = yield* makeFullGrid(request, attempts.random, budget);
    if (!full) break;
    if (output !== 'puzzle') {
      const solution = puzzleOf(full.zoning, encodeDigits(full.digits));
      return { puzzle: output === 'full' ? solution : solution.blank(), solution, seed };
    }
    const chosen = yield* chooseClues(full, attempts);
    if (!chosen || budget.isExhausted) continue;
    const solution = puzzleOf(full.zoning, encodeDigits(chosen.solution));
    return { puzzle: puzzleOf(solution, encodeDigits(chosen.clues)), solution, seed };
  }
  throw attempts.failure(`${width}×${height} Tectonic`, mayNotExist(request));
}

/** Null if the budget runs out. */
function* makeFullGrid(
  request: TectonicRequest,
  random: Random,
  budget: Budget,
): Task<FilledZones | null> {
  const { width, height, maxZone, layout } = request;
  if (layout) {
    const digits = yield* fillBySearch(layoutOf(layout), random, budget);
    if (digits || budget.isExhausted) return digits && { zoning: layout, digits };
    throw new GenerationError(
      "the layout can't be filled: no digits obey the rules in these zones",
    );
  }
  const cellsThatAllTouch = Math.min(width, 2) * Math.min(height, 2);
  if (maxZone < cellsThatAllTouch) {
    throw new GenerationError(
      `a ${width}×${height} grid has ${cellsThatAllTouch} cells that all touch, so maxZone must be at least ${cellsThatAllTouch}, received ${maxZone}`,
    );
  }
  return yield* maxZone === 4 && cellsThatAllTouch === 4
    ? buildFours(width, height, random, budget)
    : buildFullGrid(width, height, maxZone, random, budget);
}
